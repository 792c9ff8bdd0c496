//! Loads the settings file and the theme files, and writes single changes back to the settings file.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::disk;
use crate::{
    config::{Assignment, Fault, Settings, edit, theme::Themes},
    script::Waiting,
    text::encoding::{Encoding, TextReader},
    text::printable_path,
};

const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct SettingsFile {
    /// This is `None` if no file was named and there is no home folder.
    pub(crate) path: Option<PathBuf>,
    theme_folders: Vec<PathBuf>,
    /// The lock is kept with the saved data, so that no stray file appears among the user's dotfiles.
    pub(super) lock_folder: Option<PathBuf>,
}

/// What [`SettingsFile::load`] found. Every fault names its file and line.
pub(crate) struct Loaded {
    /// These are the defaults if the file has any fault.
    pub(crate) settings: Settings,
    pub(crate) themes: Themes,
    pub(crate) faults: Vec<String>,
    pub(crate) theme_faults: Vec<String>,
}

impl SettingsFile {
    /// The file is `named`, or else `config.toml` in the default folder.
    /// Themes are looked for beside the file, and then in the default folder.
    pub(super) fn new(named: Option<PathBuf>, default_folder: Option<PathBuf>) -> Self {
        let default_path = default_folder.as_ref().map(|folder| folder.join("config.toml"));
        let path = named.or(default_path);
        let mut theme_folders = Vec::new();
        if let Some(path) = &path {
            theme_folders.push(disk::folder_of(path).join("themes"));
        }
        if let Some(folder) = default_folder {
            theme_folders.push(folder.join("themes"));
        }
        theme_folders.dedup();
        Self { path, theme_folders, lock_folder: None }
    }

    pub(crate) fn load(&self) -> Loaded {
        let (themes, theme_faults) = self.load_themes();
        let mut loaded = Loaded { settings: Settings::built_in(), themes, faults: Vec::new(), theme_faults };
        let Some(path) = &self.path else { return loaded };

        // The settings may come from a pipe. Reading one waits for its writer, so the user is told why nothing happens.
        let may_block = disk::check_ordinary(path).is_err();
        let _notice = may_block.then(|| Waiting::for_a_while(format!("{} to be written", printable_path(path))));
        match parse_file(path, |text| loaded.settings.with(text, &loaded.themes.names())) {
            Ok(settings) => loaded.settings = settings,
            Err(faults) => loaded.faults = faults,
        }
        loaded
    }

    /// Writes one key into the file, which is read afresh so that other changes to it are kept.
    /// A file with a fault is left alone.
    pub(crate) fn assign(&self, assignment: &Assignment) -> Result<(), String> {
        let path = self.path.as_deref().ok_or("there is no home folder")?;
        let describe = |error: io::Error| format!("{}: {error}", printable_path(path));
        disk::check_ordinary(path).map_err(describe)?;
        // The write goes ahead even without the lock. At worst, one of two changes made at the same moment is lost.
        let _lock = self.lock_folder.as_deref().map(|folder| disk::lock(folder, true));
        let (text, encoding) = read(path).map_err(describe)?;

        let defaults = Settings::built_in();
        let (themes, _theme_faults) = self.load_themes();
        let check = |text: &str| match defaults.with(text, &themes.names()) {
            Ok(_) => Ok(()),
            Err(faults) => Err(format!("{} has a fault at {}", printable_path(path), faults[0])),
        };
        check(&text)?;
        let edited = edit::assign(&text, assignment).map_err(|fault| fault.to_string())?;
        check(&edited)?;
        disk::replace(path, &encoding.encode(&edited)).map_err(describe)
    }

    /// Returns the themes, and the faults of the files that could not be used.
    fn load_themes(&self) -> (Themes, Vec<String>) {
        let mut themes = Themes::default();
        let mut faults = Vec::new();
        for file in self.theme_folders.iter().flat_map(|folder| theme_files(folder)) {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            if name.trim().is_empty() {
                faults.push(format!("{}: a theme needs a name; rename the file, like sea.toml", printable_path(&file)));
            } else if let Err(file_faults) = parse_file(&file, |text| themes.add(&name, text)) {
                faults.extend(file_faults);
            }
        }
        (themes, faults)
    }
}

fn theme_files(folder: &Path) -> Vec<PathBuf> {
    let is_toml = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let mut files: Vec<PathBuf> =
        disk::entries_of(folder).into_iter().filter(|path| is_toml(path) && path.is_file()).collect();
    // The order ignores the extension, so that `sea.toml` comes before a stray `sea .toml` and gets the name `sea`.
    files.sort_by(|one, other| one.file_stem().cmp(&other.file_stem()).then_with(|| one.cmp(other)));
    files
}

/// A file that is not there is read as an empty one.
fn read(path: &Path) -> io::Result<(String, Encoding)> {
    let Some(file) = disk::open(path)? else {
        return Ok((String::new(), Encoding::default()));
    };
    TextReader::new(file, MAX_FILE_BYTES).read_all().map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => io::Error::other("the limit for a settings file is 1 MiB"),
        _ => error,
    })
}

/// Reads a file and parses its text. Each fault is returned as a message that names the file.
fn parse_file<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Vec<Fault>>) -> Result<T, Vec<String>> {
    let file_name = printable_path(path);
    let (text, _encoding) = read(path).map_err(|error| vec![format!("{file_name}: {error}")])?;
    parse(&text).map_err(|faults| faults.iter().map(|fault| format!("{file_name}, {fault}")).collect())
}
