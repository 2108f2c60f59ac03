//! Prints what each level spends on a move in the early middle game: `speed VARIANT`.

use std::{env, error::Error, process::ExitCode, sync::atomic::AtomicBool, time::Instant};

use damka_rules::{DrawRules, Game, Variant};
use damka_search::{Level, Limits, choose_move};

const OPENING_PLIES: usize = 12;

fn main() -> ExitCode {
    let Err(error) = run(&env::args().nth(1).unwrap_or_default()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(variant: &str) -> Result<(), Box<dyn Error>> {
    let stop = AtomicBool::new(false);
    let mut game = Game::new(Variant::by_id(variant)?.start(), DrawRules::House)?;
    let opening = Limits { level: Level::new(7)?, max_time: None, seed: 0 };
    while game.moves().len() < OPENING_PLIES || game.legal_moves().len() < 3 {
        game.play(choose_move(&game, opening, &stop)?.best);
    }

    println!("level  depth      nodes        ms");
    for number in Level::MIN.get()..=Level::MAX.get() {
        let level = Level::new(number)?;
        let runs = if number < 9 { 20 } else { 1 };
        let (started, mut depth, mut nodes) = (Instant::now(), 0, 0);
        for seed in 0..runs {
            let choice = choose_move(&game, Limits { level, max_time: None, seed }, &stop)?;
            depth = choice.depth.max(depth);
            nodes += choice.nodes;
        }
        let milliseconds = 1000.0 * started.elapsed().as_secs_f64() / runs as f64;
        println!("{level:5} {depth:6} {:10} {milliseconds:9.3}", nodes / runs);
    }
    Ok(())
}
