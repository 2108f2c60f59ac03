//! The service's gRPC methods, which convert between its messages and its own types.

use damka_proto::account::v1::{account_service_server::AccountService, *};
use damka_runtime::{Caller, Page, Required, Timestamp, check_batch, id, server::Reply};
use tonic::{Request, Response};

use crate::{
    accounts::Accounts, friends, kind::AccountKind, mail::Mailer, notifications::Notifications,
    profiles::Profiles, pupils::Enrolment, sign_in::Providers, token_request::TokenRequest,
};

const MAX_BOTS: u64 = 100;

pub(crate) struct Grpc {
    pub(crate) accounts: Accounts,
    pub(crate) profiles: Profiles,
    pub(crate) notifications: Notifications,
    pub(crate) providers: Providers,
    pub(crate) mailer: Option<Mailer>,
}

#[tonic::async_trait]
impl AccountService for Grpc {
    async fn create_guest(
        &self,
        request: Request<CreateGuestRequest>,
    ) -> Reply<CreateGuestResponse> {
        let CreateGuestRequest { request_id, client } = request.into_inner();
        let session = self
            .accounts
            .create_guest(&TokenRequest::new(&request_id, client.required()?)?)
            .await?;
        Ok(Response::new(CreateGuestResponse { session: Some(session) }))
    }

    async fn create_account(
        &self,
        request: Request<CreateAccountRequest>,
    ) -> Reply<CreateAccountResponse> {
        let CreateAccountRequest { request_id, caller, name, password, client, session_id } =
            request.into_inner();
        let request = TokenRequest::new(&request_id, client.required()?)?;
        let caller =
            Caller::required(caller).ok().zip(Some(session_id).filter(|id| id::is_valid(id)));
        let session = self.accounts.register(&request, caller, &name, &password).await?;
        Ok(Response::new(CreateAccountResponse { session: Some(session) }))
    }

    async fn create_session(
        &self,
        request: Request<CreateSessionRequest>,
    ) -> Reply<CreateSessionResponse> {
        let CreateSessionRequest { request_id, name, password, client, second_factor_code } =
            request.into_inner();
        let request =
            TokenRequest::new(&request_id, client.required()?)?.with_code(second_factor_code);
        let session = self.accounts.sign_in(&request, &name, &password).await?;
        Ok(Response::new(CreateSessionResponse { session: Some(session) }))
    }

    async fn refresh_session(
        &self,
        request: Request<RefreshSessionRequest>,
    ) -> Reply<RefreshSessionResponse> {
        let RefreshSessionRequest { request_id, refresh_token, client } = request.into_inner();
        let session = self
            .accounts
            .refresh(&TokenRequest::new(&request_id, client.required()?)?, &refresh_token)
            .await?;
        Ok(Response::new(RefreshSessionResponse { session: Some(session) }))
    }

    async fn delete_grant(
        &self,
        request: Request<DeleteGrantRequest>,
    ) -> Reply<DeleteGrantResponse> {
        let DeleteGrantRequest { caller, grant_id } = request.into_inner();
        self.accounts.revoke(&Caller::in_person(caller)?, &grant_id).await?;
        Ok(Response::new(DeleteGrantResponse {}))
    }

    async fn list_keys(&self, _: Request<ListKeysRequest>) -> Reply<ListKeysResponse> {
        Ok(Response::new(ListKeysResponse { keys: self.accounts.keys().to_vec() }))
    }

    async fn lookup_user(&self, request: Request<LookupUserRequest>) -> Reply<LookupUserResponse> {
        Ok(Response::new(self.profiles.lookup(&request.get_ref().name).await?))
    }

    async fn batch_get_users(
        &self,
        request: Request<BatchGetUsersRequest>,
    ) -> Reply<BatchGetUsersResponse> {
        let user_ids = request.into_inner().user_ids;
        check_batch(&user_ids)?;
        let users = self.profiles.users(user_ids.into_iter().map(Into::into).collect()).await?;
        Ok(Response::new(BatchGetUsersResponse { users }))
    }

