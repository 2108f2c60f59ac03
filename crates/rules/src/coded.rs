//! Errors and warnings in a form that a client can put into any language.

/// An error or a warning with a stable code, and the values that its sentence mentions.
///
/// `docs/pdn.md` lists the codes. The English sentence is the type's `Display`.
pub trait Coded {
    /// The stable name in the API, such as `fen_unknown_square`.
    fn code(&self) -> &'static str;

    /// The values that the sentence needs, by name. None of them is English prose.
    fn params(&self) -> Vec<(&'static str, Param)>;
}

/// One value in the sentence of an error or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Param {
    /// A count, a limit or a place.
    Number(u64),
    /// An id, the name of a square, a move, or an excerpt of the user's own text.
    Text(String),
    /// Several squares or moves.
    List(Vec<String>),
}

impl Param {
    pub(crate) fn number(number: usize) -> Param {
        Param::Number(number as u64)
    }

    pub(crate) fn text(text: impl ToString) -> Param {
        Param::Text(text.to_string())
    }
}
