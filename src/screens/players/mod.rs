//! The screen that chooses who is playing: one of the known players, or a new one. It also renames and removes them.

use std::mem;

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
    text::{Refusal, shortened},
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        geometry::middle,
        keys::{Action, Binding},
        theme::Role,
        widgets::{Choices, Confirmation, Header},
    },
};

const LIST_WIDTH: u16 = 36;
/// This leaves room in the list for the word `playing`.
const WIDEST_NAME: usize = 23;

enum Mode {
    Choosing,
    /// A name is being typed, for a new player or for the marked one.
    Naming(Field),
    ConfirmingRemoval(Player),
}

pub(crate) struct Players {
    /// The marked row. There is a row for each known player, and then one for adding a new player.
    row: usize,
    mode: Mode,
}

impl Players {
    pub(crate) fn new(shared: &Shared) -> Self {
        let row = shared.players.iter().position(|player| *player == shared.player).unwrap_or(0);
        Self { row, mode: Mode::Choosing }
    }

    fn marked_player<'a>(&self, shared: &'a Shared) -> Option<&'a Player> {
        shared.players.get(self.row)
    }

    fn act_on_row(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (action, self.marked_player(shared)) {
            (Action::Choose, Some(player)) => switch_to(player.clone(), ask),
            (Action::Choose, None) => self.mode = Mode::Naming(Field::new("", MOST_TYPED_NAME_BYTES)),
            (Action::Rename, Some(player)) => {
                let name = player.named().map_or("", Player::name);
                self.mode = Mode::Naming(Field::new(name, MOST_TYPED_NAME_BYTES));
            }
            (Action::Remove, Some(player)) => self.mode = Mode::ConfirmingRemoval(player.clone()),
            _ => self.row = moved_row(self.row, shared.players.len() + 1, action),
        }
    }

    fn use_name(&self, typed: &str, shared: &Shared, ask: &mut Requests) -> Result<(), Refusal> {
        let name: TypedName = typed.parse()?;
        match self.marked_player(shared) {
            Some(old) => {
                name.to_rename(old, &shared.players)?;
                ask.request(Request::Rename(old.clone(), name));
            }
            None => switch_to(name.among(&shared.players), ask),
        }
        Ok(())
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt<'_>> {
        let Mode::Naming(field) = &self.mode else { return None };
        Some(match self.marked_player(shared) {
            Some(_) => Prompt { label: "New name", field, hint: "The player keeps their game, results and lessons." },
            None => Prompt { label: "Name", field, hint: "Type a name, and press Enter." },
        })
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
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let marked = self.marked_player(shared);
        match self.mode {
            Mode::Naming(_) => Field::bindings(if marked.is_some() { "rename" } else { "add" }),
            Mode::ConfirmingRemoval(_) => Binding::confirm("remove", "remove the player"),
            Mode::Choosing => {
                let mut bindings =
                    vec![Binding::rows("mark a player"), Binding::new([Action::Choose], "choose", "play as them")];
                if marked.is_some() {
                    bindings.push(Binding::new([Action::Rename], "rename", "give them another name"));
                }
                if marked.and_then(Player::named).is_some() {
                    bindings.push(Binding::new([Action::Remove], "remove", "erase them, after a question"));
                }
                bindings
            }
        }
    }

    fn help(&self) -> Note {
        help_on("players")
    }

    fn draw(&self, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        Header::new(ui, &["Who is playing?"]).render(header, buf);
        if let Mode::ConfirmingRemoval(player) = &self.mode {
            let question = format!("Remove {player}, with their saved game, results and lessons?");
            return Confirmation { ui, question: &question, verb: "removes" }.render(body, buf);
        }
        let about = "Each player has their own saved game, results and lessons.";
        let area = caption(self.prompt(shared), [about, ""], body, buf, ui);
        let area = ui.framed(area, buf);
        let list_area = middle(area, LIST_WIDTH, area.height);
        Choices { ui, items: self.rows(ui, shared), marked: self.row }.render(list_area, buf);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (mem::replace(&mut self.mode, Mode::Choosing), action) {
            (Mode::Choosing, _) => self.act_on_row(action, shared, ask),
            (Mode::Naming(mut field), Action::Choose) => {
                if let Err(why) = self.use_name(field.text(), shared, ask) {
                    field.fault = Some(why.to_string());
                    self.mode = Mode::Naming(field);
                }
            }
            (Mode::ConfirmingRemoval(player), Action::Confirm) => {
                ask.request(Request::Remove(player));
                self.row -= 1;
            }
            (Mode::Naming(_) | Mode::ConfirmingRemoval(_), _) => {}
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(row) = target {
            self.row = row.min(shared.players.len());
            self.mode = Mode::Choosing;
            self.act_on_row(Action::Choose, shared, ask);
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        match &mut self.mode {
            Mode::Naming(field) => Some(field),
            _ => None,
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Naming(_))
    }
}
