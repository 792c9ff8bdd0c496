//! Who is playing: one of those who have played here, or someone new.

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
    play::player::Player,
    text::Refusal,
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

const LONGEST_ENTRY: usize = 256;
const LIST_WIDTH: u16 = 36;

pub(crate) struct Players {
    /// One past the last player is the row for a new one.
    row: usize,
    new_name: Option<Field>,
}

impl Players {
    pub(crate) fn new(shared: &Shared) -> Self {
        Self { row: shared.players.iter().position(|player| *player == shared.player).unwrap_or(0), new_name: None }
    }
}

fn switch_to(player: Player, shared: &Shared, ask: &mut Requests) {
    let known = shared.players.iter().find(|known| **known == player).cloned();
    ask.request(Request::Switch(known.unwrap_or(player)));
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

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        Header::new(ui, &["Who is playing?"]).render(top, buf);
        let prompt =
            self.new_name.as_ref().map(|field| Prompt { label: "Name", field, hint: "Type a name, and press Enter." });
        let list = caption(prompt, ["Each player has their own saved game, results and lessons.", ""], body, buf, ui);
        let names = shared
            .players
            .iter()
            .map(|player| (player.name(), *player == shared.player))
            .chain([("+ New player", false)]);
        let item = |(row, (name, is_present)): (usize, (&str, bool))| {
            let style = if row == self.row { ui.skin.marked() } else { ui.skin.style(Role::Text) };
            Line::from(vec![
                Span::styled(format!(" {name} "), style),
                ui.span(if is_present { " playing" } else { "" }, Role::Good),
            ])
        };
        Choices { ui, items: names.enumerate().map(item).collect(), marked: self.row }
            .render(middle(ui.framed(list, buf), LIST_WIDTH, u16::MAX), buf);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (action, &mut self.new_name, shared.players.get(self.row)) {
            (Action::Choose, Some(field), _) => match field.text().parse() {
                Ok(player) => switch_to(player, shared, ask),
                Err(why) => field.fault = Some(Refusal::to_string(&why)),
            },
            (_, Some(_), _) => self.new_name = None,
            (Action::Choose, None, Some(player)) => switch_to(player.clone(), shared, ask),
            (Action::Choose, None, None) => self.new_name = Some(Field::new("", LONGEST_ENTRY)),
            _ => self.row = moved_row(self.row, shared.players.len() + 1, action),
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if let Target::Row(row) = target {
            (self.row, self.new_name) = (row.min(shared.players.len()), None);
            self.update(Action::Choose, shared, ask);
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.new_name.as_mut()
    }

    fn is_typing(&self) -> bool {
        self.new_name.is_some()
    }
}
