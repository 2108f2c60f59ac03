//! What the tournament service asks of others.

use std::{collections::HashSet, sync::Arc};

use damka_api::{Admission, ClubRole, TournamentSettings};
use damka_game::{Origin, Player, Terms, TimeControl};
use damka_proto::{
    account::v1::{self as account, account_service_client::AccountServiceClient},
    club::v1::{self as club, club_service_client::ClubServiceClient},
    game::v1::{self as game, game_service_client::GameServiceClient},
    rating::v1::{BatchGetStandingsRequest, rating_service_client::RatingServiceClient},
    types::v1 as types,
};
use damka_rules::Side;
use damka_runtime::{
    Caller, Context, Link, Peer, Peers, Required, Result, Timestamp, call, if_found,
    presence::{ONLINE, Presence},
};
use damka_types::{ClassId, ClubId, GameId, UserId};
use damka_wire::{IntoProto, IntoTyped};
use futures::future::try_join_all;

use crate::{
    settings::MAX_RATING,
    tournament::{Candidate, GameOrder, Restrictions, log::Header},
};

/// Smaller batches than the game service's limit are spread over its replicas.
const GAMES_AT_ONCE: usize = 100;

pub(crate) struct Clients {
    account: Peer<AccountServiceClient<Link>>,
    club: Peer<ClubServiceClient<Link>>,
    game: Peer<GameServiceClient<Link>>,
    rating: Peer<RatingServiceClient<Link>>,
    presence: Arc<dyn Presence>,
}

impl Clients {
    pub(crate) fn new(context: &Context, peers: &Peers) -> Self {
        Self {
            account: Peer::new(peers.of("account"), AccountServiceClient::new),
            club: Peer::new(peers.of("club"), ClubServiceClient::new),
            game: Peer::new(peers.of("game"), GameServiceClient::new),
            rating: Peer::new(peers.of("rating"), RatingServiceClient::new),
            presence: context.presence.clone(),
        }
    }

    pub(crate) async fn access(&self, user_id: &UserId) -> Result<account::Access> {
        let request = account::GetAccessRequest { user_id: user_id.into() };
        call!(self.account, get_access(request)).await?.access.required()
    }

    /// Refuses a club that does not exist.
    pub(crate) async fn role(
        &self,
        club_id: &ClubId,
        user_id: &UserId,
    ) -> Result<Option<ClubRole>> {
        let request =
            club::GetMembershipRequest { club_id: club_id.into(), user_id: user_id.into() };
        call!(self.club, get_membership(request)).await?.role.typed()
    }

    /// Refuses a caller who may not see who is in a club, and so not its calendar either. Returns whether they are a member.
    pub(crate) async fn check_sees_club(
        &self,
        caller: Option<&Caller>,
        club_id: &ClubId,
    ) -> Result<bool> {
        let request = club::GetClubRequest {
            caller: caller.and_then(Caller::field),
            club_id: club_id.into(),
        };
        let club = call!(self.club, get_club(request)).await?.club.required()?;
        let is_member = club.role.typed::<Option<ClubRole>>()?.is_some_and(ClubRole::is_member);
        let may_see = is_member || club.joining == damka_api::Joining::Open.into_proto();
        Ok(may_see.then_some(is_member).ok_or(damka_types::Refusal::MembersOnly)?)
    }

    /// Returns `None` for a class that does not exist.
    pub(crate) async fn teaches(
        &self,
        user_id: &UserId,
        class_id: &ClassId,
    ) -> Result<Option<bool>> {
        let request = club::ListTeacherIdsRequest { class_id: class_id.into() };
        let teachers = if_found(call!(self.club, list_teacher_ids(request)).await)?;
        Ok(teachers.map(|teachers| teachers.user_ids.contains(&user_id.into())))
    }

    /// `unlisted` says whether the user is a pupil or a load test's player.
    pub(crate) async fn candidate(
        &self,
        id: &UserId,
        unlisted: bool,
        header: &Header,
    ) -> Result<Candidate> {
        let settings = &header.settings;
        let request = account::CheckContactRequest {
            from_user_id: id.into(),
            to_user_id: header.director.as_ref().unwrap_or(id).into(),
        };
        let contact = call!(self.account, check_contact(request)).await?;
        let bot = contact.bot_ids.contains(&id.into());
        let (mut clubs, mut leads_visitors) = (Vec::new(), false);
        for club_id in settings.clubs() {
            // Nobody has a role in a club that has been deleted since.
            let role = if_found(self.role(club_id, id).await)?.flatten();
            clubs.extend(role.is_some_and(ClubRole::is_member).then(|| club_id.clone()));
            leads_visitors |= settings.away_club.as_ref() == Some(club_id)
                && role.is_some_and(ClubRole::is_admin);
        }
        let access = self.access(id).await?;
        let is_unwelcome = match &settings.class {
            Some(class_id) if self.teaches(id, class_id).await? == Some(true) => false,
            Some(class_id) => access.class_id.as_deref() != Some(class_id),
            None => contact.unreachable || unlisted != header.unlisted,
        };
        Ok(Candidate {
            leads_visitors,
            id: id.clone(),
            registered: contact.registered_ids.contains(&id.into()),
            bot,
            rating: self.rating(id, &header.terms, bot).await?,
            clubs,
            is_unwelcome,
            is_marked: access.mark_time.is_some(),
        })
    }

