//! What keys and clicks do in each kind of task, while the step is waiting for an answer.

use super::{LessonScreen, SIDES, TOP_PLACE, answer_box::AnswerBox, entries::Entries};
use crate::{
    play::learn::{MOST_TURNS, Task, turns_to},
    rules::Seat,
    screens::{
        Screen,
        pane::{Chosen, Message},
        requests::Requests,
        shared::Shared,
    },
    text::Refusal,
    ui::{
        drawn::Target,
        keys::{Action, Binding},
    },
};

const WARNING_ON_LEAVING: &str = "Your answer is not given yet. If you go back now, it is lost.";

impl LessonScreen {
    pub(super) fn task_bindings(&self) -> Vec<Binding> {
        let check = Binding::new([Action::Choose], "check", "check your answer");
        let mut bindings = match &self.attempt.task {
            // A step that is only read has no hint.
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
            Task::Answer(..) => self.answer_box.as_ref().map(AnswerBox::bindings).unwrap_or_default(),
        };
        let is_warned = matches!(&self.message, Some(Message::Bad(text)) if text == WARNING_ON_LEAVING);
        if self.answer_box.as_ref().is_some_and(AnswerBox::holds_writing) && !is_warned {
            bindings.push(Binding::new([Action::Cancel], "back", "go back, after a warning").pinned());
        }
        let hint = if self.is_typing() { Action::NextTable } else { Action::Hint };
        let hint_detail = "a nudge; then the coach's drawing and the answer, which cost a star";
        bindings.push(Binding::new([hint], "hint", hint_detail).pinned());
        bindings
    }

    pub(super) fn act_on_task(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match &self.attempt.task {
            Task::Read(_) => self.answer("", shared, ask),
            Task::Side(_) | Task::Choose(_) => self.choose_side(action, shared, ask),
            Task::Win(round) if !round.awaits_human() => {}
            Task::Move(round) | Task::Win(round) => {
                // A refusal was about what was marked before.
                self.message.take_if(|message| matches!(message, Message::Bad(_)));
                if let Some(chosen) = self.pane.act(action, round.game()) {
                    self.answer_with_move(chosen, shared, ask);
                }
            }
            Task::Drill(drill, _) => {
                let is_ready_to_check = self.entries.act(action, drill, shared.measures.columns);
                if is_ready_to_check {
                    self.answer(&drill.written(&self.entries.values), shared, ask);
                }
            }
            Task::Steer(_) => self.steer(action, shared, ask),
            Task::Answer(..) => self.act_on_answer_box(action, shared, ask),
        }
    }

    pub(super) fn click_on_task(&mut self, target: Target, shared: &Shared, ask: &mut Requests) {
        match (&self.attempt.task, target) {
            (Task::Side(_) | Task::Choose(_), Target::Row(side)) if side < SIDES.len() => {
                self.answer(SIDES[side], shared, ask);
            }
            (Task::Move(round) | Task::Win(round), target) if round.awaits_human() => {
                if let Some(chosen) = self.pane.click(target, round.game()) {
                    self.answer_with_move(chosen, shared, ask);
                }
            }
            (Task::Drill(drill, _), Target::Tile(tile)) => self.entries.click(tile, drill),
            (Task::Steer(_), Target::Relative { up, down, along }) => {
                let ancestor = (self.place >> up).max(TOP_PLACE);
                let leftmost_descendant = ancestor << down;
                self.steer_to(leftmost_descendant + u64::from(along.unsigned_abs()));
            }
            (Task::Answer(..), Target::Row(choice)) => {
                let is_marked = self.answer_box.as_mut().is_some_and(|answer_box| answer_box.mark(choice));
                if is_marked {
                    self.act_on_answer_box(Action::Choose, shared, ask);
                }
            }
            _ => {}
        }
    }

    fn act_on_answer_box(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        let Some(answer_box) = &mut self.answer_box else { return };
        if action == Action::Cancel {
            self.message = Some(Message::Bad(WARNING_ON_LEAVING.into()));
            return;
        }
        if action != Action::Choose {
            answer_box.move_mark(action);
            self.message.take_if(|message| matches!(message, Message::Bad(_)));
            return;
        }
        match answer_box.answer() {
            Ok(answer) => self.answer(&answer, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn choose_side(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match (action, self.side) {
            (Action::Choose, Some(side)) => self.answer(SIDES[side as usize], shared, ask),
            (Action::Choose, None) => {
                self.message = Some(Refusal::new("use the arrows to mark first or second").into())
            }
            _ => {
                self.side = Some(if action.step() < 0 { Seat::First } else { Seat::Second });
                self.message = None;
            }
        }
    }

    /// Gives the attempt a move as it would be typed. An illegal move is refused here, with the game's own reason.
    fn answer_with_move(&mut self, chosen: Chosen, shared: &Shared, ask: &mut Requests) {
        let Some(game) = self.attempt.game() else { return };
        let typed = chosen.and_then(|chosen| {
            game.play(chosen)?;
            Ok(game.notation(chosen))
        });
        match typed {
            Ok(typed) => self.answer(&typed, shared, ask),
            Err(why) => self.message = Some(why.into()),
        }
    }

    fn steer(&mut self, action: Action, shared: &Shared, ask: &mut Requests) {
        match action {
            Action::Choose => self.answer(&turns_to(self.place), shared, ask),
            Action::Up => self.place = (self.place / 2).max(TOP_PLACE),
            Action::Right => self.steer_to(2 * self.place + 1),
            _ => self.steer_to(2 * self.place),
        }
    }

    /// Moves to a place in the tree of fractions, unless it lies deeper than an answer may go.
    fn steer_to(&mut self, place: u64) {
        let turns_from_the_top = place.ilog2();
        if turns_from_the_top <= MOST_TURNS {
            self.place = place;
        }
    }
}
