//! Draws the finale: a banner, what the player has done, the four opponents, and where to go next.

use std::{collections::BTreeMap, sync::LazyLock};

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Min},
        Flex, Layout, Margin, Rect,
    },
    style::Stylize,
    text::Line,
    widgets::Widget,
};

use super::Finale;
use crate::{
    play::{catalog::built_in, learn::Course, opponent::Difficulty},
    screens::{
        pane::opponent::{Character, Face},
        shared::Shared,
    },
    text::shortened,
    ui::{
        Ui,
        colour::Rgb,
        drawn::Target,
        geometry::{cells, middle, part, row},
        keys::Action,
        paint::{Felt, Sprite},
        theme::Role,
        widgets::{Banner, Buttons, Clipped, Confetti, Header},
    },
};

const STAGE: Rgb = [44, 38, 96];
const BANNER_ROWS: u16 = 4;
const FACE_ROWS: u16 = 4;
/// An opponent's name, and up to three lines of its words.
const ROWS_UNDER_A_FACE: u16 = 4;
const HEIGHT_FOR_LARGE_FACES: u16 = 26;
const WIDEST_OPPONENTS: u16 = 112;
const WIDEST_NAME: usize = 20;
const WHAT_NEXT: &str = "Next, climb the Tower. Its opponents bring rules that no lesson has taught.";

static PARTING_WORDS: LazyLock<BTreeMap<Difficulty, String>> =
    LazyLock::new(|| built_in(include_str!("../../../assets/finale.toml")));

pub(super) fn draw(finale: &Finale, [top, body]: [Rect; 2], buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    Header::new(ui, &["Learn", "Finale"]).render(top, buf);
    let what_next = ui.by_sentence(WHAT_NEXT, Role::Text, body.width);
    let button_rows = if ui.is_compact { 0 } else { 2 };
    let heights = [Min(0), Length(cells(what_next.len()) + button_rows / 2), Length(button_rows)];
    let [stage, words, button] = Layout::vertical(heights).areas(body);

    Felt { ui, colour: STAGE }.under(stage, buf, |buf| {
        if ui.is_compact {
            small_stage(stage, buf, ui, shared);
        } else {
            full_stage(stage, buf, ui, shared);
        }
        if let Some(through) = finale.motion.cheering(ui.now) {
            Confetti { ui, through }.render(stage, buf);
        }
    });
    Clipped::new(what_next).centred().render(part(words, 0, button_rows / 2, words.width, words.height), buf);
    let buttons = vec![("Climb the Tower".into(), Target::Action(Action::Choose))];
    Buttons { ui, buttons, marked: Some(0) }.render(row(button, 0), buf);
}

fn achievement(width: u16, ui: &Ui, shared: &Shared) -> Vec<Line<'static>> {
    let tally = Course::BuiltIn.tally(&shared.progress);
    let praise = match shared.player.named() {
        Some(player) => format!("{}, you finished the course!", shortened(player.name(), WIDEST_NAME)),
        None => "You finished the course!".into(),
    };
    let mut lines: Vec<Line> = ui.wrapped(&praise, Role::Good, width).into_iter().map(Stylize::bold).collect();
    let totals = format!("{} lessons   ★ {} of {}", tally.done, tally.stars, tally.most_stars());
    lines.push(ui.bold(totals, Role::Gold).into());
    lines
}

/// A small window has no room for the banner or the faces.
fn small_stage(area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let mut lines = achievement(area.width, ui, shared);
    for (&difficulty, words) in PARTING_WORDS.iter() {
        let speech = format!("{}: {words}", Character::of(difficulty).name);
        lines.extend(ui.wrapped(&speech, Role::Text, area.width));
    }
    Clipped::new(lines).centred().render(area, buf);
}

fn full_stage(area: Rect, buf: &mut Buffer, ui: &Ui, shared: &Shared) {
    let lines = achievement(area.width, ui, shared);
    let banner_rows = if ui.skin.ascii { 0 } else { BANNER_ROWS };
    let face_rows = if area.height >= HEIGHT_FOR_LARGE_FACES { 2 * FACE_ROWS } else { FACE_ROWS };
    let heights = [banner_rows, cells(lines.len()), face_rows + ROWS_UNDER_A_FACE].map(Length);
    let [banner, words, opponents] = Layout::vertical(heights).flex(Flex::SpaceEvenly).areas(area);
    Banner { ui, text: "MASTER!", role: Role::Gold }.render(banner, buf);
    Clipped::new(lines).centred().render(words, buf);

    let opponents = middle(opponents, WIDEST_OPPONENTS, opponents.height);
    let places = Layout::horizontal(PARTING_WORDS.keys().map(|_| Fill(1))).split(opponents);
    for ((&difficulty, words), place) in PARTING_WORDS.iter().zip(places.iter()) {
        opponent(Character::of(difficulty), words, face_rows, place.inner(Margin::new(1, 0)), buf, ui);
    }
}

fn opponent(character: &'static Character, words: &str, face_rows: u16, area: Rect, buf: &mut Buffer, ui: &Ui) {
    let face = middle(part(area, 0, 0, area.width, face_rows), 2 * face_rows, face_rows);
    Sprite::new(ui, Face(character), Role::Rival).render(face, buf);
    let mut lines = vec![ui.bold(&character.name, Role::Rival).into()];
    lines.extend(ui.wrapped(&format!("“{words}”"), Role::Text, area.width));
    let below = part(area, 0, face_rows, area.width, cells(lines.len()));
    Clipped::new(lines).centred().render(below, buf);
}
