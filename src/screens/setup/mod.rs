//! Before a game: the variant, who starts and the opponent, with an editor that checks as you type.

pub(crate) mod draw;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Screen,
    canvas::Canvas,
    game::GameScreen,
    help_on, moved_row,
    requests::{Request, Requests},
    shared::Shared,
};
use crate::{
    games::{
        coins::{
            Money, {self},
        },
        nim,
    },
    math::{dice::Seed, number},
    play::{
        any::Kind,
        catalog::{Note, PRESETS, Preset},
        opponent::Difficulty,
        round::{First, MatchSetup, Mode},
        variant::{Recipe, Variant},
    },
    text::{Refusal, cycled, joined},
    ui::{
        Ui,
        drawn::Target,
        field::Field,
        keys::{Action, Binding},
    },
};

const LONGEST_ENTRY: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    First,
    Opponent,
    Preset,
    /// The heaps, or the line.
    Pieces,
    Takes,
    /// Misère, or shuffling.
    Twist,
}

pub(crate) struct SetupScreen {
    /// Its variant is the last that was valid.
    pub(crate) setup: MatchSetup,
    /// Chosen now, so that the preview is the game that will be played.
    pub(crate) seed: Seed,
    pub(crate) row: usize,
    pub(crate) pieces: Field,
    pub(crate) takes: Field,
    pub(crate) twist: bool,
    pub(crate) fault: Option<Refusal>,
}

impl SetupScreen {
    pub(crate) fn new(setup: MatchSetup, seed: Seed) -> Self {
        let (pieces, takes, twist) = match setup.variant.recipe() {
            Recipe::Nim { heaps, take, misere } => (joined(heaps, ","), take.to_string(), *misere),
            Recipe::Coins { line, shuffle } => (Money::line(line), String::new(), *shuffle),
            Recipe::RandomCoins { count } => (format!("random {count}"), String::new(), true),
        };
        let [pieces, takes] = [pieces, takes].map(|text| Field::new(text, LONGEST_ENTRY));
        Self { setup: MatchSetup { stage: None, ..setup }, seed, row: 0, pieces, takes, twist, fault: None }
    }

    pub(crate) fn rows(&self) -> &'static [Row] {
        match self.setup.variant.kind() {
            Kind::Nim => &[Row::First, Row::Opponent, Row::Preset, Row::Pieces, Row::Takes, Row::Twist],
            Kind::Coins => &[Row::First, Row::Opponent, Row::Preset, Row::Pieces, Row::Twist],
        }
    }

    pub(crate) fn preset(&self) -> Option<&'static Preset> {
        PRESETS.iter().find(|preset| preset.variant == self.setup.variant)
    }

    fn typed(&self) -> Result<Variant, Refusal> {
        let pieces = self.pieces.text().trim().to_lowercase();
        Variant::try_from(match (self.setup.variant.kind(), pieces.strip_prefix("random")) {
            (Kind::Nim, _) => {
                Recipe::Nim { heaps: nim::parse_heaps(&pieces)?, take: self.takes.text().parse()?, misere: self.twist }
            }
            (Kind::Coins, Some(count)) => {
                Recipe::RandomCoins { count: number::within(count, 0..=u32::MAX.into())? as usize }
            }
            (Kind::Coins, None) => Recipe::Coins { line: coins::parse_line(self.pieces.text())?, shuffle: self.twist },
        })
    }

    fn change(&mut self, step: isize) {
        let (row, setup) = (self.rows()[self.row], &mut self.setup);
        match row {
            Row::First => setup.first = cycled(First::ALL, &setup.first, step),
            Row::Opponent => {
                let levels = Difficulty::ALL.iter().map(|&difficulty| (Mode::Solo, difficulty));
                let mut opponents: Vec<_> = levels.collect();
                opponents.extend([(Mode::TwoPlayer, setup.difficulty), (Mode::Watch, setup.difficulty)]);
                (setup.mode, setup.difficulty) = cycled(&opponents, &(setup.mode, setup.difficulty), step);
            }
            Row::Preset => {
                let presets = PRESETS
                    .iter()
                    .map(|preset| &preset.variant)
                    .filter(|variant| variant.kind() == setup.variant.kind());
                let mut variants: Vec<&Variant> = presets.collect();
                if !variants.contains(&&setup.variant) {
                    variants.push(&setup.variant);
                }
                let variant = cycled(&variants, &&setup.variant, step).clone();
                *self = Self { row: self.row, ..Self::new(MatchSetup { variant, ..self.setup.clone() }, self.seed) };
            }
            Row::Twist => {
                self.twist = !self.twist;
                self.edited();
            }
            Row::Pieces | Row::Takes => {}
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

    fn help(&self) -> &'static Note {
        help_on(self.setup.variant.kind().word())
    }

    fn draw(&self, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
        let canvas = &mut Canvas::new(buf, ui, shared);
        draw::setup(canvas, self, top, body);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Choose if self.fault.is_none() => {
                let table = GameScreen::new(ask.new_round(self.setup.clone(), Some(self.seed)), shared);
                ask.request(Request::BackToMenu);
                ask.open(table);
            }
            Action::Left | Action::Right => self.change(action.step()),
            _ => self.row = moved_row(self.row, self.rows().len(), action),
        }
    }

    fn click(&mut self, target: Target, _: &Shared, _: &mut Requests) {
        match target {
            Target::Row(row) if row == self.row => self.change(1),
            Target::Row(row) if row < self.rows().len() => self.row = row,
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.rows()[self.row], Row::Pieces | Row::Takes)
    }

    fn field(&mut self) -> Option<&mut Field> {
        match self.rows()[self.row] {
            Row::Pieces => Some(&mut self.pieces),
            Row::Takes => Some(&mut self.takes),
            _ => None,
        }
    }

    fn edited(&mut self) {
        self.fault = self.typed().map(|variant| self.setup.variant = variant).err();
    }
}