    /// A bot has only a practice rating.
    async fn rating(&self, user_id: &UserId, terms: &Terms, is_bot: bool) -> Result<u32> {
        let request = BatchGetStandingsRequest {
            user_ids: vec![user_id.into()],
            variants: vec![terms.variant.to_string()],
        };
        let found = call!(self.rating, batch_get_standings(request)).await?;
        let practice =
            found.practice_ratings.first().and_then(|practice| practice.rating).filter(|_| is_bot);
        let rating = practice.map(|it| it.rating).or(found.standings.first().map(|it| it.rating));
        Ok(rating.unwrap_or(found.initial_rating).max(0).cast_unsigned().min(MAX_RATING))
    }

    /// What has become of some of a tournament's players since they entered, and of its director.
    pub(crate) async fn restrictions(
        &self,
        header: &Header,
        players: &[UserId],
    ) -> Result<Restrictions> {
        let ids = |ids: Vec<String>| HashSet::from_iter(ids.into_iter().map(UserId::from));
        let request = account::CheckFieldRequest {
            user_ids: players.iter().chain(&header.director).map(Into::into).collect(),
        };
        let field = call!(self.account, check_field(request)).await?;
        let mut excluded = ids(field.excluded_ids);
        let is_director_excluded = header.director.as_ref().is_some_and(|id| excluded.contains(id));
        if header.settings.admission == Admission::Club {
            let clubs = header.settings.clubs();
            // A club that is deleted can't say who was in it.
            let members: Option<Vec<_>> =
                try_join_all(clubs.map(|club| self.members(club))).await?.into_iter().collect();
            let has_left = |id: &&UserId| {
                members.as_ref().is_some_and(|clubs| !clubs.iter().any(|club| club.contains(*id)))
            };
            excluded.extend(players.iter().filter(has_left).cloned());
        }
        Ok(Restrictions {
            excluded,
            is_director_excluded,
            maintenance: field.maintenance && !header.settings.over_the_board,
            registered: ids(field.registered_ids),
            bots: ids(field.bot_ids),
            apart: field
                .apart
                .into_iter()
                .map(|pair| (pair.one_id.into(), pair.other_id.into()))
                .collect(),
        })
    }

    /// Returns `None` for a club that is deleted.
    pub(crate) async fn members(&self, club_id: &ClubId) -> Result<Option<HashSet<UserId>>> {
        Ok(if_found(self.member_ids(club_id, false).await)?.map(HashSet::from_iter))
    }

    /// Refuses a club that does not exist.
    pub(crate) async fn member_ids(
        &self,
        club_id: &ClubId,
        admins_only: bool,
    ) -> Result<Vec<UserId>> {
        let request = club::ListMemberIdsRequest { club_id: club_id.into(), admins_only };
        Ok(call!(self.club, list_member_ids(request))
            .await?
            .user_ids
            .into_iter()
            .map(Into::into)
            .collect())
    }

    pub(crate) async fn online(&self, user_ids: Vec<UserId>) -> Result<HashSet<UserId>> {
        let absences = self
            .presence
            .absences(&Vec::from_iter(user_ids.iter().map(String::from)), Timestamp::now())
            .await?;
        Ok(user_ids
            .into_iter()
            .zip(absences)
            .filter(|(_, absence)| *absence <= ONLINE)
            .map(|(id, _)| id)
            .collect())
    }

    /// `variant` has the drawing of an operator's board.
    pub(crate) async fn check_terms(
        &self,
        settings: &TournamentSettings,
        variant: types::Terms,
        user_id: &str,
    ) -> Result<Terms> {
        let time_control = TimeControl::of(settings.clock, settings.days_per_move)?.into_proto();
        let terms =
            Some(types::Terms { time_control, draw_rules: settings.draw_rules.clone(), ..variant });
        let request = game::CheckTermsRequest { terms, user_id: user_id.to_owned() };
        call!(self.game, check_terms(request)).await?.terms.required()?.typed()
    }

    pub(crate) async fn create_games(&self, orders: Vec<GameOrder>) -> Result<()> {
        let new_game = |order: &GameOrder| game::NewGame {
            game_id: order.id.to_string(),
            terms: Some(order.terms.clone().into_proto()),
            seats: vec![
                (Side::White, Player::User(order.white.clone())),
                (Side::Black, Player::User(order.black.clone())),
            ]
            .into_proto(),
            unrated_reason: order.unrated.into_proto(),
            by_link: false,
            origin: Some(Origin::Tournament { id: order.tournament.clone() }.into_proto()),
            unlisted: order.unlisted,
            first_move_s: Some(order.first_move_s),
        };
        let game = self.game.patient();
        let batches = orders.chunks(GAMES_AT_ONCE).map(|batch| {
            let request =
                game::BatchCreateGamesRequest { games: batch.iter().map(new_game).collect() };
            call!(game, batch_create_games(request), &batch[0].id)
        });
        try_join_all(batches).await.map(drop)
    }

    pub(crate) async fn game(&self, id: &GameId) -> Result<Option<game::Game>> {
        let request = game::GetGameRequest { game_id: id.into() };
        Ok(if_found(call!(self.game, get_game(request), id).await)?.and_then(|found| found.game))
    }
}
