//! The error for an input or a move that is not allowed.

/// Why an input or a move was refused, in words that say what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    /// The reason with a capital letter, and with a full stop unless it is a question.
    pub(crate) fn as_sentence(&self) -> String {
        let stop = if self.0.ends_with('?') { "" } else { "." };
        super::capitalised(&self.0) + stop
    }
}

/// Returns early from a function with a [`Refusal`]. The arguments are those of `format!`.
macro_rules! refuse {
    ($($reason:tt)+) => {
        return Err($crate::text::Refusal::new(format!($($reason)+)).into())
    };
}
pub(crate) use refuse;
