//! The screen on which the Tower is climbed. On each floor the player chooses a seat, plays, and sees the result.

mod draw;
mod ending;
mod keys;
mod masonry;
mod summary;
mod summit;

use std::{sync::LazyLock, time::Duration};

use ending::TowerEnding;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Link, Note, Screen, help_on,
    page::{Page, Part},
    pane::{Chosen, Message, Motion, Notebook, Pane, opponent::Character},
    requests::{Request, Requests},
    review::Review,
    shared::Shared,
};
use crate::{
    math::dice::Seed,
    play::{
        catalog::built_in_list,
        round::Round,
        tower::{Climb, Floor},
    },
    rules::{Move, Seat},
    ui::{
        Ui,
        drawn::Target,
        keys::{Action, Binding, Stakes},
    },
};

/// There is one for each floor, from the ground up.
static OPPONENTS: LazyLock<Vec<Character>> =
    LazyLock::new(|| built_in_list(include_str!("../../../assets/tower/opponents.toml")));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The player is choosing who starts. No seat is marked at first, so that a stray Enter costs nothing.
    Choosing(Option<Seat>),
    Playing,
    /// The floor's game is over, and its result is shown.
    Finished,
}

pub(crate) struct TowerScreen {
    climb: Climb,
    /// The floor in view. The climb has already moved on while a floor's result is shown.
    floor: Floor,
    /// The game in view. Until a seat is chosen, it only shows the start.
    round: Round,
    phase: Phase,
    pane: Pane,
    notebook: Notebook,
    message: Option<Message>,
    opponent_due: Option<Duration>,
    /// Whether the screen is asking if the climb really is to be given up.
    is_giving_up: bool,
}

impl TowerScreen {
    /// Goes on with an unfinished climb, or begins a new one.
    pub(crate) fn open(seed: Option<Seed>, shared: &Shared, ask: &mut Requests) {
        let climb = Climb::resume_or_begin(seed, &shared.progress.tower, shared.clock.today, ask.seed());
        ask.open(Self::at_present_floor(climb, shared));
        ask.request(Request::ReadScores);
    }

    fn at_present_floor(climb: Climb, shared: &Shared) -> Self {
        let floor = climb.floor().clone();
        let mut notebook = Notebook::new(&floor.start, climb.notes.clone());
        if floor.start.kind().has_workshop() || !climb.notes.is_empty() {
            notebook.show();
        }
        let mut screen = Self {
            round: against(opponent_on(&floor), climb.game_from(Seat::First)),
            climb,
            floor,
            phase: Phase::Choosing(None),
            pane: Pane::default(),
            notebook,
            message: None,
            opponent_due: None,
            is_giving_up: false,
        };
        screen.follow_climb(shared);
        screen
    }

    #[cfg(test)]
    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    fn opponent(&self) -> &'static Character {
        opponent_on(&self.floor)
    }

    /// Shows the floor's game as the climb has it, if it has begun, and sets the time of the opponent's move.
    fn follow_climb(&mut self, shared: &Shared) {
        let Some(round) = self.climb.games().get(self.floor.number - 1) else { return };
        self.round = against(self.opponent(), round.clone());
        self.phase = if round.is_over() { Phase::Finished } else { Phase::Playing };
        self.pane.begin_turn(round.game());
        self.notebook.follow(round);
        self.opponent_due = round.awaits_computer().then(|| shared.clock.now + shared.pause());
    }

    fn save(&self, shared: &Shared, ask: &mut Requests) {
        for change in self.climb.changes(shared.clock.today) {
            ask.record(change);
        }
    }

    fn save_notes(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.phase != Phase::Finished && self.climb.notes != *self.notebook.notes() {
            self.climb.notes = self.notebook.notes().clone();
            self.save(shared, ask);
        }
    }

    fn choose_seat(&mut self, seat: Seat, shared: &Shared, ask: &mut Requests) {
        self.message = self.climb.choose_seat(seat).err().map(Message::from);
        self.save(shared, ask);
        self.follow_climb(shared);
    }

    fn act_while_choosing(&mut self, marked: Option<Seat>, action: Action, shared: &Shared, ask: &mut Requests) {
        match (action, marked) {
            (Action::Left, _) => self.phase = Phase::Choosing(Some(Seat::First)),
            (Action::Right, _) => self.phase = Phase::Choosing(Some(Seat::Second)),
            (Action::Choose, Some(seat)) => self.choose_seat(seat, shared, ask),
            (Action::Choose, None) => self.message = Some(Message::Plain("Use the arrows to choose:".into())),
            _ => _ = self.pane.act(action, &self.floor.start),
        }
    }

    fn player_moves(&mut self, chosen: Chosen, shared: &Shared, ask: &mut Requests) {
        match chosen {
            Err(why) => self.message = Some(why.into()),
            Ok(chosen) if self.round.awaits_human() => self.play(chosen, shared, ask),
            Ok(_) => {}
        }
    }

    fn play(&mut self, chosen: Move, shared: &Shared, ask: &mut Requests) {
        if let Err(why) = self.climb.play(chosen) {
            self.message = Some(why.into());
            return;
        }
        self.message = None;
        self.save(shared, ask);
        self.follow_climb(shared);
        self.pane.motion = Motion::after_move(&self.round, shared);
    }

    /// Goes up to the next floor, or to the end of the climb.
    fn go_on(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.climb.is_over() {
            ask.close();
            ask.open(TowerEnding::new(self.climb.clone(), shared));
        } else {
            *self = Self::at_present_floor(self.climb.clone(), shared);
        }
    }

    fn give_up(&mut self, shared: &Shared, ask: &mut Requests) {
        self.climb.give_up();
        self.save(shared, ask);
        self.go_on(shared, ask);
    }
}