    async fn get_settings(
        &self,
        request: Request<GetSettingsRequest>,
    ) -> Reply<GetSettingsResponse> {
        let settings = self.profiles.settings(&request.into_inner().user_id.into()).await?;
        Ok(Response::new(GetSettingsResponse { settings: Some(settings) }))
    }

    async fn update_settings(
        &self,
        request: Request<UpdateSettingsRequest>,
    ) -> Reply<UpdateSettingsResponse> {
        let UpdateSettingsRequest { caller, settings } = request.into_inner();
        let settings =
            self.profiles.update_settings(&Caller::required(caller)?, settings.required()?).await?;
        Ok(Response::new(UpdateSettingsResponse { settings: Some(settings) }))
    }

    async fn update_blacklist(
        &self,
        request: Request<UpdateBlacklistRequest>,
    ) -> Reply<UpdateBlacklistResponse> {
        let UpdateBlacklistRequest { caller, name, listed } = request.into_inner();
        let user_id =
            self.profiles.update_blacklist(&Caller::required(caller)?, &name, listed).await?;
        Ok(Response::new(UpdateBlacklistResponse { user_id: user_id.into() }))
    }

    async fn list_blacklist(
        &self,
        request: Request<ListBlacklistRequest>,
    ) -> Reply<ListBlacklistResponse> {
        let ListBlacklistRequest { caller, page_size, page_token } = request.into_inner();
        let page = Page::new(page_size, &page_token)?;
        let page =
            self.profiles.blacklist(&Caller::required(caller)?, &page).await?.map(String::from);
        Ok(Response::new(ListBlacklistResponse {
            user_ids: page.items,
            next_page_token: page.next,
        }))
    }

    async fn check_contact(
        &self,
        request: Request<CheckContactRequest>,
    ) -> Reply<CheckContactResponse> {
        let CheckContactRequest { from_user_id, to_user_id } = request.into_inner();
        Ok(Response::new(
            self.profiles.check_contact(&from_user_id.into(), &to_user_id.into()).await?,
        ))
    }

    async fn recover_account(
        &self,
        request: Request<RecoverAccountRequest>,
    ) -> Reply<RecoverAccountResponse> {
        let RecoverAccountRequest { request_id, client, name, recovery_code, new_password } =
            request.into_inner();
        let request = TokenRequest::new(&request_id, client.required()?)?;
        let session = self.accounts.recover(&request, &name, &recovery_code, &new_password).await?;
        Ok(Response::new(RecoverAccountResponse { session: Some(session) }))
    }

    async fn change_password(
        &self,
        request: Request<ChangePasswordRequest>,
    ) -> Reply<ChangePasswordResponse> {
        let ChangePasswordRequest { request_id, caller, client, password, new_password } =
            request.into_inner();
        let request = TokenRequest::new(&request_id, client.required()?)?;
        let session = self
            .accounts
            .change_password(&request, &Caller::in_person(caller)?, &password, &new_password)
            .await?;
        Ok(Response::new(ChangePasswordResponse { session: Some(session) }))
    }

    async fn create_recovery_code(
        &self,
        request: Request<CreateRecoveryCodeRequest>,
    ) -> Reply<CreateRecoveryCodeResponse> {
        let CreateRecoveryCodeRequest { request_id, caller, password } = request.into_inner();
        let recovery_code = self
            .accounts
            .new_recovery_code(id::of_request(&request_id)?, &Caller::in_person(caller)?, &password)
            .await?;
        Ok(Response::new(CreateRecoveryCodeResponse { recovery_code }))
    }

    async fn list_grants(&self, request: Request<ListGrantsRequest>) -> Reply<ListGrantsResponse> {
        let ListGrantsRequest { caller, personal, page_size, page_token } = request.into_inner();
        let page = Page::new(page_size, &page_token)?;
        let page = self.accounts.grants(&Caller::in_person(caller)?, personal, &page).await?;
        Ok(Response::new(ListGrantsResponse { grants: page.items, next_page_token: page.next }))
    }

