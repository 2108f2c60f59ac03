//! Every JSON shape and frame of the public API, each written once with its OpenAPI schema. The
//! gateway, the load tool and the tests use these types, and the web client's are generated from
//! them. The error codes are the rows of [`Refusal`].
//!
//! A request keeps a side, a level or draw rules as it was sent, so that a wrong one gets its own
//! error code.

#![allow(
    missing_docs,
    reason = "a comment here is a public description, given where one is needed"
)]

mod account;
mod administration;
mod analysis;
mod bot;
mod challenge;
mod chat;
mod class;
mod classwork;
mod club;
mod collection;
mod correspondence;
mod fair_play;
mod frames;
mod friend;
mod game;
mod history;
mod league;
mod library;
mod list;
mod moderation;
mod notification;
mod oauth;
mod problem;
mod puzzle;
mod rating;
mod sign_in;
mod site;
mod study;
mod topic;
mod tournament;
mod tournament_results;
mod tournament_settings;
mod training;
mod user;
mod variant;

pub use damka_bots::Manner;
pub use damka_game::{
    Clock, Clocks, ConditionalMoves, DrawCountdown, GameResult, Move, Odds, Origin, Out, Outcome,
    Reason, Route, Situation, Speed, UnratedReason,
};
pub use damka_pairing::{Bye, standings::TieBreak};
pub use damka_rules::{DrawRules, Side};
pub use damka_tactics::Theme;
pub use damka_types::{
    ChallengeId, ClassId, ClubId, GameId, LeagueId, MessageId, NotificationKind, Params, Refusal,
    Role, Scope, TournamentId, UserId, VariantId,
};

pub use crate::{
    account::*, administration::*, analysis::*, bot::*, challenge::*, chat::*, class::*,
    classwork::*, club::*, collection::*, correspondence::*, fair_play::*, frames::*, friend::*,
    game::*, history::*, league::*, library::*, list::*, moderation::*, notification::*, oauth::*,
    problem::*, puzzle::*, rating::*, sign_in::*, site::*, study::*, topic::*, tournament::*,
    tournament_results::*, tournament_settings::*, training::*, user::*, variant::*,
};
