//! Before a game: the variant, who starts and the opponent, with an editor that checks as you type.

mod draw;

use ratatui::{buffer::Buffer, layout::Rect};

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
        catalog::{Preset, presets},
        opponent::Difficulty,
        player::Player,
        round::{First, MatchSetup, Mode},
    },
    rules::{Kind, Position, Setting, Stored, Values, Variant},
    text::{Refusal, cycled},
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding},
    },
};

const LONGEST_ENTRY: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    First,
    Opponent,
    Preset,
    /// One of the game's own, by its place among them.
    Parameter(usize),
}

const COMMON_ROWS: [Row; 3] = [Row::First, Row::Opponent, Row::Preset];

/// One of the game's parameters. A switch or a choice keeps its word in its field, which is never typed in.
struct Editable {
    name: &'static str,
    setting: Setting,
    field: Field,
}

impl Editable {
    fn is_typed(&self) -> bool {
        !matches!(self.setting.stored, Stored::Switch { .. } | Stored::Choice(_))
    }

    fn is_on(&self) -> bool {
        self.field.text() == "true"
    }
}

pub(crate) struct SetupScreen {
    /// Its variant is the last that was valid.
    setup: MatchSetup,
    /// Chosen now, so that the preview is the game that will be played.
    seed: Seed,
    preview: Position,
    marked: usize,
    parameters: Vec<Editable>,
    /// Those who could be the second of two players.
    others: Vec<Player>,
    fault: Option<Refusal>,
}

impl SetupScreen {
    pub(crate) fn new(mut setup: MatchSetup, seed: Seed, shared: &Shared) -> Self {
        setup.names[0] = shared.player.named().cloned();
        let others = shared.players.iter().filter_map(Player::named).filter(|&player| *player != shared.player);
        Self::offering(setup, seed, others.cloned().collect())
    }

    fn offering(setup: MatchSetup, seed: Seed, others: Vec<Player>) -> Self {
        let values = setup.variant.values();
        let editable = |(name, setting)| Editable {
            name,
            setting,
            field: Field::new(values.get(name).unwrap_or_default(), LONGEST_ENTRY),
        };
        let (parameters, preview) = (setup.variant.kind().settings().map(editable).collect(), setup.variant.deal(seed));
        Self { setup: MatchSetup { stage: None, ..setup }, seed, preview, marked: 0, parameters, others, fault: None }
    }

    fn kind(&self) -> Kind {
        self.setup.variant.kind()
    }

    fn rows(&self) -> Vec<Row> {
        COMMON_ROWS.into_iter().chain((0..self.parameters.len()).map(Row::Parameter)).collect()
    }

    fn preset(&self) -> Option<&'static Preset> {
        presets(self.kind()).iter().find(|preset| preset.variant == self.setup.variant)
    }

    fn change(&mut self, step: isize) {
        let (row, setup) = (self.rows()[self.marked], &mut self.setup);
        match row {
            Row::First => setup.first = cycled(First::ALL, &setup.first, step),
            Row::Opponent => {
                let mut opponents: Vec<_> =
                    Difficulty::ALL.iter().map(|&difficulty| (Mode::Solo, difficulty, None)).collect();
                let friends = [None].into_iter().chain(self.others.iter().cloned().map(Some));
                opponents.extend(friends.map(|name| (Mode::TwoPlayer, setup.difficulty, name)).chain([(
                    Mode::Watch,
                    setup.difficulty,
                    None,
                )]));
                let present = (setup.mode, setup.difficulty, setup.names[1].clone());
                (setup.mode, setup.difficulty, setup.names[1]) = cycled(&opponents, &present, step);
            }
            Row::Preset => {
                let mut variants: Vec<&Variant> =
                    presets(setup.variant.kind()).iter().map(|preset| &preset.variant).collect();
                if !variants.contains(&&setup.variant) {
                    variants.push(&setup.variant);
                }
                let variant = cycled(&variants, &&setup.variant, step).clone();
                *self = Self {
                    marked: self.marked,
                    ..Self::offering(MatchSetup { variant, ..self.setup.clone() }, self.seed, self.others.clone())
                };
            }
            Row::Parameter(index) if !self.parameters[index].is_typed() => {
                let Editable { setting, field, .. } = &mut self.parameters[index];
                let words = if let Stored::Choice(words) = setting.stored { words } else { &["true", "false"] };
                *field = Field::new(cycled(words, &field.text(), step).to_string(), LONGEST_ENTRY);
                self.edited();
            }
            Row::Parameter(_) => {}
        }
    }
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

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Choose if self.fault.is_none() => {
                let game = GameScreen::new(ask.new_round(self.setup.clone(), Some(self.seed)), shared);
                ask.request(Request::BackToMenu);
                ask.open(game);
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
        matches!(self.rows()[self.marked], Row::Parameter(index) if self.parameters[index].is_typed())
    }

    fn field(&mut self) -> Option<&mut Field> {
        let Row::Parameter(index) = self.rows()[self.marked] else { return None };
        Some(&mut self.parameters[index]).filter(|parameter| parameter.is_typed()).map(|parameter| &mut parameter.field)
    }

    fn edited(&mut self) {
        let mut values = Values::default();
        self.parameters.iter().for_each(|parameter| values.set(parameter.name, parameter.field.text()));
        match Variant::from_values(self.kind(), values) {
            Ok(variant) => (self.preview, self.setup.variant, self.fault) = (variant.deal(self.seed), variant, None),
            Err(error) => self.fault = Some(error.why),
        }
    }
}