    async fn create_personal_token(
        &self,
        request: Request<CreatePersonalTokenRequest>,
    ) -> Reply<CreatePersonalTokenResponse> {
        let CreatePersonalTokenRequest { request_id, caller, label, scopes } = request.into_inner();
        let request = TokenRequest::new(&request_id, Client::default())?;
        let (grant, token) = self
            .accounts
            .create_personal_token(&request, &Caller::in_person(caller)?, &label, &scopes)
            .await?;
        Ok(Response::new(CreatePersonalTokenResponse { grant: Some(grant), token }))
    }

    async fn verify_personal_token(
        &self,
        request: Request<VerifyPersonalTokenRequest>,
    ) -> Reply<VerifyPersonalTokenResponse> {
        let grant =
            self.accounts.verify_personal_token(&request.get_ref().token, Timestamp::now()).await?;
        let kind = AccountKind::of(&grant.user_id.as_str().into());
        Ok(Response::new(VerifyPersonalTokenResponse {
            unlisted: kind.is_unlisted(),
            unlimited: kind.is_unlimited(),
            scopes: grant.scopes.split_whitespace().map(Into::into).collect(),
            user_id: grant.user_id,
            grant_id: grant.id,
        }))
    }

    async fn delete_account(
        &self,
        request: Request<DeleteAccountRequest>,
    ) -> Reply<DeleteAccountResponse> {
        let DeleteAccountRequest { caller, password } = request.into_inner();
        self.accounts.erase(&Caller::in_person(caller)?, &password, Timestamp::now()).await?;
        Ok(Response::new(DeleteAccountResponse {}))
    }

    async fn update_profile(
        &self,
        request: Request<UpdateProfileRequest>,
    ) -> Reply<UpdateProfileResponse> {
        let UpdateProfileRequest { caller, profile } = request.into_inner();
        Ok(Response::new(
            self.profiles.update_profile(&Caller::required(caller)?, profile.required()?).await?,
        ))
    }

    async fn update_photo(
        &self,
        request: Request<UpdatePhotoRequest>,
    ) -> Reply<UpdatePhotoResponse> {
        let UpdatePhotoRequest { caller, file } = request.into_inner();
        let photo_id = self.profiles.update_photo(&Caller::required(caller)?, file).await?;
        Ok(Response::new(UpdatePhotoResponse { photo_id }))
    }

    async fn get_photo(&self, request: Request<GetPhotoRequest>) -> Reply<GetPhotoResponse> {
        Ok(Response::new(GetPhotoResponse {
            jpeg: self.profiles.photo(&request.get_ref().photo_id).await?,
        }))
    }

    async fn update_child_mode(
        &self,
        request: Request<UpdateChildModeRequest>,
    ) -> Reply<UpdateChildModeResponse> {
        let child_lock =
            self.accounts.set_child_mode(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(UpdateChildModeResponse { child_lock }))
    }

    async fn get_browser_lock(
        &self,
        request: Request<GetBrowserLockRequest>,
    ) -> Reply<GetBrowserLockResponse> {
        let GetBrowserLockRequest { session_id, client } = request.into_inner();
        let (client, now) = (client.required()?, Timestamp::now());
        let child_lock = self.accounts.lock_after_session(&session_id, &client, now).await?;
        Ok(Response::new(GetBrowserLockResponse { child_lock }))
    }

    async fn get_access(&self, request: Request<GetAccessRequest>) -> Reply<GetAccessResponse> {
        let access =
            self.accounts.access(&request.into_inner().user_id.into(), Timestamp::now()).await?;
        Ok(Response::new(GetAccessResponse { access: Some(access) }))
    }

    async fn restrict_user(
        &self,
        request: Request<RestrictUserRequest>,
    ) -> Reply<RestrictUserResponse> {
        self.accounts.restrict(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(RestrictUserResponse {}))
    }

