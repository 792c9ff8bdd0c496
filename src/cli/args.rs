//! The commands and flags, as clap parses them. Those of the games are built in `games.rs`.
//!
//! clap prints the doc comments in this file as the help text, so a note for programmers must be an ordinary comment.

use std::{ffi::OsString, path::PathBuf};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use jiff::civil::Date;

use super::{
    duel::Contestant,
    games::{GameCommand, join_list_values},
    help::closing_help,
    marks::MarksFlags,
    out_file::OutFlag,
    rush::RushFlags,
    sheet::{SheetFlags, puzzles::Ask},
    tower::TowerFlags,
};
use crate::{
    math::{
        dice::Seed,
        number,
        stepping::{Base, Rule},
    },
    play::{fair::Grades, opponent::Difficulty, player::TypedName, round::First},
    rules::Kind,
    text::Refusal,
};

/// A mathematical arcade: nine solved games, a coach and a course that teach you to win, and two sequences to explore
#[derive(Args, Default)]
#[command(version, after_help = closing_help(), max_term_width = 100)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) common: CommonFlags,
}

impl CommandFactory for Cli {
    fn command() -> clap::Command {
        Self::augment_args(clap::Command::new("arcade"))
    }

    fn command_for_update() -> clap::Command {
        Self::command()
    }
}

// `Parser` is not derived, because the arguments must be changed before clap sees them.
impl Parser for Cli {
    fn try_parse_from<I: IntoIterator<Item = T>, T: Into<OsString>>(arguments: I) -> Result<Self, clap::Error> {
        let arguments = join_list_values(arguments.into_iter().map(Into::into));
        let mut matches = Self::command().try_get_matches_from(arguments)?;
        Self::from_arg_matches_mut(&mut matches)
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Common options")]
pub(super) struct CommonFlags {
    /// Use this settings file
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) config: Option<PathBuf>,
    /// Use this player's own saved game, results and lessons
    #[arg(long, global = true, value_name = "NAME", allow_hyphen_values = true)]
    pub(super) player: Option<TypedName>,
    /// Store nothing: no game, result, lesson or setting
    #[arg(long, global = true)]
    pub(super) no_save: bool,
    /// For screens: auto, dark, light, high-contrast, colour-blind, or one of your own
    #[arg(long, global = true, value_name = "NAME")]
    pub(super) theme: Option<String>,
    /// For screens: draw with ASCII and currency signs alone
    #[arg(long, global = true)]
    pub(super) ascii: bool,
    /// For script commands: print one JSON value
    #[arg(long, global = true)]
    pub(super) json: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Explore the fusc sequence, or ask for its terms
    #[command(after_help = "Examples:\n  arcade fusc --from '10^25+1'\n  arcade fusc index 83116/51639")]
    Fusc {
        #[command(subcommand)]
        command: Option<FuscCommand>,
        /// Open with the cursor on this term
        #[arg(long, value_name = "N", allow_hyphen_values = true)]
        from: Option<String>,
    },
    /// Explore stepping numbers, or list and count them
    #[command(
        after_help = "Examples:\n  arcade stepping --from 0 --to '10^40'\n  arcade stepping list 100 999 --rule up"
    )]
    Stepping {
        #[command(subcommand)]
        command: Option<SteppingCommand>,
        /// The lower bound [default: 100]
        #[arg(long, value_name = "LO", allow_hyphen_values = true)]
        from: Option<String>,
        /// The upper bound [default: 999]
        #[arg(long, value_name = "HI", allow_hyphen_values = true)]
        to: Option<String>,
        /// step (either way), up, down or straight (all up or all down)
        #[arg(long, global = true, default_value = "step")]
        rule: Rule,
        /// From 2 to 36; numbers and bounds are read and written in it
        #[arg(long, global = true, default_value = "10", allow_hyphen_values = true)]
        base: Base,
    },
    /// Go on with the game last left unfinished
    Resume {
        /// Play line by line on standard input and output
        #[arg(long)]
        plain: bool,
    },
    /// Learn to beat every game: open the course, or one lesson
    #[command(
        after_help = "Examples:\n  arcade learn fours\n  arcade learn --file year7.toml --check\n  arcade learn fours --sheet --out fours.html"
    )]
    Learn(LearnFlags),
    /// Open the course, as learn does
    Ladder,
    /// Climb twelve floors with three lives, against opponents who bring new rules
    Tower(TowerFlags),
    /// Find the winning move, on screen or on a worksheet
    Puzzles(PuzzleFlags),
    /// Today's five puzzles, and a bonus
    Daily {
        /// Another day's
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
        date: Option<Date>,
    },
    /// Find as many winning moves as you can in three minutes
    Rush(RushFlags),
    /// Print the last game, finished or not, as a record
    Export(OutFlag),
    /// Step through a record of a game: who won, each slip, and what would have won
    Review {
        /// A position in words, and then a move a line; - is standard input
        file: PathBuf,
        /// Print the review
        #[arg(long)]
        plain: bool,
    },
    /// Print every player's lessons, stars, puzzles and results, or rename or remove one
    Players {
        #[command(subcommand)]
        command: Option<PlayersCommand>,
        /// For a spreadsheet, with a column for each lesson
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        out: OutFlag,
    },
    /// Write your name and lessons into one file for your teacher
    #[command(after_help = "Without --out, the file is named after you.\n\nExample:\n  arcade hand-in --player Ada")]
    HandIn(OutFlag),
    /// Mark the files that a class has handed in
    #[command(after_help = "Example:\n  arcade marks handed-in --file year7.toml --out marks.csv")]
    Marks(MarksFlags),
    /// Print the high scores of the Tower and of Rush
    Scores,
    /// Print your results so far
    Stats,
    /// Find, print or check the settings
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct PlayFlags {
    /// easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL")]
    pub(super) difficulty: Option<Difficulty>,
    /// Who starts: you, computer or random
    #[arg(long, value_name = "WHO")]
    pub(super) first: Option<First>,
    /// Deal a new position of about this size for each game
    #[arg(long)]
    pub(super) fresh: bool,
    /// Two players at one keyboard
    #[arg(long, conflicts_with = "watch")]
    pub(super) two_player: bool,
    /// The other of two players
    #[arg(long, value_name = "NAME", conflicts_with = "watch", allow_hyphen_values = true)]
    pub(super) opponent: Option<TypedName>,
    /// The computer plays both sides
    #[arg(long)]
    pub(super) watch: bool,
    /// Repeat a game: its shuffle, its starter and the computer's choices
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub(super) seed: Option<Seed>,
    /// Play line by line on standard input and output
    #[arg(long)]
    pub(super) plain: bool,
}

