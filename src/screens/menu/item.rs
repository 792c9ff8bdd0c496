//! The items of the menu: their order, their names, and what is said about each.

use crate::{
    games::GAMES,
    play::{catalog, learn::Course, progress::Progress, puzzle::DAILY_PUZZLES},
    rules::Kind,
    screens::shared::Shared,
};

/// The two explorers fill the rest of the first row of pictures.
const GAMES_IN_FIRST_ROW: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Continue,
    Game(Kind),
    Fusc,
    Stepping,
    Learn,
    Tower,
    Rush,
    Puzzles,
    Daily,
    Results,
    Players,
    Settings,
    OpenFile,
}

/// The menu's items, in three sections: a row of buttons, a grid of pictures, and another row of buttons.
pub(crate) struct Sections {
    pub(super) above: Vec<Item>,
    pub(super) pictures: Vec<Item>,
    pub(super) below: Vec<Item>,
}

impl Sections {
    pub(crate) fn new(shared: &Shared) -> Self {
        let mut above = vec![Item::Learn, Item::Tower, Item::Rush, Item::Daily];
        if shared.saved.is_some() {
            above.insert(0, Item::Continue);
        }
        let mut pictures: Vec<Item> = GAMES.iter().copied().map(Item::Game).collect();
        pictures.splice(GAMES_IN_FIRST_ROW..GAMES_IN_FIRST_ROW, [Item::Fusc, Item::Stepping]);
        let mut below = vec![Item::Puzzles, Item::Results, Item::Players, Item::Settings];
        if shared.features.can_open_files {
            below.insert(1, Item::OpenFile);
        }
        Self { above, pictures, below }
    }

    /// All the items, in reading order. An item's index is its place in this list.
    pub(crate) fn items(&self) -> Vec<Item> {
        [&self.above[..], &self.pictures[..], &self.below[..]].concat()
    }

    /// The row of pictures that an item is in, unless it is a button.
    pub(super) fn row_of(&self, item: Item, columns: usize) -> Option<usize> {
        self.pictures.iter().position(|&picture| picture == item).map(|slot| slot / columns.max(1))
    }
}

impl Item {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Game(kind) => kind.title,
            Self::Fusc => "Fusc visualizer",
            Self::Stepping => "Stepping numbers",
            Self::Learn => "Learn",
            Self::Tower => "Tower",
            Self::Rush => "Rush",
            Self::Puzzles => "Puzzles",
            Self::Daily => "Daily",
            Self::Results => "Results",
            Self::Players => "Players",
            Self::Settings => "Settings",
            Self::OpenFile => "Open a file",
        }
    }

    /// The item's name, followed by how far the player has got with it: `Daily: 2 of 5`.
    pub(super) fn label(self, shared: &Shared) -> String {
        if let Some(badge) = self.badge(shared) {
            return format!("{} {badge}", self.name());
        }
        match self.progress(shared) {
            Some(progress) => format!("{}: {progress}", self.name()),
            None => self.name().into(),
        }
    }

    /// The symbol of the badge that the player has earned in a game.
    pub(super) fn badge(self, shared: &Shared) -> Option<&'static str> {
        let Self::Game(kind) = self else { return None };
        Some(shared.progress.badge(kind)?.symbol())
    }

    fn progress(self, shared: &Shared) -> Option<String> {
        match self {
            Self::Continue => shared.saved.as_ref().map(|round| round.game().kind().short_title.into()),
            Self::Learn if is_newcomer(shared) => Some("start here".into()),
            Self::Learn => Some(Course::suggested_name(&shared.progress).unwrap_or("all done").into()),
            Self::Tower => shared.progress.tower.floor_in_play().map(|floor| format!("floor {floor}")),
            Self::Daily => match shared.progress.daily_answers(shared.clock.today).len() {
                0 => Some("new".into()),
                DAILY_PUZZLES => Some("done".into()),
                answered => Some(format!("{answered} of {DAILY_PUZZLES}")),
            },
            _ => None,
        }
    }

    /// The line that is shown while the item is marked.
    pub(super) fn about(self, shared: &Shared) -> String {
        if self == Self::Continue
            && let Some(round) = &shared.saved
        {
            let game = round.game();
            let variant = catalog::title(&round.setup);
            return format!("Back to {}: {variant}, with {}.", game.kind().title, game.remaining());
        }
        if self == Self::Learn
            && !is_newcomer(shared)
            && let Some(lesson) = Course::suggested_name(&shared.progress)
        {
            return format!("One idea at a time. Your next lesson: {lesson}.");
        }
        let about = match self {
            Self::Continue => "Go on with your unfinished game.",
            Self::Game(kind) => kind.about,
            Self::Fusc => "A sequence made by halving, which holds every fraction once.",
            Self::Stepping => "Numbers whose digits go up and down one step at a time.",
            Self::Learn if is_newcomer(shared) => {
                "New here? The course begins with a game that you can win in a minute."
            }
            Self::Learn => "From a first win to mastery, one idea at a time.",
            Self::Tower if shared.progress.tower.floor_in_play().is_some() => "Go on with your climb.",
            Self::Tower => "Climb with three lives. Every third floor has a rule that you have not met.",
            Self::Rush => "Three minutes on the clock. How many winning moves can you find?",
            Self::Puzzles => "Find the winning move. They get harder as you get better.",
            Self::Daily => "Five puzzles, the same for everyone today.",
            Self::Results => "Your games, your streaks, and how often you find the best move.",
            Self::Players => "Share this computer: each name has its own game, results and lessons.",
            Self::Settings => "Difficulty, who starts, theme and more.",
            Self::OpenFile => "A course from your teacher, or the record of a game.",
        };
        about.into()
    }
}

fn is_newcomer(shared: &Shared) -> bool {
    shared.progress == Progress::default() && shared.saved.is_none()
}
