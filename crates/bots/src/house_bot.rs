//! Who the bots are.

use crate::manner::Manner;

/// What every house bot's id begins with.
const ID_PREFIX: &str = "HouseBot";

/// An opponent who is always there.
#[derive(Debug, PartialEq, Eq)]
pub struct HouseBot {
    /// Games store it, so it never changes and is never given to another.
    pub id: &'static str,
    /// No person's name can have brackets, so none can be the same.
    pub name: &'static str,
    /// What it likes to do on the board.
    pub manner: Manner,
}

impl HouseBot {
    /// All of them, the weakest first.
    pub const ALL: &'static [Self] = &[
        Self::new("HouseBot0001", "Bibi[bot]", Manner::Careless),
        Self::new("HouseBot0002", "Momo[bot]", Manner::Attacker),
        Self::new("HouseBot0003", "Tiko[bot]", Manner::ShortSighted),
        Self::new("HouseBot0004", "Lulu[bot]", Manner::Exchanger),
        Self::new("HouseBot0005", "Kappa[bot]", Manner::Defender),
        Self::new("HouseBot0006", "Zaza[bot]", Manner::Balanced),
        Self::new("HouseBot0007", "Toro[bot]", Manner::Attacker),
        Self::new("HouseBot0008", "Castor[bot]", Manner::Exchanger),
        Self::new("HouseBot0009", "Ursa[bot]", Manner::Defender),
        Self::new("HouseBot0010", "Vulpa[bot]", Manner::Attacker),
        Self::new("HouseBot0011", "Lupo[bot]", Manner::Exchanger),
        Self::new("HouseBot0012", "Strix[bot]", Manner::Balanced),
    ];

    const fn new(id: &'static str, name: &'static str, manner: Manner) -> Self {
        Self { id, name, manner }
    }

    /// The bot that this user is, if they are one.
    pub fn of(user_id: &str) -> Option<&'static Self> {
        user_id.strip_prefix(ID_PREFIX)?;
        Self::ALL.iter().find(|bot| bot.id == user_id)
    }

    /// The bot of this name, in any case of letters.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|bot| bot.name.eq_ignore_ascii_case(name.trim()))
    }
}