#[derive(Args)]
pub(super) struct PuzzleFlags {
    /// Print this many as a worksheet
    #[arg(long, value_name = "COUNT", value_parser = |text: &str| number::within(text, 1..=1000))]
    pub(super) sheet: Option<u64>,
    /// The same puzzles for everyone who gives this number
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<Seed>,
    /// Only these games [default: all on screen; those of the daily on a worksheet]
    #[arg(long, value_name = "GAMES", value_delimiter = ',')]
    pub(super) game: Vec<Kind>,
    /// From 1 to 5, or a range like 1-2
    #[arg(long, value_name = "GRADES")]
    pub(super) grade: Option<Grades>,
    /// On a worksheet: move (find it) or side (first or second?) [default: move]
    #[arg(long, value_name = "WHAT", requires = "sheet")]
    pub(super) ask: Option<Ask>,
    /// On a printed page, ask for a reason only where the answers can give one
    #[arg(long, requires = "sheet")]
    pub(super) fair_reasons: bool,
    #[command(flatten)]
    pub(super) printing: SheetFlags,
}

#[derive(Args, Default)]
pub(super) struct LearnFlags {
    /// A lesson, by the id that --list gives
    #[arg(conflicts_with_all = ["list", "check"])]
    pub(super) id: Option<String>,
    /// Use this course of your own
    #[arg(long, value_name = "FILE")]
    pub(super) file: Option<PathBuf>,
    /// List the lessons, and which are done
    #[arg(long, conflicts_with = "check")]
    pub(super) list: bool,
    /// Name the faults of the file, with their lines
    #[arg(long, requires = "file")]
    pub(super) check: bool,
    /// Do a lesson line by line on standard input and output
    #[arg(long, conflicts_with_all = ["list", "check"])]
    pub(super) plain: bool,
    /// Repeat the same fresh positions
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<Seed>,
    /// Print the course, or the lesson, as a worksheet
    #[arg(long, conflicts_with_all = ["list", "check", "plain"])]
    pub(super) sheet: bool,
    #[command(flatten)]
    pub(super) printing: SheetFlags,
}

