//! The settings file and the themes beside it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::disk::{
    shown, {self},
};
use crate::{
    config::{Assignment, Fault, Settings, edit, theme::Themes},
    script::Waiting,
    text::encoding::{Encoding, TextReader},
};

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    /// `None` where there is no home folder.
    pub(crate) path: Option<PathBuf>,
    theme_folders: Vec<PathBuf>,
    /// The lock is kept with the saved data, so that a folder of dotfiles gets no litter.
    pub(super) lock_folder: Option<PathBuf>,
}

pub(crate) struct Loaded {
    /// The defaults, if the file has any fault.
    pub(crate) settings: Settings,
    pub(crate) themes: Themes,
    /// Each names its file and line.
    pub(crate) faults: Vec<String>,
    pub(crate) theme_faults: Vec<String>,
}

impl SettingsFile {
    pub(super) fn new(named: Option<PathBuf>, usual_folder: Option<PathBuf>) -> Self {
        let path = named.or_else(|| Some(usual_folder.as_ref()?.join("config.toml")));
        let mut folders: Vec<PathBuf> = path
            .as_deref()
            .map(disk::folder_of)
            .into_iter()
            .chain(usual_folder.as_deref())
            .map(|folder| folder.join("themes"))
            .collect();
        folders.dedup();
        Self { path, theme_folders: folders, lock_folder: None }
    }

    pub(crate) fn load(&self) -> Loaded {
        let (themes, theme_faults) = self.themes();
        let defaults = Settings::built_in();
        let own = self.path.as_deref().map(|path| {
            let _notice = disk::check_ordinary(path)
                .is_err()
                .then(|| Waiting::for_a_while(format!("{} to be written", shown(path))));
            read_with(path, |text| defaults.with(text, &themes.names()))
        });
        let (settings, faults) = match own {
            Some(Ok(settings)) => (settings, Vec::new()),
            Some(Err(faults)) => (defaults, faults),
            None => (defaults, Vec::new()),
        };
        Loaded { settings, themes, faults, theme_faults }
    }

    /// Writes one key into the file as it stands now. A file with a fault is left alone.
    pub(crate) fn assign(&self, assignment: &Assignment) -> Result<(), String> {
        let path = self.path.as_deref().ok_or("there is no home folder")?;
        let failed = |error: io::Error| format!("{}: {error}", shown(path));
        disk::check_ordinary(path).map_err(failed)?;
        // Without the lock, the worst is that one of two changes made at the same moment is lost.
        let _lock = self.lock_folder.as_deref().map(|folder| disk::lock(folder, true));
        let (text, encoding) = read(path).map_err(failed)?;
        let (defaults, (themes, _)) = (Settings::built_in(), self.themes());
        let check = |text: &str| {
            defaults
                .with(text, &themes.names())
                .map_err(|faults| format!("{} has a fault at {}", shown(path), faults[0]))
        };
        check(&text)?;
        let edited = edit::assign(&text, assignment).map_err(|fault| fault.to_string())?;
        check(&edited)?;
        disk::replace(path, &encoding.encode(&edited)).map_err(failed)
    }

    fn themes(&self) -> (Themes, Vec<String>) {
        let (mut themes, mut faults) = (Themes::default(), Vec::new());
        for folder in &self.theme_folders {
            let mut files: Vec<PathBuf> =
                fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
            files.retain(|file| {
                file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) && file.is_file()
            });
            // By name, so that `sea` comes before a stray `sea `.
            files.sort_by(|one, other| (one.file_stem(), one).cmp(&(other.file_stem(), other)));
            for file in files {
                let name = file.file_stem().unwrap_or_default().to_string_lossy();
                if name.trim().is_empty() {
                    faults.push(format!("{}: a theme needs a name; rename the file, like sea.toml", shown(&file)));
                    continue;
                }
                faults.extend(read_with(&file, |text| themes.add(&name, text)).err().into_iter().flatten());
            }
        }
        (themes, faults)
    }
}

/// A file that is not there is an empty one.
fn read(path: &Path) -> io::Result<(String, Encoding)> {
    let Some(file) = disk::open(path)? else { return Ok(Default::default()) };
    TextReader::new(file, MOST_BYTES).read_all().map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => io::Error::other("the limit for a settings file is 1 MiB"),
        _ => error,
    })
}

fn read_with<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Vec<Fault>>) -> Result<T, Vec<String>> {
    let (text, _) = read(path).map_err(|error| vec![format!("{}: {error}", shown(path))])?;
    parse(&text).map_err(|faults| faults.iter().map(|fault| format!("{}, {fault}", shown(path))).collect())
}
