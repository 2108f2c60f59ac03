//! Everybody plays everybody, in the order of the Berger tables.

use crate::round::{Board, Colour, Player, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycles {
    Once,
    /// The second cycle has the colours reversed.
    Twice,
}

/// All the rounds for `players`, whose order gives their numbers in the tables. In an odd field,
/// each has one free round in a cycle, for no points.
pub fn schedule(players: &[Player], cycles: Cycles) -> Vec<Round> {
    if players.len() < 2 {
        return Vec::new();
    }
    let seats = players.len().next_multiple_of(2);
    let cycle = |colour| (0..seats - 1).map(move |number| round(players, seats, number, colour));
    let mut rounds: Vec<Round> = cycle(Colour::White).collect();
    if cycles == Cycles::Twice {
        // Without this swap, somebody has one colour three times running where the cycles join.
        if seats > 2 {
            rounds.swap(seats - 3, seats - 2);
        }
        rounds.extend(cycle(Colour::Black));
    }
    rounds
}

/// All but the last seat stand in a ring. One of them meets the last seat, and the others meet
/// whoever is as far from that one in the other direction.
fn round(players: &[Player], seats: usize, number: usize, colour: Colour) -> Round {
    let ring = seats - 1;
    let pivot = number * (seats / 2) % ring;
    let pivot_colour = if number.is_multiple_of(2) { colour } else { !colour };
    let first = players.get(ring).map(|&last| Board::new(players[pivot], pivot_colour, last));
    let others = (1..seats / 2).map(|step| {
        Board::new(players[(pivot + step) % ring], colour, players[(pivot + ring - step) % ring])
    });
    Round { boards: first.into_iter().chain(others).collect(), byes: Vec::new() }
}
