//! One attempt at a tower: the games played so far, and the lives and the score that follow from them.

use jiff::civil::Date;

use super::{
    ClimbChange, FLOORS, Floor, TowerRecord, Verdict,
    floors::{PLANS, floors},
    record::{DailyResult, SavedClimb, SavedGame},
};
use crate::{
    math::dice::{Purpose, Seed},
    play::{
        history::History,
        notes::Notes,
        progress::Change,
        puzzle::seed_of,
        round::Round,
        scores::{Run, RunScore},
    },
    rules::{Move, Seat},
    text::{Refusal, counted, refuse},
};

pub(crate) const LIVES: usize = 3;
/// What each life that is left at the top is worth.
const POINTS_PER_LIFE: u32 = 200;

#[derive(Clone, Debug)]
pub(crate) struct Climb {
    /// Tells this climb from every other, even one of the same tower.
    pub(crate) id: Seed,
    pub(crate) seed: Seed,
    /// The date whose tower this is, if it is the player's first try at that.
    pub(crate) daily: Option<Date>,
    pub(crate) floors: Vec<Floor>,
    /// A game for each floor on which the player has chosen a seat. Only the last can be unfinished.
    games: Vec<Round>,
    /// A verdict for each finished game.
    verdicts: Vec<Verdict>,
    /// The pencil marks on the present floor.
    pub(crate) notes: Notes,
    has_given_up: bool,
}

impl Climb {
    /// Goes on with the latest unfinished climb, of the wanted tower if there is one. Otherwise it begins a new climb.
    pub(crate) fn resume_or_begin(wanted: Option<Seed>, record: &TowerRecord, today: Date, id: Seed) -> Self {
        match record.unfinished(wanted).map(Self::restore) {
            Some(climb) if !climb.is_over() => climb,
            _ => Self::begin(wanted, record, today, id),
        }
    }

    /// Unless a tower is wanted, the first climb of a day is that day's tower, and later ones are random.
    pub(crate) fn begin(wanted: Option<Seed>, record: &TowerRecord, today: Date, id: Seed) -> Self {
        let is_first_today = record.result_of(today).is_none();
        let seed = match wanted {
            Some(seed) => seed,
            None if is_first_today => seed_of(today),
            None => id.dice(Purpose::Series).short_seed(),
        };
        let daily = (is_first_today && seed == seed_of(today)).then_some(today);
        Self::new(id, seed, daily)
    }

    fn new(id: Seed, seed: Seed, daily: Option<Date>) -> Self {
        Self {
            id,
            seed,
            daily,
            floors: floors(seed),
            games: Vec::new(),
            verdicts: Vec::new(),
            notes: Notes::default(),
            has_given_up: false,
        }
    }

    /// Replays a saved climb, as far as its moves are legal.
    fn restore(saved: &SavedClimb) -> Self {
        let mut climb = Self::new(saved.id, saved.seed, saved.daily);
        for game in &saved.games {
            if climb.replay(game).is_err() {
                break;
            }
        }
        climb.notes = saved.notes.clone();
        climb
    }

    fn replay(&mut self, saved: &SavedGame) -> Result<(), Refusal> {
        self.choose_seat(if saved.you_first { Seat::First } else { Seat::Second })?;
        for written in &saved.moves {
            let Some(round) = self.game_in_play() else { refuse!("the game is over") };
            self.play(round.game().read_move(written)?)?;
        }
        Ok(())
    }

    pub(crate) fn games(&self) -> &[Round] {
        &self.games
    }

    pub(crate) fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub(crate) fn game_in_play(&self) -> Option<&Round> {
        self.games.get(self.verdicts.len())
    }

    /// The floor that is being played or is to be played next. Once the climb is over, it is the last one reached.
    pub(crate) fn floor(&self) -> &Floor {
        let has_ended_on_a_floor = self.lives() == 0 || self.verdicts.len() == FLOORS;
        &self.floors[self.verdicts.len() - usize::from(has_ended_on_a_floor)]
    }

