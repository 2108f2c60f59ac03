//! Codes from an authenticator app (RFC 6238). They are asked for at every sign-in but by a passkey,
//! which is two factors by itself.

use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, Error, Result, Timestamp};
use damka_types::Refusal;
use serde::{Deserialize, Serialize};
use totp_rs::Builder;

use crate::{
    accounts::Accounts,
    guess_limits,
    store::{Effects, User, ceremonies::Ceremony},
    token_request::TokenRequest,
};

/// A secret that counts once the user has shown that their app has it.
#[derive(Serialize, Deserialize)]
struct Enrolment([u8; 20]);

impl Ceremony for Enrolment {
    const KIND: &str = "second_factor";
}

impl Accounts {
    pub(crate) async fn begin_second_factor(
        &self,
        request: pb::BeginSecondFactorRequest,
        now: Timestamp,
    ) -> Result<pb::BeginSecondFactorResponse> {
        let user = self
            .confirmed_adult(&Caller::in_person(request.caller)?, &request.password, now)
            .await?;
        if user.totp_secret.is_some() {
            return Err(Refusal::SecondFactorOn.into());
        }
        let enrolment = Enrolment(rand::random());
        // In the address, a colon parts the site's name from the user's.
        let codes = Builder::new()
            .with_secret(enrolment.0)
            .with_issuer(Some(request.site_name.replace(':', " ")))
            .with_account_name(user.name.as_str())
            .build()
            .map_err(Error::internal)?;
        Ok(pb::BeginSecondFactorResponse {
            ticket: self.store.begin(&enrolment, Some(&user.id()), now).await?,
            secret: codes.secret().to_base32(),
            uri: codes.to_url().map_err(Error::internal)?,
        })
    }

    /// Every other sign-in ends, so none is left that has not given a code.
    pub(crate) async fn add_second_factor(
        &self,
        request: &TokenRequest,
        caller: &Caller,
        ticket: &str,
        code: &str,
    ) -> Result<pb::Session> {
        if let Some(session) = self.answer_again(request).await? {
            return Ok(session);
        }
        let Enrolment(secret) = self.store.resume_own(ticket, &caller.id, request.now).await?;
        let step = step_of(&secret, code, request.now)?.ok_or(Refusal::WrongSecondFactor)?;
        let add = |user: &mut User| {
            (user.totp_secret, user.totp_step) = (Some(secret.into()), step);
            Ok(Effects::signing_out_everywhere(Some(request.session(&caller.id))))
        };
        self.issue_first_tokens(self.store.update_user(&caller.id, add).await?, request).await
    }

    pub(crate) async fn remove_second_factor(
        &self,
        request: pb::DeleteSecondFactorRequest,
        now: Timestamp,
    ) -> Result<()> {
        let user = self
            .confirmed_adult(&Caller::in_person(request.caller)?, &request.password, now)
            .await?;
        self.check_second_factor(&user, Some(&request.code), now).await?;
        let remove = |user: &mut User| {
            user.totp_secret = None;
            Ok(Effects::changed())
        };
        self.store.update_user(&user.id(), remove).await.map(drop)
    }

    /// A code is taken once, so one that was seen over a shoulder is of no use.
    pub(crate) async fn check_second_factor(
        &self,
        user: &User,
        code: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        let Some(secret) = &user.totp_secret else { return Ok(()) };
        let code = code.ok_or(Refusal::CodeRequired)?;
        let guess = async {
            let Some(step) = step_of(secret, code, now)? else { return Ok(false) };
            let mut is_new = false;
            let take = |user: &mut User| {
                is_new = step > user.totp_step;
                user.totp_step = user.totp_step.max(step);
                Ok(Effects::default())
            };
            self.store.update_user(&user.id(), take).await?;
            Ok(is_new)
        };
        let target = format!("{}/code", user.id);
        let is_right = guess_limits::check_signed_in(&self.store, &target, now, guess).await?;
        if is_right { Ok(()) } else { Err(Refusal::WrongSecondFactor.into()) }
    }
}

/// The half minute, within one of the present, to which the code belongs. Apps show it with a space.
fn step_of(secret: &[u8], code: &str, now: Timestamp) -> Result<Option<i64>> {
    let codes = Builder::new().with_secret(secret.to_vec()).build().map_err(Error::internal)?;
    let digits = String::from_iter(code.split_whitespace());
    Ok(codes.check(&digits, now.0.unsigned_abs() / 1000).map(u64::cast_signed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_of_rfc_6238_is_good_for_its_own_half_minute_and_those_beside_it() {
        let at = |seconds: i64| {
            step_of(b"12345678901234567890", "081 804", Timestamp(seconds * 1000)).unwrap()
        };
        assert_eq!([-30, 0, 30].map(|off| at(1_111_111_109 + off)), [Some(37_037_036); 3]);
        assert_eq!([-60, 60].map(|off| at(1_111_111_109 + off)), [None; 2]);
    }
}
