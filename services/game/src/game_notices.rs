//! What the players of a correspondence game are notified of.

use damka_game::{Game, Reason, Seat};
use damka_runtime::notices::{About, Notice};
use damka_types::NotificationKind;

/// Each revision has these stages, and a later stage replaces an earlier.
#[derive(Clone, Copy)]
enum Stage {
    Turn,
    LowTime,
    End,
}

const STAGES: i64 = 3;

/// The player to move is told so, and the other's notification goes.
pub(crate) fn of_turn(game: &Game, has_little_time: bool) -> Vec<Notice> {
    let (stage, kind) = match has_little_time {
        true => (Stage::LowTime, NotificationKind::LowTime),
        false => (Stage::Turn, NotificationKind::YourTurn),
    };
    notices(game, stage, |seat| is_to_move(game, seat).then_some(kind))
}

/// Whoever gave up knows already. Whoever moved last may not, as the move may have been conditional.
pub(crate) fn of_end(game: &Game) -> Vec<Notice> {
    let has_given_up = |seat| {
        game.outcome().is_some_and(|end| {
            matches!(end.reason, Reason::Resignation | Reason::Abandonment)
                && end.winner != Some(seat)
        })
    };
    notices(game, Stage::End, |seat| (!has_given_up(seat)).then_some(NotificationKind::GameOver))
}

fn is_to_move(game: &Game, seat: Seat) -> bool {
    game.side(seat) == game.board().position().turn()
}

fn notices(
    game: &Game,
    stage: Stage,
    kind: impl Fn(Seat) -> Option<NotificationKind>,
) -> Vec<Notice> {
    let (players, version) =
        (&game.setup().players, i64::from(game.revision()) * STAGES + stage as i64);
    let notice = |seat: Seat| {
        let users = [players[seat].user_id()?, players[1 - seat].user_id()?];
        Some(About::Game(game.id()).notice(users, kind(seat), version))
    };
    game.seats().filter(|seat| players[*seat].house_bot().is_none()).filter_map(notice).collect()
}
