//! What the keys do in each kind of task.

use super::{LessonScreen, SIDES, entries::Entries};
use crate::{
    play::learn::{MOST_TURNS, Task, turns_to},
    rules::Seat,
    screens::{requests::Requests, shared::Shared},
    ui::keys::{Action, Binding},
};

impl LessonScreen {
    pub(super) fn act(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let is_enter = action == Action::Choose;
        match &self.attempt.task {
            Task::Read(_) => self.answer("", shared, ask),
            Task::Side(_) | Task::Choose(_) if is_enter => self.answer(SIDES[self.side as usize], shared, ask),
            Task::Side(_) | Task::Choose(_) => self.side = if action.step() < 0 { Seat::First } else { Seat::Second },
            Task::Win(round) if !round.awaits_human() => {}
            Task::Move(round) | Task::Win(round) => {
                let chosen = self.pane.act(action, round.game());
                self.make(chosen, shared, ask);
            }
            Task::Drill(drill, _) => {
                if self.entries.act(action, drill, shared.measures.columns) {
                    self.answer(&drill.written(&self.entries.values), shared, ask);
                }
            }
            Task::Steer(_) if is_enter => self.answer(&turns_to(self.place), shared, ask),
            Task::Steer(_) if action == Action::Up => self.place = (self.place / 2).max(1),
            Task::Steer(_) if self.place.ilog2() < MOST_TURNS => {
                self.place = 2 * self.place + u64::from(action == Action::Right)
            }
            Task::Steer(_) => {}
        }
    }

    pub(super) fn task_bindings(&self) -> Vec<Binding> {
        let check = Binding::new([Action::Choose], "check", "check your answer");
        match &self.attempt.task {
            Task::Read(_) => return vec![Binding::new([Action::Choose], "next", "go on")],
            Task::Side(_) | Task::Choose(_) => vec![
                Binding::new([Action::Left, Action::Right], "side", "mark first or second"),
                Binding::new([Action::Choose], "choose", "choose it"),
            ],
            Task::Move(round) | Task::Win(round) => round.game().bindings(self.pane.cursor),
            Task::Drill(drill, _) => Entries::bindings(drill, check),
            Task::Steer(_) => vec![
                Binding::new([Action::Left, Action::Right], "down", "go down to that child"),
                Binding::new([Action::Up], "back", "go back up"),
                check,
            ],
        }
        .into_iter()
        .chain([Binding::new(
            [Action::Hint],
            "hint",
            "a free nudge; then the coach's drawing and the answer, which count as help",
        )
        .pinned()])
        .collect()
    }
}
