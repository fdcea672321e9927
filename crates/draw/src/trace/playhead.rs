//! Where a player is in a replay, and the ways to move it. `page/playhead.js` has the same ones.

use kata_report::{Layer, Replay, Step, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    pub step: usize,
    /// The name of the variable that is followed and drawn.
    pub variable: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// By this many steps of the run, or to the nearest beyond that which was kept.
    By(i64),
    NextTurn,
    PreviousTurn,
    NextChange,
    PreviousChange,
    NextVariable,
    Start,
    End,
    Focus,
}

impl Playhead {
    /// At the focus, following what that step set.
    pub fn new(replay: &Replay) -> Self {
        let set = replay.steps[replay.focus].changed.first();
        Self { step: replay.focus, variable: set.map(|&value| replay.values[value].name.clone()) }
    }

    pub fn go(&mut self, replay: &Replay, way: Move) {
        let (steps, now) = (&replay.steps, self.step.min(replay.steps.len() - 1));
        let is_followed = |&value: &usize| self.follows(&replay.values[value]);
        let changes = |step: &Step| match self.variable {
            Some(_) => step.changed.iter().any(is_followed),
            None => !step.changed.is_empty(),
        };
        let next =
            |fits: &dyn Fn(&Step) -> bool| (now + 1..steps.len()).find(|&at| fits(&steps[at]));
        let previous = |fits: &dyn Fn(&Step) -> bool| steps[..now].iter().rposition(fits);
        let step = match way {
            Move::By(count) => {
                let wanted = steps[now].number.saturating_add_signed(count);
                match count < 0 {
                    true => previous(&|step| step.number <= wanted).unwrap_or(0),
                    false => steps.partition_point(|step| step.number < wanted),
                }
            }
            Move::NextTurn => next(&|step| step.is_turn).unwrap_or(usize::MAX),
            Move::PreviousTurn => previous(&|step| step.is_turn).unwrap_or(0),
            Move::NextChange => next(&changes).unwrap_or(now),
            Move::PreviousChange => previous(&changes).unwrap_or(now),
            Move::Start => 0,
            Move::End => usize::MAX,
            Move::Focus => replay.focus,
            Move::NextVariable => {
                let values = &steps[now].values;
                let after = values.iter().position(is_followed).map_or(0, |at| at + 1);
                let value = values.get(after).or(values.first());
                self.variable = value.map(|&value| replay.values[value].name.clone());
                now
            }
        };
        self.step = step.min(steps.len() - 1);
    }

    pub(super) fn follows(&self, value: &Value) -> bool {
        self.variable.as_ref() == Some(&value.name)
    }

    /// The table, or else the list, to draw: the followed variable if it is one.
    pub(super) fn drawn<'a>(&self, replay: &'a Replay, is_table: bool) -> Option<&'a Value> {
        let step = &replay.steps[self.step];
        let values = |indices: &'a [usize]| indices.iter().map(|&value| &replay.values[value]);
        let mut choices =
            values(&step.values).filter(|it| self.follows(it)).chain(values(&step.drawn));
        choices.find(|it| {
            it.layer.as_ref().is_some_and(|it| matches!(it, Layer::Table(_)) == is_table)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Steps 1, 2, 3, 4 and 100. The first and third start turns, and `a` and `b` change in turn.
    fn after(moves: &[Move]) -> usize {
        let value =
            |name: &str| Value { name: name.into(), text: "0".into(), fresh: 0..0, layer: None };
        let step = |(index, number): (usize, u64)| Step {
            number,
            values: vec![0, 1],
            changed: vec![index % 2],
            is_turn: [0, 2].contains(&index),
            ..Step::default()
        };
        let steps = [1, 2, 3, 4, 100].into_iter().enumerate().map(step).collect();
        let (files, calls, headline, wave, marks_repeats) = Default::default();
        let values = vec![value("a"), value("b")];
        let replay =
            Replay { files, steps, values, calls, focus: 1, headline, wave, marks_repeats };
        let mut playhead = Playhead::new(&replay);
        moves.iter().for_each(|&way| playhead.go(&replay, way));
        playhead.step
    }

    #[test]
    fn changes_are_those_of_the_followed_variable() {
        assert_eq!(after(&[Move::NextChange]), 3);
        assert_eq!(after(&[Move::NextVariable, Move::NextChange]), 2);
        assert_eq!(after(&[Move::PreviousChange]), 1);
    }

    #[test]
    fn moves_cross_gaps_and_stay_within_the_run() {
        assert_eq!(after(&[Move::By(10)]), 4);
        assert_eq!(after(&[Move::End, Move::By(1), Move::By(-1)]), 3);
        assert_eq!(after(&[Move::NextTurn, Move::NextTurn]), 4);
        assert_eq!(after(&[Move::PreviousTurn, Move::By(-1)]), 0);
    }
}
