//! The games' rule flags, as positions and variants.

use std::{fs::File, io, path::Path};

use super::args::{CoinRules, CoinSource, NimRules};
use crate::{
    config::Settings,
    games::{
        coins::{
            Coin, {self},
        },
        nim::{
            Nim, Takes, {self},
        },
    },
    play::{
        any::Kind,
        variant::{Recipe, Room, Variant},
    },
    script::{Failure, argument},
    text::{Refusal, printable, refuse},
};

fn blaming(flags: &str) -> impl FnOnce(Refusal) -> Failure {
    move |why| Failure::Input(format!("{flags}: {why}"))
}

impl NimRules {
    /// The flags, with the settings for any that is not given.
    fn over(&self, settings: &Settings) -> Result<(Vec<u64>, Takes, bool), Failure> {
        let heaps = self
            .heaps
            .as_ref()
            .map_or_else(|| Ok(settings.nim.heaps.clone()), |text| argument("--heaps", text, nim::parse_heaps))?;
        Ok((
            heaps,
            self.take.clone().unwrap_or_else(|| settings.nim.take.clone()),
            self.misere || (settings.nim.misere && !self.normal),
        ))
    }

    pub(super) fn position(&self) -> Result<Nim, Failure> {
        let (heaps, takes, misere) = self.over(&Settings::built_in())?;
        Nim::new(heaps, takes, misere).map_err(blaming("--heaps"))
    }

    pub(super) fn variant(&self, settings: &Settings, room: Room) -> Result<Variant, Failure> {
        let (heaps, take, misere) = self.over(settings)?;
        room.check_heaps(&heaps).map_err(blaming("--heaps"))?;
        Variant::new(Recipe::Nim { heaps, take, misere }, room).map_err(blaming("--heaps and --take"))
    }
}

impl CoinSource {
    pub(super) fn is_standard_input(&self) -> bool {
        self.file.as_deref() == Some(Path::new("-"))
    }

    fn flag(&self) -> String {
        self.file.as_ref().map_or("--line".into(), |file| format!("--file {}", printable(&file.display().to_string())))
    }

    /// `None` if neither flag is given.
    pub(super) fn read(&self) -> Result<Option<Vec<Coin>>, Failure> {
        let line = match (&self.line, &self.file) {
            (Some(text), _) => coins::parse_line(text),
            (_, Some(_)) if self.is_standard_input() => coins::read_file(io::stdin().lock()),
            (_, Some(path)) => read_path(path),
            (None, None) => return Ok(None),
        };
        line.map(Some).map_err(blaming(&self.flag()))
    }
}

fn read_path(path: &Path) -> Result<Vec<Coin>, Refusal> {
    let file = File::open(path).map_err(|error| Refusal::new(error.to_string()))?;
    if file.metadata().is_ok_and(|about| about.len() > coins::MOST_FILE_BYTES) {
        refuse!("{}", coins::TOO_LARGE);
    }
    coins::read_file(file)
}

impl CoinRules {
    pub(super) fn variant(&self, settings: &Settings, room: Room) -> Result<Variant, Failure> {
        match (self.source.read()?, self.random) {
            (Some(line), _) => {
                Variant::new(Recipe::Coins { line, shuffle: false }, room).map_err(blaming(&self.source.flag()))
            }
            (_, Some(count)) => {
                Variant::new(Recipe::RandomCoins { count: count.try_into().unwrap_or(usize::MAX) }, room)
                    .map_err(blaming("--random"))
            }
            (None, None) => Ok(settings.setup(Kind::Coins).variant),
        }
    }
}
