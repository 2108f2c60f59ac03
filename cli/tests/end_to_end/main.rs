//! The real binary, used from outside as players, app developers and operators use it.
//!
//! A test in `on_every_layout!` runs on one process with SQLite, and again (ignored, as it needs
//! servers) with each service in its own process on PostgreSQL and Redis.

#![allow(clippy::unwrap_used, reason = "all of this is tests")]

#[macro_use]
mod harness;

mod accounts;
mod administration;
mod analysis;
mod apps;
mod backups;
mod boards;
#[cfg(unix)]
mod bot_program;
mod bots;
#[cfg(feature = "web")]
mod branding;
mod child_mode;
mod classes;
mod classroom;
mod classwork;
mod clubs;
mod coach;
mod collections;
mod command_line;
mod community;
mod computer;
mod correspondence;
mod courtesies;
mod crowded;
mod data_folder;
mod engine;
#[cfg(unix)]
mod failover;
mod fair_play;
#[cfg(unix)]
mod fault_schedule;
mod faults;
mod friends;
mod games;
mod history;
mod load;
mod matchmaking;
mod notifications;
#[cfg(unix)]
mod outages;
mod permissions;
mod personal_account;
mod pictures;
mod promises;
mod real_boards;
mod real_games;
#[cfg(unix)]
mod redis_layouts;
mod refusals;
#[cfg(unix)]
mod replicas;
mod restores;
mod sanctions;
mod second_factor;
mod socket;
mod starting;
#[cfg(unix)]
mod stopping;
mod strangers;
mod studies;
mod telemetry;
mod three;
mod topics;
mod tournaments;
mod uploads;
