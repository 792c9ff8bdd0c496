//! The screen before a game: who starts, the opponent and the variant. What is typed is checked at every key.

mod draw;
mod parameter;
mod tables;

use parameter::EditedParameter;
use ratatui::{buffer::Buffer, layout::Rect};
use tables::Tables;

use super::{
    Note, Screen,
    game::GameScreen,
    moved_row,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    math::dice::Seed,
    play::{
        catalog::{Preset, preset_of, presets},
        fresh::Fresh,
        opponent::Difficulty,
        player::Player,
        round::{First, MatchSetup, Mode},
    },
    rules::{Kind, Position, Stored, Values, Variant},
    text::{Refusal, cycled},
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding},
    },
};

/// A row of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    WhoStarts,
    Opponent,
    Preset,
    /// How many tables a medley has. A table is one of the games that lie side by side in it.
    TableCount,
    /// One of a medley's tables, counted from 0.
    Table(usize),
    /// One of the game's own parameters, by its place among them.
    Parameter(usize),
    /// Whether each game gets a fresh board.
    Board,
}

/// One choice in the row for the opponent.
#[derive(Clone, PartialEq)]
struct Opponent {
    mode: Mode,
    difficulty: Difficulty,
    name: Option<Player>,
}

pub(crate) struct SetupScreen {
    /// While what is typed makes no game, `setup.variant` stays the last one that was valid.
    setup: MatchSetup,
    /// The seed is chosen now, so that the preview shows the very game that will be played.
    seed: Seed,
    preview: Position,
    /// The index of the highlighted row.
    marked: usize,
    parameters: Vec<EditedParameter>,
    /// In a medley, the tables of the variant.
    tables: Option<Tables>,
    /// The other named players, any of whom can be chosen as the opponent.
    friends: Vec<Player>,
    /// Whether fresh boards come and go with the variant, as they do until the player changes their row.
    suggests_fresh: bool,
    /// Why the parameters, as they are typed, make no game.
    fault: Option<Refusal>,
}

impl SetupScreen {
    /// The screen as the menu opens it, with fresh boards if the variant suggests them.
    pub(crate) fn from_settings(kind: Kind, seed: Seed, shared: &Shared) -> Self {
        let mut setup = shared.settings.setup(kind);
        setup.fresh = Fresh::usual_for(&setup.variant);
        Self { suggests_fresh: true, ..Self::new(setup, seed, shared) }
    }

    pub(crate) fn new(mut setup: MatchSetup, seed: Seed, shared: &Shared) -> Self {
        let [own_name, _opponents_name] = &mut setup.names;
        *own_name = shared.player.named().cloned();
        // A game saved by version 1 may be tied to a lesson's stars. A new game is not.
        setup.stage = None;
        let named_players = shared.players.iter().filter_map(Player::named);
        Self {
            preview: setup.first_board(seed),
            suggests_fresh: setup.fresh == Fresh::AfterFirstGame,
            parameters: parameters_of(&setup.variant),
            tables: tables_of(&setup.variant),
            friends: named_players.filter(|&player| *player != shared.player).cloned().collect(),
            setup,
            seed,
            marked: 0,
            fault: None,
        }
    }