fn opponent_on(floor: &Floor) -> &'static Character {
    &OPPONENTS[floor.number - 1]
}

/// Gives the computer a character's name.
fn against(opponent: &Character, mut round: Round) -> Round {
    round.setup.names[1] = opponent.name.parse().ok();
    round
}

/// A page with a result to share.
fn page_to_share(text: &str) -> Page {
    let about = Part::Text("To share, with no spoilers. Hold Shift to select it with the mouse.".into());
    Page::new("Share", vec![about, Part::Verbatim(text.into())])
}

impl Screen for TowerScreen {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        keys::bindings(self, shared)
    }

    /// The help on this floor's game comes first, since that is what a player is most likely to need.
    fn link(&self, shared: &Shared) -> Option<Link> {
        let link = Link::to(&self.climb.command());
        Some(Link { text: shared.progress.tower.result_of(shared.clock.today).unwrap_or_default(), ..link })
    }

    fn help(&self) -> Note {
        let tower = help_on("tower");
        let game = &self.floor.start;
        let text =
            format!("{}. {}\n\n{}\n\n{}", game.layout(), game.rules(), game.kind().phrases.how_to_play, tower.text);
        Note { text, ..tower }
    }

    fn draw(&self, areas: [Rect; 2], buf: &mut Buffer, ui: &Ui, _: &Shared) {
        draw::draw(self, areas, buf, ui);
    }

    fn update(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        if self.is_giving_up {
            self.is_giving_up = false;
            if action == Action::Confirm {
                self.give_up(shared, ask);
            }
            return;
        }
        if self.notebook.act(action) {
            return self.save_notes(shared, ask);
        }
        self.message = None;
        match (self.phase, action) {
            (_, Action::NewGame) => self.is_giving_up = true,
            (_, Action::Command) => {
                if let Some(text) = shared.progress.tower.result_of(shared.clock.today) {
                    ask.open(page_to_share(&text));
                }
            }
            (Phase::Choosing(marked), _) => self.act_while_choosing(marked, action, shared, ask),
            (Phase::Playing, _) => {
                if let Some(chosen) = self.pane.act(action, self.round.game()) {
                    self.player_moves(chosen, shared, ask);
                }
            }
            (Phase::Finished, Action::Review) => ask.open(Review::new(&self.round)),
            (Phase::Finished, _) => self.go_on(shared, ask),
        }
    }

    fn stakes(&self) -> Stakes {
        match self.phase {
            _ if self.notebook.has_focus() => Stakes::None,
            Phase::Playing if self.round.history.at() > 0 => Stakes::Move,
            _ => Stakes::NewQuestion,
        }
    }

    fn click(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        if self.is_giving_up {
            return;
        }
        if self.notebook.click(&target) {
            return self.save_notes(shared, ask);
        }
        match (self.phase, target) {
            (Phase::Choosing(_), Target::Row(0)) => self.choose_seat(Seat::First, shared, ask),
            (Phase::Choosing(_), Target::Row(_)) => self.choose_seat(Seat::Second, shared, ask),
            (Phase::Playing, target) => {
                if let Some(chosen) = self.pane.click(target, self.round.game()) {
                    self.player_moves(chosen, shared, ask);
                }
            }
            _ => {}
        }
    }

    fn hover(&mut self, target: Target) {
        if self.phase == Phase::Playing {
            self.pane.hover(target, self.round.game());
        }
    }

    fn stop_animation(&mut self) {
        self.pane.motion = Motion::default();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        [self.opponent_due, self.pane.motion.deadline(now)].into_iter().flatten().min()
    }

    fn tick(&mut self, shared: &Shared, ask: &mut Requests) {
        if self.opponent_due.take_if(|due| *due <= shared.clock.now).is_some()
            && let Some(chosen) = self.climb.opponents_move()
        {
            self.play(chosen, shared, ask);
        }
    }
}