    pub(crate) fn lives(&self) -> usize {
        LIVES - self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Lost).count()
    }

    pub(crate) fn has_reached_the_top(&self) -> bool {
        self.verdicts.len() == FLOORS && self.lives() > 0
    }

    pub(crate) fn is_over(&self) -> bool {
        self.has_given_up || self.lives() == 0 || self.has_reached_the_top()
    }

    pub(crate) fn score(&self) -> u32 {
        let for_floors: u32 = (1..).zip(&self.verdicts).map(|(number, verdict)| verdict.points(number)).sum();
        for_floors + self.points_for_lives()
    }

    pub(crate) fn points_for_lives(&self) -> u32 {
        if self.has_reached_the_top() { POINTS_PER_LIFE * self.lives() as u32 } else { 0 }
    }

    /// The game on the present floor as it would begin, with the player in this seat.
    pub(crate) fn game_from(&self, you: Seat) -> Round {
        let floor = self.floor();
        let mut round = Round { seed: floor.seed, you, ..Round::at(History::new(floor.start.clone())) };
        round.setup.difficulty = floor.difficulty;
        round
    }

    pub(crate) fn choose_seat(&mut self, you: Seat) -> Result<(), Refusal> {
        if self.is_over() || self.game_in_play().is_some() {
            refuse!("there is no game to begin");
        }
        self.games.push(self.game_from(you));
        Ok(())
    }

    /// The opponent's move, if it is the opponent's turn. It is the same however often the climb is continued.
    pub(crate) fn opponents_move(&self) -> Option<Move> {
        self.game_in_play().filter(|round| round.awaits_computer())?.computer_move(&PLANS.levels)
    }

    /// Makes a move for whoever's turn it is.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        let Some(round) = self.games.get_mut(self.verdicts.len()) else { refuse!("choose who starts first") };
        round.history.play(chosen)?;
        if let Some(verdict) = Verdict::of(round) {
            self.verdicts.push(verdict);
            self.notes = Notes::default();
        }
        Ok(())
    }

    pub(crate) fn give_up(&mut self) {
        self.has_given_up = true;
    }

    pub(crate) fn ending_words(&self) -> String {
        if self.has_reached_the_top() {
            "You reached the top!".into()
        } else {
            format!("Game over. You got to floor {}.", self.floor().number)
        }
    }

    /// What has to be recorded for the climb as it now stands.
    pub(crate) fn changes(&self, today: Date) -> Vec<Change> {
        if !self.is_over() {
            return vec![Change::Climb(ClimbChange::Moved(self.saved()))];
        }
        let daily = self.daily.map(|date| DailyResult { date, text: self.text_to_share() });
        let mut changes = vec![Change::Climb(ClimbChange::Ended { id: self.id, daily })];
        if self.score() > 0 {
            let result =
                RunScore { id: self.id, score: self.score(), date: today, reached: self.floor().number as u32 };
            changes.push(Change::Score { run: Run::Tower, result });
        }
        changes
    }

    fn saved(&self) -> SavedClimb {
        let saved_game =
            |round: &Round| SavedGame { you_first: round.you == Seat::First, moves: round.history.written() };
        let games = self.games.iter().map(saved_game).collect();
        SavedClimb {
            id: self.id,
            seed: self.seed,
            daily: self.daily,
            floor: self.floor().number,
            games,
            notes: self.notes.clone(),
        }
    }

    /// A few lines that show how the climb went, and give none of its answers away.
    pub(crate) fn text_to_share(&self) -> String {
        let name = self.daily.map_or_else(|| self.seed.to_string(), |date| date.to_string());
        let mut signs: Vec<char> = self.verdicts.iter().map(|verdict| verdict.sign()).collect();
        signs.resize(FLOORS, '·');
        let signs: String = signs.into_iter().collect();
        let height =
            if self.has_reached_the_top() { "The top".into() } else { format!("Floor {}", self.floor().number) };
        let points = counted(self.score(), "point");
        format!("Arcade tower {name}\n{signs}\n{height}, {points}\n{}", self.command())
    }

    /// The command that begins this tower.
    pub(crate) fn command(&self) -> String {
        format!("arcade tower --seed {}", self.seed)
    }
}