    async fn list_restrictions(
        &self,
        request: Request<ListRestrictionsRequest>,
    ) -> Reply<ListRestrictionsResponse> {
        Ok(Response::new(self.accounts.restrictions(request.into_inner(), Timestamp::now()).await?))
    }

    async fn list_unranked_users(
        &self,
        request: Request<ListUnrankedUsersRequest>,
    ) -> Reply<ListUnrankedUsersResponse> {
        let known_version = request.get_ref().known_version;
        Ok(Response::new(self.accounts.store.unranked(known_version).await?))
    }

    async fn check_field(&self, request: Request<CheckFieldRequest>) -> Reply<CheckFieldResponse> {
        let user_ids = request.into_inner().user_ids;
        Ok(Response::new(self.accounts.store.check_field(&user_ids, Timestamp::now()).await?))
    }

    async fn check_pin(&self, request: Request<CheckPinRequest>) -> Reply<CheckPinResponse> {
        let CheckPinRequest { caller, pin } = request.into_inner();
        let caller = Caller::required(caller)?;
        self.accounts.check_pin(&caller, pin.as_deref(), Timestamp::now()).await?;
        Ok(Response::new(CheckPinResponse {}))
    }

    async fn list_feed(&self, request: Request<ListFeedRequest>) -> Reply<ListFeedResponse> {
        let ListFeedRequest { after_seq, erasures_only } = request.into_inner();
        let (store, mut site) = (&self.accounts.store, None);
        if !erasures_only {
            let stored = store.site().await?;
            site = Some(SiteState {
                announcement: stored.announcement,
                maintenance: stored.maintenance,
                revision: stored.revision as u32,
                providers: self.providers.list(),
                sends_mail: self.mailer.is_some(),
            });
        }
        Ok(Response::new(ListFeedResponse {
            items: store.feed(after_seq, erasures_only).await?,
            site,
        }))
    }

    async fn search_users(
        &self,
        request: Request<SearchUsersRequest>,
    ) -> Reply<SearchUsersResponse> {
        let users =
            friends::search(&self.accounts.store, request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(SearchUsersResponse { users }))
    }

    async fn declare_bot(&self, request: Request<DeclareBotRequest>) -> Reply<DeclareBotResponse> {
        let DeclareBotRequest { caller, password } = request.into_inner();
        self.accounts.declare_bot(&Caller::in_person(caller)?, &password, Timestamp::now()).await?;
        Ok(Response::new(DeclareBotResponse {}))
    }

    async fn list_bots(&self, _: Request<ListBotsRequest>) -> Reply<ListBotsResponse> {
        let bots = self.accounts.store.bots(MAX_BOTS, Timestamp::now()).await?;
        Ok(Response::new(ListBotsResponse { users: bots.into_iter().map(Into::into).collect() }))
    }

    async fn update_friendship(
        &self,
        request: Request<UpdateFriendshipRequest>,
    ) -> Reply<UpdateFriendshipResponse> {
        let friends = self
            .accounts
            .update_friendship(&self.notifications, request.into_inner(), Timestamp::now())
            .await?;
        Ok(Response::new(UpdateFriendshipResponse { friends }))
    }

    async fn list_friends(
        &self,
        request: Request<ListFriendsRequest>,
    ) -> Reply<ListFriendsResponse> {
        let ListFriendsRequest { caller, requests, page_size, page_token } = request.into_inner();
        let (user_id, page) = (Caller::required(caller)?.id, Page::new(page_size, &page_token)?);
        let page = self.accounts.store.friends(&user_id, requests, &page).await?;
        let page = page.map(|(user_id, incoming)| Friend { user_id: user_id.into(), incoming });
        Ok(Response::new(ListFriendsResponse { friends: page.items, next_page_token: page.next }))
    }

    async fn notify(&self, request: Request<NotifyRequest>) -> Reply<NotifyResponse> {
        self.notifications.apply(&request.get_ref().notices, Timestamp::now()).await?;
        Ok(Response::new(NotifyResponse {}))
    }

