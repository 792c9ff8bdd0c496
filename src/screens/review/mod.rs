//! A game stepped through, move by move.

mod draw;
mod graph;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Note, Screen, game::GameScreen, help_on, page::Page, pane::Message, requests::Requests, shared::Shared};
use crate::{
    play::{
        review::{Judgement, Slip, judge, standing},
        round::{Mode, Round},
    },
    rules::Move,
    text::counted,
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding},
    },
};

pub(crate) struct Review {
    /// Its history stands just before the move under review.
    pub(crate) round: Round,
    pub(crate) judged: Vec<Judgement>,
    moves: Vec<Move>,
    pub(crate) shows_answer: bool,
}

impl Review {
    pub(crate) fn new(round: &Round) -> Self {
        let history = round.history.up_to(round.history.at());
        let (judged, moves) = (judge(&history), history.played().map(|(_, chosen)| chosen).collect());
        let mut review = Self { round: Round { history, ..round.clone() }, judged, moves, shows_answer: false };
        let threw_a_win = review.own_slips().find(|&at| review.judged[at].slip() == Some(Slip::ThrewAwayWin));
        let first = threw_a_win.or(review.own_slips().next());
        review.go_to(first.unwrap_or(0));
        review
    }

    pub(crate) fn at(&self) -> usize {
        self.round.history.at()
    }

    fn go_to(&mut self, at: usize) {
        self.round.history.seek(at.min(self.moves.len() - 1));
        self.shows_answer = false;
    }

    fn slips(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.judged.len()).filter(|&at| self.judged[at].slip().is_some())
    }

    fn own_slips(&self) -> impl Iterator<Item = usize> {
        self.slips().filter(|&at| self.round.setup.mode != Mode::Solo || self.judged[at].mover == self.round.you)
    }

    /// The move played, or the answer once it is asked for.
    pub(crate) fn marked(&self) -> Option<Move> {
        if self.shows_answer { self.round.hint() } else { Some(self.moves[self.at()]) }
    }

    pub(crate) fn summary(&self) -> String {
        let (round, slips) = (&self.round, self.own_slips().count());
        let start = match (standing(round.history.start(), round.you), round.setup.mode) {
            (0, _) => "Level from the start".into(),
            (..0, Mode::Solo) => "Lost from the start".into(),
            (_, Mode::Solo) => "Winnable at the start".into(),
            (value, _) => {
                format!("{} had it from the start", round.name(if value > 0 { round.you } else { round.you.other() }))
            }
        };
        let whose = if round.setup.mode == Mode::Solo { " by you" } else { "" };
        format!("{start}; {}{whose}.", if slips == 0 { "no slips".into() } else { counted(slips, "slip") })
    }

    pub(crate) fn headline(&self) -> String {
        format!(
            "Move {} of {}: {}",
            self.at() + 1,
            self.moves.len(),
            self.round.told((self.round.game(), self.moves[self.at()]))
        )
    }

    pub(crate) fn comment(&self) -> Message {
        let (judged, game) = (self.judged[self.at()], self.round.game());
        match (judged.slip(), self.marked()) {
            (_, Some(best)) if self.shows_answer && judged.mattered => {
                Message::Good(format!("Best: {}, which {}.", game.to_do(best), game.verdict(judged.best)))
            }
            (Some(Slip::ThrewAwayWin), _) => Message::Bad("✗ That threw away a win.".into()),
            (Some(Slip::ThrewAwayTie), _) => Message::Bad("✗ That threw away a tie.".into()),
            (Some(Slip::Cost(cost)), _) => Message::Bad(format!("? That gave up {} of the margin.", game.margin(cost))),
            (None, _) if judged.mattered => Message::Good("✓ A best move.".into()),
            (None, _) if judged.best < 0 => Message::Plain("Every move loses here.".into()),
            (None, _) => Message::Plain("Every move is as good here.".into()),
        }
    }
}

impl Screen for Review {
    fn bindings(&self, _: &Shared) -> Vec<Binding> {
        vec![
            Binding::new([Action::Left, Action::Right], "step", "the move before or after")
                .also([Action::Home, Action::End]),
            Binding::new([Action::Choose], "retry", "play on from here yourself"),
            Binding::new([Action::Answer], "answer", "show a best move, and why").also([Action::Hint, Action::Coach]),
            Binding::new([Action::Up, Action::Down], "slips", "the slip before or after"),
            Binding::new([Action::Explain], "", "the explanation and its lesson, in full"),
            Binding::new([Action::Review], "", "go back to the game"),
        ]
    }

    fn help(&self) -> Note {
        help_on("review")
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let at = self.at();
        let target = match action {
            Action::Left | Action::Right => at.checked_add_signed(action.step()),
            Action::Home => Some(0),
            Action::End => Some(usize::MAX),
            Action::Up => self.slips().rfind(|&slip| slip < at),
            Action::Down => self.slips().find(|&slip| slip > at),
            _ => None,
        };
        target.into_iter().for_each(|target| self.go_to(target));
        match action {
            Action::Choose => {
                let game = GameScreen::retry(&self.round, at, shared);
                ask.open(game);
            }
            Action::Answer | Action::Hint | Action::Coach => self.shows_answer = !self.shows_answer,
            Action::Explain => ask.open(Page::coach(&self.round)),
            Action::Review => ask.close(),
            _ => {}
        }
    }

    fn click(&mut self, target: Target, _: &Shared, _: &mut Requests) {
        if let Target::Row(at) = target {
            self.go_to(at);
        }
    }
}
