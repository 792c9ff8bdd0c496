//! What a seed means on screen. The sample was written by a release, and is never written again.

use std::any::Any;

use super::Player;
use crate::{
    app::Start,
    math::dice::Seed,
    screens::puzzles::{Puzzles, Selection},
};

#[test]
fn a_seeds_puzzles_never_change() {
    let selection = Selection { seed: Some(Seed(7)), ..Selection::default() };
    let mut player = Player::new((80, 24), "", |_| Start::Puzzles(selection));
    let mut positions = String::new();
    for _ in 0..22 {
        let screen: &dyn Any = player.app.top();
        let puzzle = screen.downcast_ref::<Puzzles>().unwrap().puzzle.clone();
        positions += &format!("{}\n", puzzle.game().variant());
        player.point_at(puzzle.game(), puzzle.answers()[0]).press("Enter").sees("Right").press("Enter");
    }
    assert_eq!(positions, include_str!("../../../tests/samples/060e713/puzzles.txt"));
}