#[derive(Args)]
#[group(skip)]
pub(super) struct DuelFlags {
    /// Who moves first: easy, medium, hard, perfect, greedy, or run:COMMAND for a program
    #[arg(value_name = "A")]
    pub(super) first: Contestant,
    /// Who moves second
    #[arg(value_name = "B")]
    pub(super) second: Contestant,
    /// How many games [default: 1000]
    // This is a list because a game may have a `--games` of its own. `games.rs` tells the two apart.
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub(super) games: Vec<String>,
    /// How long a program has for each move, in milliseconds
    #[arg(long, default_value = "1000", value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| number::within(text, 1..=3_600_000))]
    pub(super) move_ms: u64,
    /// How much longer a program has for its first move, so that it can start, in milliseconds
    #[arg(long, default_value = "5000", value_name = "N", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| number::within(text, 0..=3_600_000))]
    pub(super) start_ms: u64,
    /// Repeat the same games
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub(super) seed: Option<Seed>,
}

#[derive(Subcommand)]
pub(super) enum FuscCommand {
    /// List terms, one to a line
    List {
        /// The first index
        #[arg(long, default_value = "0", value_name = "N", allow_hyphen_values = true)]
        from: String,
        /// How many terms
        #[arg(long, default_value = "50", value_name = "N", allow_hyphen_values = true)]
        count: String,
        /// Put each term's index before it
        #[arg(long)]
        bfile: bool,
    },
    /// Print one term
    At {
        /// An index of up to a million digits; - is standard input
        #[arg(value_name = "N", allow_negative_numbers = true)]
        index: String,
    },
    /// Find the n with fusc(n)/fusc(n+1) = P/Q
    Index {
        #[arg(value_name = "P/Q")]
        fraction: String,
    },
    /// List the index and value of each new maximum
    Records {
        /// How many, up to 200
        #[arg(long, default_value = "20", value_name = "N", allow_hyphen_values = true)]
        #[arg(value_parser = |text: &str| number::within(text, 0..=200))]
        count: u64,
    },
}

#[derive(Args)]
pub(super) struct Bounds {
    /// The lower bound [default: 100]
    #[arg(value_name = "LO", requires = "high", allow_negative_numbers = true)]
    pub(super) low: Option<String>,
    /// The upper bound [default: 999]
    #[arg(value_name = "HI", allow_negative_numbers = true)]
    pub(super) high: Option<String>,
}

#[derive(Subcommand)]
pub(super) enum SteppingCommand {
    /// List those from LO to HI
    List(Bounds),
    /// Count those from LO to HI
    Count(Bounds),
    /// Print the K-th, where 0 is the 0th
    Nth {
        #[arg(value_name = "K", allow_negative_numbers = true)]
        rank: String,
    },
    /// Print the K for which N is the K-th
    Rank {
        #[arg(value_name = "N", allow_negative_numbers = true)]
        number: String,
    },
    /// Say yes, or name the pair of digits that fails and exit 1
    Check {
        #[arg(value_name = "N", allow_negative_numbers = true)]
        number: String,
    },
}

#[derive(Subcommand)]
pub(super) enum PlayersCommand {
    /// Give a player another name; the one who has none is called default
    Rename {
        #[arg(allow_hyphen_values = true)]
        old: TypedName,
        #[arg(allow_hyphen_values = true)]
        new: TypedName,
    },
    /// Erase a player, with their saved game, results and lessons
    Remove {
        name: TypedName,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Subcommand, Clone, Copy)]
pub(super) enum ConfigCommand {
    /// Print where the settings file is
    Path,
    /// Print the commented defaults
    Default,
    /// Print the settings in force
    Show,
    /// List the faults in the settings and themes
    Check,
}

fn parse_date(text: &str) -> Result<Date, Refusal> {
    Date::strptime("%Y-%m-%d", text.trim()).map_err(|_| Refusal::new("use a real date, written like 2027-03-14"))
}