    async fn list_notifications(
        &self,
        request: Request<ListNotificationsRequest>,
    ) -> Reply<ListNotificationsResponse> {
        let ListNotificationsRequest { caller, page_size, page_token } = request.into_inner();
        let (user_id, page) = (Caller::required(caller)?.id, Page::new(page_size, &page_token)?);
        let (page, unread) = self.accounts.store.notifications(&user_id, &page).await?;
        let page = page.map(Into::into);
        Ok(Response::new(ListNotificationsResponse {
            notifications: page.items,
            next_page_token: page.next,
            unread_count: unread as u32,
        }))
    }

    async fn mark_notifications_read(
        &self,
        request: Request<MarkNotificationsReadRequest>,
    ) -> Reply<MarkNotificationsReadResponse> {
        let caller = Caller::required(request.into_inner().caller)?;
        self.accounts.store.mark_notifications_read(&caller.id).await?;
        Ok(Response::new(MarkNotificationsReadResponse {}))
    }

    async fn get_push_key(&self, _: Request<GetPushKeyRequest>) -> Reply<GetPushKeyResponse> {
        Ok(Response::new(GetPushKeyResponse {
            public_key: self.notifications.public_key().to_owned(),
        }))
    }

    async fn get_push_subscription(
        &self,
        request: Request<GetPushSubscriptionRequest>,
    ) -> Reply<GetPushSubscriptionResponse> {
        let caller = Caller::required(request.into_inner().caller)?;
        let found = self.accounts.store.push_subscription(&caller.session_id).await?;
        let all = self.accounts.store.push_subscriptions(&caller.id).await?;
        Ok(Response::new(GetPushSubscriptionResponse {
            endpoint: found.map(|it| it.endpoint),
            all_endpoints: all.into_iter().map(|it| it.endpoint).collect(),
        }))
    }

    async fn update_push_subscription(
        &self,
        request: Request<UpdatePushSubscriptionRequest>,
    ) -> Reply<UpdatePushSubscriptionResponse> {
        let UpdatePushSubscriptionRequest { caller, subscription } = request.into_inner();
        let caller = Caller::required(caller)?;
        match subscription {
            Some(new) => self.notifications.subscribe(caller, new, Timestamp::now()).await?,
            None => self.accounts.store.unsubscribe(&caller.session_id).await?,
        }
        Ok(Response::new(UpdatePushSubscriptionResponse {}))
    }

    async fn batch_create_pupils(
        &self,
        request: Request<BatchCreatePupilsRequest>,
    ) -> Reply<BatchCreatePupilsResponse> {
        let BatchCreatePupilsRequest { class_id, user_ids } = request.into_inner();
        self.accounts.create_pupils(&class_id, &user_ids, Timestamp::now()).await?;
        Ok(Response::new(BatchCreatePupilsResponse {}))
    }

    async fn create_pupil_session(
        &self,
        request: Request<CreatePupilSessionRequest>,
    ) -> Reply<CreatePupilSessionResponse> {
        let CreatePupilSessionRequest { request_id, client, class_id, user_id } =
            request.into_inner();
        let request = TokenRequest::new(&request_id, client.required()?)?;
        let session = self
            .accounts
            .sign_pupil_in(&request, &Enrolment { class_id, user_id: user_id.into() })
            .await?;
        Ok(Response::new(CreatePupilSessionResponse { session: Some(session) }))
    }

    async fn sign_out_pupil(
        &self,
        request: Request<SignOutPupilRequest>,
    ) -> Reply<SignOutPupilResponse> {
        let SignOutPupilRequest { class_id, user_id } = request.into_inner();
        self.accounts.sign_pupil_out(&Enrolment { class_id, user_id: user_id.into() }).await?;
        Ok(Response::new(SignOutPupilResponse {}))
    }

