//! What a browser keeps for us in cookies: its refresh token, and that it is in child mode.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderValue, header, request::Parts},
};
use cookie::{Cookie, SameSite, time::Duration};
use damka_api::Problem;
use damka_proto::account::v1::{Client, GetBrowserLockRequest, Session};
use damka_runtime::{Result, call};

use crate::{
    access::{
        address,
        identity::Identity,
        rate_limits::{LoadTest, Rate, Sender},
    },
    gateway::Gateway,
};

/// Each is a name and the path that it is sent to.
const REFRESH: (&str, &str) = ("damka_refresh", "/api/v1/sessions");
const CHILD: (&str, &str) = ("damka_child", "/api/v1");
/// A mark for each account that has been signed in to here, the latest first.
const KNOWN: (&str, &str) = ("damka_known", "/api/v1/sessions");
/// Enough for the pupils who take turns at a school's computer.
const MAX_KNOWN: usize = 40;
/// The longest that browsers keep a cookie. Each refresh renews it.
const CHILD_DAYS: i64 = 400;

/// The sender of a request, which need not be a browser.
pub(crate) struct Browser {
    headers: HeaderMap,
    pub(crate) sender: Sender,
    counts_guesses: bool,
    pub(crate) is_load_test: bool,
}

impl FromRequestParts<Arc<Gateway>> for Browser {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Problem> {
        let sender = Sender::from_request_parts(parts, gateway).await?;
        Ok(Self {
            headers: parts.headers.clone(),
            sender,
            counts_guesses: gateway.settings.rate_limits,
            is_load_test: parts.extensions.get::<LoadTest>().is_some(),
        })
    }
}

impl Browser {
    pub(crate) fn client(&self) -> Option<Client> {
        let agent = self.headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
        Some(Client {
            address: self.counts_guesses.then(|| self.sender.address.0.to_string()),
            user_id: self.sender.user_id.clone().map(Into::into),
            known_marks: self.known_marks(),
            user_agent: agent.unwrap_or_default().to_owned(),
            child_lock: self.cookie(CHILD),
            load_test: self.is_load_test,
        })
    }

    /// A load key lifts the limit on new users, and never those on guessing at a password.
    pub(crate) fn count_new_user(&self, gateway: &Gateway) -> Result<()> {
        if self.is_load_test {
            Ok(())
        } else {
            gateway.limits.check(Rate::NewUsers, self.sender.address)
        }
    }

    pub(crate) fn refresh_token(&self) -> Option<String> {
        self.cookie(REFRESH).filter(|_| address::is_own_page(&self.headers))
    }

    /// By the token if there is one. A picture is fetched without, so then the cookie tells.
    pub(crate) async fn is_childs(&self, gateway: &Gateway, me: Option<&Identity>) -> Result<bool> {
        match me {
            Some(me) => Ok(gateway.access.of(&me.caller.id).await?.is_child(&me.caller.session_id)),
            None => Ok(has_child_lock(&self.headers)),
        }
    }

    pub(crate) fn keep_session(&self, session: &Session) -> HeaderMap {
        let mut cookies = self.keep_child_lock(session.child_lock.as_deref());
        let life = Duration::seconds(session.refresh_expires_in_s.into());
        self.set(&mut cookies, REFRESH, &session.refresh_token, life);
        if let Some(mark) = &session.known_mark {
            let others = self.known_marks().into_iter().filter(|other| other != mark);
            let marks: Vec<_> = [mark.clone()].into_iter().chain(others).take(MAX_KNOWN).collect();
            self.set(&mut cookies, KNOWN, &marks.join("."), life);
        }
        cookies
    }

    /// Child mode stays.
    pub(crate) fn forget_session(&self) -> HeaderMap {
        let mut cookies = HeaderMap::new();
        self.set(&mut cookies, REFRESH, "", Duration::ZERO);
        cookies
    }

    /// For when a sign-in ends: child mode may have come on for it since this browser last heard.
    pub(crate) async fn keep_lock_of(
        &self,
        gateway: &Gateway,
        session_id: &str,
    ) -> Result<HeaderMap> {
        let request =
            GetBrowserLockRequest { session_id: session_id.to_owned(), client: self.client() };
        let lock = call!(gateway.account, get_browser_lock(request)).await?.child_lock;
        Ok(self.keep_child_lock(lock.as_deref()))
    }

    pub(crate) fn keep_child_lock(&self, lock: Option<&str>) -> HeaderMap {
        let mut cookies = HeaderMap::new();
        match lock {
            Some(lock) => self.set(&mut cookies, CHILD, lock, Duration::days(CHILD_DAYS)),
            None if self.cookie(CHILD).is_some() => {
                self.set(&mut cookies, CHILD, "", Duration::ZERO)
            }
            None => {}
        }
        cookies
    }

    /// Another site's page sets no cookie, or it could sign a session in as somebody else.
    fn set(
        &self,
        cookies: &mut HeaderMap,
        (name, path): (&str, &str),
        value: &str,
        life: Duration,
    ) {
        let is_secure = self
            .headers
            .get(header::ORIGIN)
            .is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
        let cookie = Cookie::build((name, value)).path(path).max_age(life);
        let cookie = cookie.http_only(true).same_site(SameSite::Strict).secure(is_secure);
        if address::is_own_page(&self.headers)
            && let Ok(cookie) = HeaderValue::try_from(cookie.to_string())
        {
            cookies.append(header::SET_COOKIE, cookie);
        }
    }

    fn known_marks(&self) -> Vec<String> {
        let marks = self.cookie(KNOWN).unwrap_or_default();
        let is_mark = |mark: &&str| mark.bytes().all(|byte| byte.is_ascii_alphanumeric());
        marks.split_terminator('.').filter(is_mark).take(MAX_KNOWN).map(str::to_owned).collect()
    }

    fn cookie(&self, which: (&str, &str)) -> Option<String> {
        cookie(&self.headers, which)
    }
}

pub(crate) fn has_child_lock(headers: &HeaderMap) -> bool {
    cookie(headers, CHILD).is_some()
}

fn cookie(headers: &HeaderMap, (name, _): (&str, &str)) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name);
    cookie.map(|cookie| cookie.value().to_owned())
}
