//! Measures the house bots, and adds to `ratings.tsv` each variant that it lacks. It can be stopped
//! and run again.
//!
//! ```sh
//! cargo run --release -p damka-lab --example house_bots -- crates/bots/ratings.tsv 100
//! ```

use std::{env, error::Error, fmt::Write, fs};

use damka_bots::{HouseBot, Strength};
use damka_lab::{
    bot_ladder::{Rung, ladder},
    matches::Standing,
};
use damka_rules::Variant;

fn main() -> Result<(), Box<dyn Error>> {
    let [path, pairs] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("Give the table's path, and the pairs of games in a match.".into());
    };
    let mut table = fs::read_to_string(path)?;
    for variant in Variant::all().iter().filter(|variant| variant.is_for_two()) {
        if table.contains(&format!("\n{}\t", variant.id())) {
            continue;
        }
        let report = |bot: &HouseBot, Strength(strength), standing: &Standing| {
            eprintln!("{variant}: {} at {strength} leads by {:.0}", bot.name, standing.elo()[1]);
        };
        for (bot, rung) in HouseBot::ALL.iter().zip(ladder(variant, pairs.parse()?, report)) {
            let Rung { strength, rating, standing: Standing { wins, draws, losses, .. } } = rung;
            let (variant, name, strength) = (variant.id(), bot.name, strength.0);
            writeln!(table, "{variant}\t{name}\t{strength}\t{rating}\t{wins}\t{draws}\t{losses}")?;
        }
        // A full disk must not cost the variants that are done.
        let draft = format!("{path}.draft");
        fs::write(&draft, &table)?;
        fs::rename(draft, path)?;
    }
    Ok(())
}