    async fn erase_pupils(
        &self,
        request: Request<ErasePupilsRequest>,
    ) -> Reply<ErasePupilsResponse> {
        let ErasePupilsRequest { class_id, user_id } = request.into_inner();
        self.accounts.erase_pupils(&class_id, user_id.as_deref()).await?;
        Ok(Response::new(ErasePupilsResponse {}))
    }

    async fn release_pupil(
        &self,
        request: Request<ReleasePupilRequest>,
    ) -> Reply<ReleasePupilResponse> {
        let ReleasePupilRequest { request_id, client, class_id, user_id, name, password, pin } =
            request.into_inner();
        let (request, pupil) = (
            TokenRequest::new(&request_id, client.required()?)?,
            Enrolment { class_id, user_id: user_id.into() },
        );
        let session =
            self.accounts.release_pupil(&request, &pupil, [&name, &password, &pin]).await?;
        Ok(Response::new(ReleasePupilResponse { session: Some(session) }))
    }

    async fn get_sign_in_methods(
        &self,
        request: Request<GetSignInMethodsRequest>,
    ) -> Reply<GetSignInMethodsResponse> {
        Ok(Response::new(
            self.accounts.sign_in_methods(&Caller::in_person(request.into_inner().caller)?).await?,
        ))
    }

    async fn delete_credential(
        &self,
        request: Request<DeleteCredentialRequest>,
    ) -> Reply<DeleteCredentialResponse> {
        self.accounts.remove_credential(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(DeleteCredentialResponse {}))
    }

    async fn begin_provider_sign_in(
        &self,
        request: Request<BeginProviderSignInRequest>,
    ) -> Reply<BeginProviderSignInResponse> {
        Ok(Response::new(
            self.accounts
                .begin_provider_sign_in(&self.providers, request.into_inner(), Timestamp::now())
                .await?,
        ))
    }

    async fn finish_provider_sign_in(
        &self,
        request: Request<FinishProviderSignInRequest>,
    ) -> Reply<FinishProviderSignInResponse> {
        let session =
            self.accounts.finish_provider_sign_in(&self.providers, request.into_inner()).await?;
        Ok(Response::new(FinishProviderSignInResponse { session }))
    }

    async fn begin_passkey(
        &self,
        request: Request<BeginPasskeyRequest>,
    ) -> Reply<BeginPasskeyResponse> {
        Ok(Response::new(
            self.accounts.begin_passkey(request.into_inner(), Timestamp::now()).await?,
        ))
    }

    async fn create_passkey(
        &self,
        request: Request<CreatePasskeyRequest>,
    ) -> Reply<CreatePasskeyResponse> {
        let credential = self.accounts.add_passkey(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(CreatePasskeyResponse { credential: Some(credential) }))
    }

    async fn begin_passkey_session(
        &self,
        request: Request<BeginPasskeySessionRequest>,
    ) -> Reply<BeginPasskeySessionResponse> {
        Ok(Response::new(
            self.accounts
                .begin_passkey_session(request.into_inner().origin, Timestamp::now())
                .await?,
        ))
    }

    async fn create_passkey_session(
        &self,
        request: Request<CreatePasskeySessionRequest>,
    ) -> Reply<CreatePasskeySessionResponse> {
        let CreatePasskeySessionRequest { request_id, client, ticket, answer } =
            request.into_inner();
        let request = TokenRequest::new(&request_id, client.required()?)?;
        let session = self.accounts.sign_in_by_passkey(&request, &ticket, &answer).await?;
        Ok(Response::new(CreatePasskeySessionResponse { session: Some(session) }))
    }

    async fn begin_second_factor(
        &self,
        request: Request<BeginSecondFactorRequest>,
    ) -> Reply<BeginSecondFactorResponse> {
        Ok(Response::new(
            self.accounts.begin_second_factor(request.into_inner(), Timestamp::now()).await?,
        ))
    }

