//! Either game as one type, so that screens, saved games and puzzles can hold whichever is played.

use crate::{
    games::{
        coins::{Coins, End},
        nim::{Nim, Take},
    },
    rules::{Explanation, Game, Outcome, Playable, Seat, Value},
    text::{Refusal, capitalised, words},
};

words! {
    pub(crate) enum Kind { Nim = "nim", Coins = "coins" }
}

impl Kind {
    pub(crate) fn title(self) -> String {
        capitalised(self.word())
    }
}

/// Each game, with its type of move.
macro_rules! any_of {
    ($($game:ident: $move:ident),+) => {
        #[derive(Clone, Debug)]
        pub(crate) enum AnyGame { $($game($game)),+ }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum AnyMove { $($game($move)),+ }

        impl AnyGame {
            pub(crate) fn kind(&self) -> Kind {
                match self { $(Self::$game(_) => Kind::$game),+ }
            }
        }

        impl Game for AnyGame {
            type Move = AnyMove;

            fn turn(&self) -> Seat {
                match self { $(Self::$game(game) => game.turn()),+ }
            }

            fn moves(&self) -> impl Iterator<Item = AnyMove> {
                match self { $(Self::$game(game) => game.moves().map(AnyMove::$game).collect::<Vec<_>>().into_iter()),+ }
            }

            fn play(&self, chosen: AnyMove) -> Result<Self, Refusal> {
                match (self, chosen) {
                    $((Self::$game(game), AnyMove::$game(chosen)) => game.play(chosen).map(Self::$game),)+
                    _ => Err(Refusal::new("that move belongs to another game")),
                }
            }

            fn outcome(&self) -> Option<Outcome> {
                match self { $(Self::$game(game) => game.outcome()),+ }
            }

            fn value(&self) -> Value {
                match self { $(Self::$game(game) => game.value()),+ }
            }
        }

        impl Playable for AnyGame {
            fn appeal(&self, option: AnyMove) -> i64 {
                match (self, option) { $((Self::$game(game), AnyMove::$game(option)) => game.appeal(option),)+ _ => 0 }
            }

            fn pieces(&self) -> u64 {
                match self { $(Self::$game(game) => game.pieces()),+ }
            }

            fn remaining(&self) -> String {
                match self { $(Self::$game(game) => game.remaining()),+ }
            }

            fn rules(&self) -> String {
                match self { $(Self::$game(game) => game.rules()),+ }
            }

            fn notation(&self, chosen: AnyMove) -> String {
                match (self, chosen) { $((Self::$game(game), AnyMove::$game(chosen)) => game.notation(chosen),)+ _ => String::new() }
            }

            fn parse_move(&self, text: &str) -> Result<AnyMove, Refusal> {
                match self { $(Self::$game(game) => game.parse_move(text).map(AnyMove::$game)),+ }
            }

            fn describe(&self, chosen: AnyMove) -> String {
                match (self, chosen) { $((Self::$game(game), AnyMove::$game(chosen)) => game.describe(chosen),)+ _ => String::new() }
            }

            fn verdict(&self, value: Value) -> String {
                match self { $(Self::$game(game) => game.verdict(value)),+ }
            }

            fn explain(&self) -> Explanation<AnyMove> {
                match self {
                    $(Self::$game(game) => {
                        let Explanation { advice, reasons, picture } = game.explain();
                        Explanation { advice: advice.map(AnyMove::$game), reasons, picture }
                    }),+
                }
            }
        }
    };
}

any_of!(Nim: Take, Coins: End);

impl AnyMove {
    pub(crate) fn packed(self) -> [u64; 2] {
        match self {
            Self::Nim(Take { heap, count }) => [heap as u64, count],
            Self::Coins(end) => [end as u64, 0],
        }
    }

    pub(crate) fn unpacked([which, count]: [u64; 2]) -> Self {
        if count > 0 {
            Self::Nim(Take { heap: which as usize, count })
        } else {
            Self::Coins([End::Left, End::Right][which as usize])
        }
    }
}
