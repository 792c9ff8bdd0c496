//! The review screen, which steps through a game and judges each move. A slip is a move that was not a best one.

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
    /// The game, wound back to just before the move under review.
    round: Round,
    moves: Vec<Move>,
    /// There is one judgement for each move.
    judgements: Vec<Judgement>,
    /// Whether the player has asked to see a best move in place of the one that was played.
    shows_answer: bool,
}

impl Review {
    /// Opens at the player's first slip that threw away a win, or else at their first slip, or else at the start.
    pub(crate) fn new(round: &Round) -> Self {
        // Moves that have been undone are left out.
        let history = round.history.up_to(round.history.at());
        let judgements = judge(&history);
        let moves = history.played().map(|(_, chosen)| chosen).collect();
        let round = Round { history, ..round.clone() };
        let mut review = Self { round, moves, judgements, shows_answer: false };

        let first_lost_win = review.own_slips().find(|&at| review.judgements[at].slip() == Some(Slip::ThrewAwayWin));
        let first_slip = review.own_slips().next();
        review.go_to(first_lost_win.or(first_slip).unwrap_or(0));
        review
    }

    /// The index of the move under review.
    fn at(&self) -> usize {
        self.round.history.at()
    }

    fn go_to(&mut self, at: usize) {
        self.round.history.seek(at.min(self.moves.len() - 1));
        self.shows_answer = false;
    }

    /// The index of the move that a key leads to, if it leads to one.
    fn destination(&self, action: Action) -> Option<usize> {
        let at = self.at();
        match action {
            Action::Left => at.checked_sub(1),
            Action::Right => Some(at + 1),
            Action::Home => Some(0),
            Action::End => Some(self.moves.len() - 1),
            Action::Up => self.slips().rfind(|&slip| slip < at),
            Action::Down => self.slips().find(|&slip| slip > at),
            _ => None,
        }
    }

    fn slips(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.judgements.len()).filter(|&at| self.judgements[at].slip().is_some())
    }

    /// The player's slips in a game against the computer, and both sides' slips in any other game.
    fn own_slips(&self) -> impl Iterator<Item = usize> {
        self.slips().filter(|&at| !self.is_solo() || self.judgements[at].mover == self.round.you)
    }

    fn is_solo(&self) -> bool {
        self.round.setup.mode == Mode::Solo
    }

    /// The move that was played, or a best move once the player has asked for one.
    fn marked(&self) -> Option<Move> {
        if self.shows_answer { self.round.hint() } else { Some(self.moves[self.at()]) }
    }

    /// A sentence on the whole game: `Winnable at the start; 2 slips by you.`
    fn summary(&self) -> String {
        let slips = match self.own_slips().count() {
            0 => "no slips".into(),
            count => counted(count, "slip"),
        };
        let whose = if self.is_solo() { " by you" } else { "" };
        format!("{}; {slips}{whose}.", self.summary_of_start())
    }

    fn summary_of_start(&self) -> String {
        let round = &self.round;
        match standing(round.history.start(), round.you) {
            0 => "Level from the start".into(),
            1.. if self.is_solo() => "Winnable at the start".into(),
            ..0 if self.is_solo() => "Lost from the start".into(),
            1.. => format!("{} had it from the start", round.name(round.you)),
            ..0 => format!("{} had it from the start", round.name(round.you.other())),
        }
    }

    fn headline(&self) -> String {
        let played = self.round.describe_move((self.round.game(), self.moves[self.at()]));
        format!("Move {} of {}: {played}", self.at() + 1, self.moves.len())
    }

    /// The judgement on the move under review, or the answer once the player has asked for it.
    fn comment(&self) -> Message {
        let judgement = self.judgements[self.at()];
        let game = self.round.game();
        if self.shows_answer
            && judgement.mattered
            && let Some(best) = self.marked()
        {
            return Message::Good(format!("Best: {}, which {}.", game.to_do(best), game.verdict(judgement.best)));
        }
        match judgement.slip() {
            Some(Slip::ThrewAwayWin) => Message::Bad("✗ That threw away a win.".into()),
            Some(Slip::ThrewAwayTie) => Message::Bad("✗ That threw away a tie.".into()),
            Some(Slip::Cost(cost)) => Message::Bad(format!("? That gave up {} of the margin.", game.margin(cost))),
            None if judgement.mattered => Message::Good("✓ A best move.".into()),
            None if judgement.best < 0 => Message::Plain("Every move loses here.".into()),
            None => Message::Plain("Every move is as good here.".into()),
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
        match action {
            Action::Choose => ask.open(GameScreen::retry(&self.round, self.at(), shared)),
            Action::Answer | Action::Hint | Action::Coach => self.shows_answer = !self.shows_answer,
            Action::Explain => ask.open(Page::coach(&self.round)),
            Action::Review => ask.close(),
            _ => {
                if let Some(at) = self.destination(action) {
                    self.go_to(at);
                }
            }
        }
    }

    fn click(&mut self, target: Target, _: &Shared, _: &mut Requests) {
        if let Target::Row(at) = target {
            self.go_to(at);
        }
    }
}