    async fn create_second_factor(
        &self,
        request: Request<CreateSecondFactorRequest>,
    ) -> Reply<CreateSecondFactorResponse> {
        let CreateSecondFactorRequest { request_id, client, caller, ticket, code } =
            request.into_inner();
        let request = TokenRequest::new(&request_id, client.required()?)?;
        let session = self
            .accounts
            .add_second_factor(&request, &Caller::in_person(caller)?, &ticket, &code)
            .await?;
        Ok(Response::new(CreateSecondFactorResponse { session: Some(session) }))
    }

    async fn delete_second_factor(
        &self,
        request: Request<DeleteSecondFactorRequest>,
    ) -> Reply<DeleteSecondFactorResponse> {
        self.accounts.remove_second_factor(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(DeleteSecondFactorResponse {}))
    }

    async fn update_email(
        &self,
        request: Request<UpdateEmailRequest>,
    ) -> Reply<UpdateEmailResponse> {
        self.accounts
            .change_email(self.mailer.as_ref(), request.into_inner(), Timestamp::now())
            .await?;
        Ok(Response::new(UpdateEmailResponse {}))
    }

    async fn confirm_email(
        &self,
        request: Request<ConfirmEmailRequest>,
    ) -> Reply<ConfirmEmailResponse> {
        self.accounts.confirm_email(&request.get_ref().ticket, Timestamp::now()).await?;
        Ok(Response::new(ConfirmEmailResponse {}))
    }

    async fn send_recovery_mail(
        &self,
        request: Request<SendRecoveryMailRequest>,
    ) -> Reply<SendRecoveryMailResponse> {
        self.accounts
            .send_recovery_mail(self.mailer.as_ref(), &request.get_ref().name, Timestamp::now())
            .await?;
        Ok(Response::new(SendRecoveryMailResponse {}))
    }

    async fn recover_account_by_mail(
        &self,
        request: Request<RecoverAccountByMailRequest>,
    ) -> Reply<RecoverAccountByMailResponse> {
        let RecoverAccountByMailRequest {
            request_id,
            client,
            ticket,
            new_password,
            second_factor_code,
        } = request.into_inner();
        let request =
            TokenRequest::new(&request_id, client.required()?)?.with_code(second_factor_code);
        let session = self.accounts.recover_by_mail(&request, &ticket, &new_password).await?;
        Ok(Response::new(RecoverAccountByMailResponse { session: Some(session) }))
    }

    async fn create_authorization(
        &self,
        request: Request<CreateAuthorizationRequest>,
    ) -> Reply<CreateAuthorizationResponse> {
        let code = self.accounts.authorize(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(CreateAuthorizationResponse { code }))
    }

    async fn exchange_authorization(
        &self,
        request: Request<ExchangeAuthorizationRequest>,
    ) -> Reply<ExchangeAuthorizationResponse> {
        Ok(Response::new(self.accounts.exchange(request.into_inner()).await?))
    }

    async fn revoke_token(
        &self,
        request: Request<RevokeTokenRequest>,
    ) -> Reply<RevokeTokenResponse> {
        self.accounts.revoke_token(&request.get_ref().token).await?;
        Ok(Response::new(RevokeTokenResponse {}))
    }

    async fn update_site_state(
        &self,
        request: Request<UpdateSiteStateRequest>,
    ) -> Reply<UpdateSiteStateResponse> {
        self.accounts.update_site(request.into_inner()).await?;
        Ok(Response::new(UpdateSiteStateResponse {}))
    }

    async fn update_appointment(
        &self,
        request: Request<UpdateAppointmentRequest>,
    ) -> Reply<UpdateAppointmentResponse> {
        let appointment = self.accounts.appoint(request.into_inner()).await?;
        Ok(Response::new(UpdateAppointmentResponse { appointment: Some(appointment) }))
    }

    async fn list_appointments(
        &self,
        request: Request<ListAppointmentsRequest>,
    ) -> Reply<ListAppointmentsResponse> {
        Ok(Response::new(self.accounts.appointments(request.into_inner()).await?))
    }
}
