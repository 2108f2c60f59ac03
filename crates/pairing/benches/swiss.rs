//! Times each round of a Swiss event: `cargo bench -p damka-pairing --bench swiss -- PLAYERS ROUNDS`.

#[path = "../tests/pairing/event.rs"]
mod event;

use std::time::Instant;

use damka_pairing::swiss::{self, Unpairable};

use crate::event::Event;

fn main() -> Result<(), Unpairable> {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (players, rounds) = (numbers.next().unwrap_or(500), numbers.next().unwrap_or(11));
    let mut event = Event::new(1, players - 1, 0.2);
    for number in 1..=rounds {
        event.present.truncate(players);
        let start = Instant::now();
        let round = swiss::pair(&event.table(), &event.present, &event.forbidden)?;
        println!(
            "round {number:2}: {} players in {:.3} s",
            event.present.len(),
            start.elapsed().as_secs_f64()
        );
        event.play(round);
    }
    Ok(())
}
