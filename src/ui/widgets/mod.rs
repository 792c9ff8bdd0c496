//! The few widgets that ratatui lacks. Most are built from its own.

mod banner;
mod buttons;
mod choices;
mod clipped;
mod column;
mod confetti;
mod confirmation;
mod footer;
mod header;
mod scrolled;
pub(crate) mod squares;
mod text_field;

pub(crate) use banner::Banner;
pub(crate) use buttons::Buttons;
pub(crate) use choices::{Choices, Form, FormValue};
pub(crate) use clipped::Clipped;
pub(crate) use column::Column;
pub(crate) use confetti::Confetti;
pub(crate) use confirmation::Confirmation;
pub(crate) use footer::Footer;
pub(crate) use header::Header;
pub(crate) use scrolled::{Scroll, Scrolled};
pub(crate) use text_field::TextField;
