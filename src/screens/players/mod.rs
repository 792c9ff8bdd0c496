//! The screen that chooses who is playing: one of the known players, or a new one.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Note, Screen,
    explorer::draw::{Prompt, caption},
    help_on, moved_row,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    play::player::{MOST_TYPED_NAME_BYTES, Player, TypedName},
    text::shortened,
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        geometry::middle,
        keys::{Action, Binding},
        theme::Role,
        widgets::{Choices, Header},
    },
};

const LIST_WIDTH: u16 = 36;
/// This leaves room in the list for the word `playing`.
const WIDEST_NAME: usize = 23;

pub(crate) struct Players {
    /// The marked row. There is a row for each known player, and then one for adding a new player.
    row: usize,
    /// The field for a new player's name, while it is open.
    new_name: Option<Field>,
}

impl Players {
    pub(crate) fn new(shared: &Shared) -> Self {
        let row = shared.players.iter().position(|player| *player == shared.player).unwrap_or(0);
        Self { row, new_name: None }
    }

    fn choose_row(&mut self, shared: &Shared, ask: &mut Requests) {
        match shared.players.get(self.row) {
            Some(player) => switch_to(player.clone(), ask),
            None => self.new_name = Some(Field::new("", MOST_TYPED_NAME_BYTES)),
        }
    }

    fn rows(&self, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
        let label = |row: usize, name: &str| {
            let style = if row == self.row { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            Span::styled(format!(" {} ", shortened(name, WIDEST_NAME)), style)
        };
        let mut lines = Vec::new();
        for (row, player) in shared.players.iter().enumerate() {
            let mut line = Line::from(label(row, player.name()));
            if *player == shared.player {
                line.push_span(ui.span(" playing", Role::Good));
            }
            lines.push(line);
        }
        lines.push(label(shared.players.len(), "+ New player").into());
        lines
    }
}

fn switch_to(player: Player, ask: &mut Requests) {
    ask.request(Request::Switch(player));
    ask.close();
}

impl Screen for Players {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        match self.new_name {
            Some(_) => Field::bindings("add"),
            None => vec![Binding::rows("mark a player"), Binding::new([Action::Choose], "choose", "play as them")],
        }
    }

    fn help(&self) -> Note {
        help_on("players")
    }

    fn draw(&self, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        Header::new(ui, &["Who is playing?"]).render(header, buf);
        let prompt =
            self.new_name.as_ref().map(|field| Prompt { label: "Name", field, hint: "Type a name, and press Enter." });
        let area = caption(prompt, ["Each player has their own saved game, results and lessons.", ""], body, buf, ui);
        let area = ui.framed(area, buf);
        let list_area = middle(area, LIST_WIDTH, area.height);
        Choices { ui, items: self.rows(ui, shared), marked: self.row }.render(list_area, buf);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (&mut self.new_name, action) {
            (Some(field), Action::Choose) => match field.text().parse::<TypedName>() {
                Ok(name) => switch_to(name.among(&shared.players), ask),
                Err(why) => field.fault = Some(why.to_string()),
            },
            (Some(_), _) => self.new_name = None,
            (None, Action::Choose) => self.choose_row(shared, ask),
            (None, _) => self.row = moved_row(self.row, shared.players.len() + 1, action),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(row) = target {
            self.row = row.min(shared.players.len());
            self.new_name = None;
            self.choose_row(shared, ask);
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.new_name.as_mut()
    }

    fn is_typing(&self) -> bool {
        self.new_name.is_some()
    }
}
