//! Sorts a heap of hand-in files into pupils, and says what is odd about them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::{
    play::{
        hand_in::{HandIn, Work},
        learn::Course,
        player::Player,
    },
    text::{all_of, quoted},
};

/// A note names at most this many files, pupils or courses.
const MOST_NAMED: usize = 4;

pub(crate) struct HandInFile {
    /// The file's path, safe to show.
    pub(crate) path: String,
    pub(crate) hand_in: HandIn,
}

/// All that one pupil has handed in.
pub(crate) struct Pupil {
    pub(crate) name: Player,
    /// The paths of their files, with the latest last.
    pub(crate) files: Vec<String>,
    /// Whether another pupil has the same name.
    pub(crate) has_a_namesake: bool,
    id: u64,
    pub(super) lessons: BTreeMap<String, Work>,
}

impl Pupil {
    /// The first answers in an earlier file stand, even if the pupil has erased their results since.
    fn add(&mut self, HandInFile { path, hand_in }: HandInFile) {
        self.name = hand_in.name;
        self.files.push(path);
        for (key, later) in hand_in.lessons {
            match self.lessons.get_mut(&key) {
                Some(work) => {
                    work.stars = work.stars.max(later.stars);
                    work.answers.add(&later.answers);
                }
                None => _ = self.lessons.insert(key, later),
            }
        }
    }
}

/// Returns the pupils in the order of a class list. Whatever the teacher should know is added to `notes`.
pub(super) fn pupils_of(course: &Course, files: Vec<HandInFile>, notes: &mut Vec<String>) -> Vec<Pupil> {
    let mut pupils = merged(files_of_course(course, files, notes));
    pupils.sort_by_cached_key(|pupil| (pupil.name.sort_key(), pupil.files.clone()));
    for Pupil { name, files, .. } in pupils.iter().filter(|pupil| pupil.files.len() > 1) {
        notes.push(format!("{name} handed in {}; they count as one", a_few_of(files)));
    }
    for group in groups(&pupils, |pupil| pupil.name.appearance()) {
        let files: Vec<&String> = group.iter().flat_map(|&index| pupils[index].files.last()).collect();
        let name = &pupils[group[0]].name;
        notes.push(format!("{} pupils have the same name, {name}; each has a row: {}", group.len(), a_few_of(&files)));
        for index in group {
            pupils[index].has_a_namesake = true;
        }
    }
    for group in groups(&pupils, |pupil| pupil.id) {
        let names: Vec<&Player> = group.iter().map(|&index| &pupils[index].name).collect();
        notes.push(format!("the files of {} come from one player's saved results; each has a row", a_few_of(&names)));
    }
    pupils
}

/// A file with no work in it at all is kept, since it belongs to no other course.
fn files_of_course(course: &Course, mut files: Vec<HandInFile>, notes: &mut Vec<String>) -> Vec<HandInFile> {
    let keys: BTreeSet<String> = course.lessons().map(|lesson| lesson.key.clone()).collect();
    files.retain_mut(|HandInFile { path, hand_in }| {
        let is_of_course = hand_in.lessons.is_empty() || hand_in.lessons.keys().any(|key| keys.contains(key));
        if !is_of_course {
            let titles: BTreeSet<String> = hand_in.lessons.keys().map(|key| quoted(title_in(key))).collect();
            notes.push(format!(
                "{path} is left out: it is from another course. {} has done no lesson of this one, but has work in {}",
                hand_in.name,
                a_few_of(&Vec::from_iter(titles)),
            ));
        }
        let is_lost = |key: &&String| title_in(key) == course.title() && !keys.contains(*key);
        let lost: Vec<String> = hand_in.lessons.keys().filter(is_lost).map(|key| quoted(key)).collect();
        if is_of_course && !lost.is_empty() {
            notes.push(format!("{} has work in {}, which the course no longer has", hand_in.name, a_few_of(&lost)));
        }
        hand_in.lessons.retain(|key, _| keys.contains(key));
        is_of_course
    });
    files
}

/// The title of the course that a lesson's key belongs to.
fn title_in(key: &str) -> &str {
    key.rsplit_once('/').map_or(Course::BuiltIn.title(), |(title, _id)| title)
}

/// Two files are one pupil's if they have the same id, and also the same name unless the pupil was renamed. So a
/// pupil who puts their own name on a friend's file does not take that friend's row.
fn merged(mut files: Vec<HandInFile>) -> Vec<Pupil> {
    files.sort_by_key(|file| file.hand_in.number);
    let mut pupils: Vec<Pupil> = Vec::new();
    let mut index_by_id_and_name: HashMap<(u64, String), usize> = HashMap::new();
    for file in files {
        let HandIn { name, earlier_names, pupil, .. } = &file.hand_in;
        let key_of = |name: &Player| (pupil.0, name.appearance());
        let index_of = |name: &Player| index_by_id_and_name.get(&key_of(name)).copied();
        let known_index = index_of(name).or_else(|| earlier_names.iter().find_map(index_of));
        let index = known_index.unwrap_or(pupils.len());
        index_by_id_and_name.insert(key_of(name), index);
        if known_index.is_none() {
            pupils.push(Pupil {
                name: name.clone(),
                files: Vec::new(),
                has_a_namesake: false,
                id: pupil.0,
                lessons: BTreeMap::new(),
            });
        }
        pupils[index].add(file);
    }
    pupils
}

/// The indices of each group of two or more pupils who share a key.
fn groups<K: Ord>(pupils: &[Pupil], key_of: impl Fn(&Pupil) -> K) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    for (index, pupil) in pupils.iter().enumerate() {
        groups.entry(key_of(pupil)).or_default().push(index);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

pub(super) fn a_few_of(items: &[impl ToString]) -> String {
    let mut named: Vec<String> = items.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    if items.len() > MOST_NAMED {
        named.push(format!("{} more", items.len() - MOST_NAMED));
    }
    all_of(named)
}
