//! Which settings there are, and what they may hold.

use damka_proto::account::v1::Settings;
use damka_rules::Side;
use damka_runtime::{Error, Result};
use damka_types::{Level, NotificationKind, Refusal};
use prost::Message;

const MAX_ID_BYTES: usize = 32;

/// Every setting: the stored ones, and the defaults for the rest.
pub(crate) fn complete(stored: &str) -> Result<Settings> {
    let defaults = Settings {
        refuse_invitations: Some(false),
        side: Some("random".into()),
        piece_set: Some("classic".into()),
        board_theme: Some("wood".into()),
        computer_level: Some(3),
        auto_move: Some(false),
        show_captured: Some(true),
        show_history: Some(true),
        sound: Some(true),
        language: Some("auto".into()),
        notify_your_turn: Some(true),
        notify_low_time: Some(true),
        notify_challenges: Some(true),
        notify_messages: Some(true),
        notify_friends: Some(true),
        notify_clubs: Some(true),
        notify_by_email: Some(false),
    };
    overlaid(defaults, &serde_json::from_str(stored)?)
}

/// A setting that turns some kinds of notification on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Switch {
    YourTurn,
    LowTime,
    Challenges,
    Messages,
    Friends,
    Clubs,
}

impl Switch {
    /// What moderators have decided has none.
    pub(crate) fn of(kind: NotificationKind) -> Option<Self> {
        use NotificationKind::*;
        Some(match kind {
            YourTurn | GameOver => Self::YourTurn,
            LowTime => Self::LowTime,
            Challenge => Self::Challenges,
            Message => Self::Messages,
            FriendRequest | FriendAccepted => Self::Friends,
            JoinRequest | JoinAccepted | Announcement | TeamMatch | StartMoved => Self::Clubs,
            Marked | Unmarked | AppealRefused | PointsRefunded => return None,
        })
    }
}

/// Whether the user wants this kind of notification.
pub(crate) fn notifies(settings: &Settings, kind: NotificationKind) -> bool {
    Switch::of(kind).is_none_or(|switch| match switch {
        Switch::YourTurn => settings.notify_your_turn(),
        Switch::LowTime => settings.notify_low_time(),
        Switch::Challenges => settings.notify_challenges(),
        Switch::Messages => settings.notify_messages(),
        Switch::Friends => settings.notify_friends(),
        Switch::Clubs => settings.notify_clubs(),
    })
}

/// `base` with the fields that are set in `changes`.
pub(crate) fn overlaid<M: Message>(mut base: M, changes: &M) -> Result<M> {
    base.merge(&*changes.encode_to_vec()).map_err(Error::internal)?;
    Ok(base)
}

/// Piece sets, themes and languages are the client's to know, so only their form is checked.
pub(crate) fn check(settings: &Settings) -> Result<()> {
    if settings.side.as_ref().is_some_and(|side| side != "random" && side.parse::<Side>().is_err())
    {
        return Err(Refusal::SettingSide.into());
    }
    if settings.computer_level.is_some_and(|level| Level::try_from(level).is_err()) {
        return Err(Refusal::SettingLevel { min: Level::MIN.into(), max: Level::MAX.into() }.into());
    }
    let is_id = |id: &String| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(is_plain)
    };
    let Settings { piece_set, board_theme, language, .. } = settings;
    for (name, id) in
        [("piece_set", piece_set), ("board_theme", board_theme), ("language", language)]
    {
        if !id.iter().all(is_id) {
            return Err(Refusal::SettingId { field: name, max: MAX_ID_BYTES }.into());
        }
    }
    Ok(())
}
