//! The screen that writes the file for a teacher. It asks for a name first, if the player has none.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Length, Min},
        Layout, Rect,
    },
    text::Line,
    widgets::Widget,
};

use super::{
    Note, Screen, help_on,
    requests::{Answer, Requests, SavedFile, Ticket},
    shared::Shared,
};
use crate::{
    play::{
        hand_in::HandIn,
        player::{MOST_TYPED_NAME_BYTES, Player, TypedName},
    },
    text::{capitalised, counted},
    ui::{
        Ui,
        field::Field,
        geometry::{cells, middle},
        keys::{Action, Binding},
        theme::Role,
        widgets::{Banner, Clipped, Header, TextField},
    },
};

const WIDEST_TEXT: u16 = 72;
const FIELD_WIDTH: u16 = 34;
const BANNER_ROWS: u16 = 6;

pub(super) enum HandInScreen {
    Naming(Field),
    Writing(Player, Ticket),
    Ended(Player, SavedFile),
}

impl HandInScreen {
    pub(super) fn open(shared: &Shared, ask: &mut Requests) {
        let screen = match shared.player.named() {
            Some(name) => Self::writing(name.clone(), shared, ask),
            None => {
                let last_name = shared.progress.pupil.name.as_ref().map_or("", Player::name);
                Self::Naming(Field::new(last_name, MOST_TYPED_NAME_BYTES))
            }
        };
        ask.open(screen);
    }

    fn writing(name: Player, shared: &Shared, ask: &mut Requests) -> Self {
        let (hand_in, change) = HandIn::new(name.clone(), &shared.progress, ask.seed());
        match hand_in.write() {
            Ok(text) => {
                ask.record(change);
                Self::Writing(name, ask.save_file(hand_in.file_name(), text + "\n"))
            }
            Err(why) => Self::Ended(name, Err(why.to_string())),
        }
    }

    fn lines(&self, width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
        let work = match shared.progress.begun().len() {
            0 => "You have not begun a lesson yet, so it holds no work.".into(),
            lessons => format!("It holds your answers in {}.", counted(lessons, "lesson")),
        };
        let paragraphs = match self {
            Self::Naming(field) => {
                let question = match &field.fault {
                    Some(fault) => (format!("✗ {}.", capitalised(fault)), Role::Bad),
                    None => ("What is your name?".into(), Role::Accent),
                };
                vec![(format!("This makes one file for your teacher. {work}"), Role::Text), question]
            }
            Self::Writing(..) => vec![("Writing the file…".into(), Role::Muted)],
            Self::Ended(name, Ok(place)) => vec![
                (format!("✓ Your file is ready, {name}."), Role::Good),
                (place.clone(), Role::Gold),
                (format!("{work} Give it to your teacher."), Role::Text),
            ],
            Self::Ended(_, Err(why)) => vec![(format!("✗ The file was not written: {why}"), Role::Bad)],
        };
        let mut lines = Vec::new();
        for (text, role) in paragraphs {
            lines.extend(ui.by_sentence(&text, role, width));
            if !ui.is_compact {
                lines.push(Line::default());
            }
        }
        lines
    }
}

impl Screen for HandInScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        match self {
            Self::Naming(_) => Field::bindings("hand in"),
            Self::Writing(..) | Self::Ended(..) => vec![Binding::new([Action::Choose], "done", "go back")],
        }
    }

    fn help(&self) -> Note {
        help_on("hand-in")
    }

    fn draw(&self, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        Header::new(ui, &["Hand in"]).render(header, buf);
        let area = ui.framed(body, buf);
        let width = area.width.min(WIDEST_TEXT);
        let lines = self.lines(width, ui, shared);
        let banner_rows = if ui.is_compact { 0 } else { BANNER_ROWS };
        let field_rows = if self.is_typing() { 1 } else { 0 };
        let area = middle(area, width, banner_rows + cells(lines.len()) + field_rows);
        let [banner, text, field_area] =
            Layout::vertical([Length(banner_rows), Min(0), Length(field_rows)]).areas(area);
        if !ui.is_compact {
            Banner { ui, text: "HAND IN", role: Role::Gold }.render(banner, buf);
        }
        Clipped::new(lines).centred().render(text, buf);
        if let Self::Naming(field) = self {
            TextField { ui, field }.render(middle(field_area, FIELD_WIDTH, 1), buf);
        }
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (&mut *self, action) {
            (Self::Naming(field), Action::Choose) => match field.text().parse::<TypedName>() {
                Ok(name) => *self = Self::writing(name.among(&[]), shared, ask),
                Err(why) => field.fault = Some(why.to_string()),
            },
            _ => ask.close(),
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        match self {
            Self::Naming(field) => Some(field),
            _ => None,
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self, Self::Naming(_))
    }

    fn awaits(&self) -> Option<Ticket> {
        match self {
            Self::Writing(_, ticket) => Some(*ticket),
            _ => None,
        }
    }

    fn receive(&mut self, answer: Answer, _: &Shared, _: &mut Requests) {
        if let (Self::Writing(name, _), Ok(outcome)) = (&*self, answer.downcast::<SavedFile>()) {
            *self = Self::Ended(name.clone(), *outcome);
        }
    }
}
