//! FIDE's Tournament Report File of 2016, with the extra lines that pairing programs read.

use crate::{
    crosstable::{Cell, Crosstable},
    round::{Bye, Colour, DRAW, Outcome, Player, WIN},
    standings::Standing,
};

const NAME_WIDTH: usize = 33;

/// How points are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    TwoForAWin,
    OneForAWin,
}

pub struct Report<'a> {
    pub title: &'a str,
    /// The number of rounds that the tournament is to have.
    pub rounds: usize,
    pub scale: Scale,
    pub table: &'a Crosstable,
    /// A name for each player.
    pub names: &'a [&'a str],
    pub standings: &'a [Standing],
    /// Those who will not play the next round.
    pub absent: &'a [Player],
    pub forbidden: &'a [(Player, Player)],
}

impl Report<'_> {
    /// The file's text. Players are numbered by rating, and names are cut to the 33 characters of
    /// their column.
    pub fn write(&self) -> String {
        let seeding = self.table.seeding();
        let mut numbers = vec![0; seeding.len()];
        let mut ranks = vec![0; seeding.len()];
        for (number, &player) in (1..).zip(&seeding) {
            numbers[player] = number;
        }
        for standing in self.standings {
            ranks[standing.player] = standing.rank;
        }

        let mut lines =
            vec![format!("012 {}", one_line(self.title)), format!("062 {}", seeding.len())];
        lines.extend(
            seeding.iter().map(|&player| self.player_line(player, &numbers, ranks[player])),
        );
        lines.extend([format!("XXR {}", self.rounds), "XXC white1".to_owned()]);
        lines.extend(
            self.forbidden.iter().map(|&(a, b)| format!("XXP {} {}", numbers[a], numbers[b])),
        );
        if self.scale == Scale::TwoForAWin {
            lines.extend([
                format!("BBW {}", self.points(WIN)),
                format!("BBD {}", self.points(DRAW)),
            ]);
        }
        lines.join("\r\n") + "\r\n"
    }

    fn player_line(&self, player: Player, numbers: &[usize], rank: usize) -> String {
        let number = numbers[player];
        let name = one_line(self.names[player]);
        let rating = self
            .table
            .rating(player)
            .map(|rating| rating.min(9999).to_string())
            .unwrap_or_default();
        let points = self.points(self.table.points(player));
        // The blanks are the columns for sex, title, federation, FIDE number and date of birth.
        let mut line = format!(
            "001 {number:4} {:4} {name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4} {:26} {points} {rank:4}",
            "", ""
        );

        let sits_out = self.absent.contains(&player) && self.table.rounds() < self.rounds;
        for &cell in self.table.row(player).iter().chain(sits_out.then_some(&Cell::Bye(Bye::Zero)))
        {
            line += &match cell {
                Cell::Game { opponent, colour, outcome } => {
                    let letter = if colour == Colour::White { 'w' } else { 'b' };
                    format!("  {:4} {letter} {}", numbers[opponent], result_sign(outcome, colour))
                }
                Cell::Bye(bye) => format!("  0000 - {}", bye_sign(bye)),
            };
        }
        line
    }

    /// The column is four wide, so a hundred points and more lose their decimal place.
    fn points(&self, points: u32) -> String {
        let points = f64::from(points) / if self.scale == Scale::OneForAWin { 2.0 } else { 1.0 };
        format!("{points:4.decimals$}", decimals = usize::from(points < 100.0))
    }
}

fn result_sign(outcome: Option<Outcome>, colour: Colour) -> char {
    match outcome {
        None => ' ',
        Some(Outcome::Draw) => '=',
        Some(Outcome::Won(winner)) if winner == colour => '1',
        Some(Outcome::Won(_)) => '0',
        Some(Outcome::Forfeit(present)) if present == Some(colour) => '+',
        Some(Outcome::Forfeit(_)) => '-',
    }
}

fn bye_sign(bye: Bye) -> char {
    match bye {
        Bye::Paired => 'U',
        Bye::Full => 'F',
        Bye::Half => 'H',
        Bye::Zero => 'Z',
    }
}

/// A line break in a name would let it pass for a line of the file.
fn one_line(text: &str) -> String {
    text.replace(|character: char| character.is_control() || character.is_whitespace(), " ")
}