    fn kind(&self) -> Kind {
        self.setup.variant.kind()
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::WhoStarts, Row::Opponent, Row::Preset];
        if let Some(tables) = &self.tables {
            rows.push(Row::TableCount);
            rows.extend((0..tables.chosen.len()).map(Row::Table));
        }
        rows.extend((0..self.parameters.len()).map(Row::Parameter));
        rows.push(Row::Board);
        rows
    }

    fn marked_row(&self) -> Row {
        self.rows()[self.marked]
    }

    fn preset(&self) -> Option<&'static Preset> {
        preset_of(&self.setup.variant)
    }

    /// Goes to the marked row's next value, or to the one before.
    fn change(&mut self, step: isize) {
        match self.marked_row() {
            Row::WhoStarts => self.setup.first = cycled(First::ALL, &self.setup.first, step),
            Row::Opponent => self.change_opponent(step),
            Row::Preset => self.change_preset(step),
            Row::TableCount => self.change_tables(|tables| tables.change_count(step)),
            Row::Table(table) => self.change_tables(|tables| tables.change_table(table, step)),
            Row::Parameter(index) => {
                self.parameters[index].cycle(step);
                self.on_edit();
            }
            Row::Board => self.change_board(step),
        }
    }

    fn change_board(&mut self, step: isize) {
        self.setup.fresh = match self.setup.fresh {
            Fresh::Never => Fresh::Always,
            Fresh::AfterFirstGame if step > 0 => Fresh::Always,
            Fresh::AfterFirstGame | Fresh::Always => Fresh::Never,
        };
        self.suggests_fresh = false;
        self.preview = self.setup.first_board(self.seed);
    }

    fn change_opponent(&mut self, step: isize) {
        let difficulty = self.setup.difficulty;
        let computer = |&level| Opponent { mode: Mode::Solo, difficulty: level, name: None };
        let person = |name| Opponent { mode: Mode::TwoPlayer, difficulty, name };
        let mut opponents: Vec<Opponent> = Difficulty::ALL.iter().map(computer).collect();
        opponents.push(person(None));
        opponents.extend(self.friends.iter().map(|friend| person(Some(friend.clone()))));
        opponents.push(Opponent { mode: Mode::Watch, difficulty, name: None });

        let present = Opponent { mode: self.setup.mode, difficulty, name: self.setup.names[1].clone() };
        let chosen = cycled(&opponents, &present, step);
        self.setup.mode = chosen.mode;
        self.setup.difficulty = chosen.difficulty;
        self.setup.names[1] = chosen.name;
    }

    fn change_preset(&mut self, step: isize) {
        let present = &self.setup.variant;
        let mut variants: Vec<&Variant> = presets(self.kind()).iter().map(|preset| &preset.variant).collect();
        if !variants.contains(&present) {
            variants.push(present);
        }
        let chosen = cycled(&variants, &present, step).clone();
        self.parameters = parameters_of(&chosen);
        self.adopt(chosen);
    }

    /// The tables are one parameter, so a change to them is written to its field as if it had been typed.
    fn change_tables(&mut self, change: impl FnOnce(&mut Tables)) {
        let Some(tables) = &mut self.tables else { return };
        change(tables);
        for parameter in &mut self.parameters {
            if matches!(parameter.setting.stored, Stored::Tables(_)) {
                parameter.set(&tables.text());
            }
        }
        self.on_edit();
    }

    /// Makes this the variant that is previewed, and that Enter starts.
    fn adopt(&mut self, variant: Variant) {
        let row = self.marked_row();
        if self.suggests_fresh {
            self.setup.fresh = Fresh::usual_for(&variant);
        }
        self.tables = tables_of(&variant);
        self.setup.variant = variant;
        self.preview = self.setup.first_board(self.seed);
        self.fault = None;
        // A table may have come or gone above the marked row.
        self.marked = self.rows().iter().position(|&other| other == row).unwrap_or(0);
    }
}

/// The game's parameters that have a row. They are those that the settings file can also hold.
fn parameters_of(variant: &Variant) -> Vec<EditedParameter> {
    let values = variant.values();
    let with_value = |(name, setting)| EditedParameter::new(name, setting, values.get(name).unwrap_or_default());
    variant.kind().settings().map(with_value).collect()
}

/// The tables, if one of the game's parameters is a list of them. `offered` is what each table can be changed to.
fn tables_of(variant: &Variant) -> Option<Tables> {
    variant.kind().settings().find_map(|(name, setting)| match setting.stored {
        Stored::Tables(offered) => Some(Tables::new(variant.values().get(name)?, offered)),
        _ => None,
    })
}

impl Screen for SetupScreen {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        let mut bindings = vec![Binding::new([Action::Choose], "play", "start the game"), Binding::rows("mark a row")];
        if !self.is_typing() {
            bindings.push(Binding::new([Action::Left, Action::Right], "change", "change its value"));
        }
        bindings
    }

    fn help(&self) -> Note {
        Note::on_playing(self.kind())
    }

    fn draw(&self, [header, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, [header, body], buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Choose if self.fault.is_none() => {
                let round = ask.new_round(self.setup.clone(), Some(self.seed));
                // This screen closes first, so that leaving the game leads to the menu.
                ask.request(Request::BackToMenu);
                ask.open(GameScreen::new(round, shared));
            }
            Action::Left | Action::Right => self.change(action.step()),
            _ => self.marked = moved_row(self.marked, self.rows().len(), action),
        }
    }

    fn click(&mut self, target: Target, _: &Shared, _: &mut Requests) {
        match target {
            Target::Row(row) if row == self.marked => self.change(1),
            Target::Row(row) if row < self.rows().len() => self.marked = row,
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.marked_row(), Row::Parameter(index) if self.parameters[index].is_typed())
    }

    fn field(&mut self) -> Option<&mut Field> {
        match self.marked_row() {
            Row::Parameter(index) if self.parameters[index].is_typed() => Some(&mut self.parameters[index].field),
            _ => None,
        }
    }

    /// Checks the parameters as they now stand.
    fn on_edit(&mut self) {
        let mut values = Values::default();
        for parameter in &self.parameters {
            values.set(parameter.name, parameter.field.text());
        }
        match Variant::from_values(self.kind(), values) {
            Ok(variant) => self.adopt(variant),
            Err(error) => self.fault = Some(error.why),
        }
    }
}
