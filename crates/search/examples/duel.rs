//! Plays a seeded match: `duel VARIANT PLAYER PLAYER GAMES`.
//!
//! The variant may be `all`. A player is a level, `random`, or `careful`, which moves at random
//! but avoids losing a piece at once.

#[path = "../tests/search/arena.rs"]
mod arena;

use std::{env, error::Error, process::ExitCode, time::Instant};

use arena::{Player, Tally, play_match};
use damka_rules::Variant;
use damka_search::Level;

fn main() -> ExitCode {
    let Err(error) = run(&env::args().skip(1).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [variant, first, second, games] = arguments else {
        return Err("Usage: duel VARIANT|all PLAYER PLAYER GAMES".into());
    };
    let variants = if variant == "all" { Variant::all().to_vec() } else { vec![variant.parse()?] };
    let games = games.parse().map_err(|_| format!("\"{games}\" is not a number of games."))?;
    for variant in variants {
        let started = Instant::now();
        let tally = play_match(&variant, player(first)?, player(second)?, games);
        let (Tally { wins, draws, losses }, percent) = (tally, tally.percent());
        let seconds = started.elapsed().as_secs_f32();
        println!(
            "{variant:14} {first} against {second}: +{wins} ={draws} -{losses}, {percent}% \
             in {seconds:.1} s"
        );
    }
    Ok(())
}

fn player(name: &str) -> Result<Player, Box<dyn Error>> {
    match (name, name.parse()) {
        ("random", _) => Ok(Player::Random),
        ("careful", _) => Ok(Player::Careful),
        (_, Ok(number)) => Ok(Player::Computer(Level::new(number)?)),
        _ => Err(format!("\"{name}\" is no player. Give a level, random or careful.").into()),
    }
}
