//! When a solved exercise comes back.

use serde::{Deserialize, Serialize};

const HOUR: u64 = 60 * 60;
/// A first solve and three clean repeats take thirteen days.
const LADDER_DAYS: [u64; 4] = [1, 2, 4, 7];
/// So that what was solved one evening is due the next afternoon.
const EARLY_BY: u64 = 6 * HOUR;

/// Where an exercise stands once it has been solved. Times are seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub solved_at: u64,
    pub due_at: u64,
    pub rung: usize,
    /// The quickest drill or mock that was neither helped nor flawed.
    pub best_seconds: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solve {
    /// With a hint, the reference or, in a drill, the lesson.
    Helped,
    /// A drill or a mock with a failed verdict, or with a cost above target.
    Flawed,
    Untimed,
    Timed {
        seconds: u64,
        target_seconds: u64,
    },
}

impl Standing {
    pub fn after(before: Option<Self>, solve: Solve, now: u64) -> Self {
        let top = LADDER_DAYS.len() - 1;
        let rung = before.map_or(0, |before| before.rung.min(top));
        let was_due = before.is_some_and(|before| before.due_at <= now);
        let (rung, seconds) = match solve {
            Solve::Helped => (0, None),
            Solve::Flawed => (rung.saturating_sub(1), None),
            Solve::Untimed => (rung.max(1), None),
            Solve::Timed { seconds, target_seconds } if seconds > target_seconds => {
                (rung.saturating_sub(1), Some(seconds))
            }
            // A repeat before its time says little about next week.
            Solve::Timed { seconds, .. } => {
                ((rung + usize::from(was_due)).clamp(1, top), Some(seconds))
            }
        };
        let best = before.and_then(|before| before.best_seconds);
        Self {
            solved_at: now,
            due_at: now + LADDER_DAYS[rung] * 24 * HOUR - EARLY_BY,
            rung,
            best_seconds: best.into_iter().chain(seconds).min(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const QUICK: Solve = Solve::Timed { seconds: 300, target_seconds: 300 };
    const SLOW: Solve = Solve::Timed { seconds: 301, target_seconds: 300 };

    fn days(standing: Standing) -> u64 {
        (standing.due_at - standing.solved_at).div_ceil(24 * HOUR)
    }

    #[rstest]
    #[case::clean_repeats_climb(&[Solve::Untimed, QUICK, QUICK, QUICK], &[2, 4, 7, 7])]
    #[case::help_starts_again(&[Solve::Helped, QUICK, QUICK, Solve::Helped], &[1, 2, 4, 1])]
    #[case::slow_steps_down(&[QUICK, QUICK, SLOW, SLOW, SLOW], &[2, 4, 2, 1, 1])]
    #[case::a_flaw_steps_down(&[QUICK, QUICK, Solve::Flawed], &[2, 4, 2])]
    #[case::only_a_clock_proves_fluency(&[QUICK, QUICK, Solve::Untimed], &[2, 4, 4])]
    fn each_solve_on_its_due_day_sets_the_next(#[case] solves: &[Solve], #[case] gaps: &[u64]) {
        let mut standing: Option<Standing> = None;
        let solve = |solve: &Solve| {
            let now = standing.map_or(0, |standing| standing.due_at);
            days(*standing.insert(Standing::after(standing, *solve, now)))
        };
        assert_eq!(solves.iter().map(solve).collect::<Vec<_>>(), gaps);
    }

    #[test]
    fn cramming_does_not_climb() {
        let first = Standing::after(None, QUICK, 0);
        assert_eq!(days(Standing::after(Some(first), QUICK, HOUR)), days(first));
    }

    #[test]
    fn the_best_time_survives_worse_solves() {
        let best = [SLOW, QUICK, Solve::Helped, Solve::Flawed, SLOW]
            .into_iter()
            .fold(None, |before, solve| Some(Standing::after(before, solve, 0)));
        assert_eq!(best.unwrap().best_seconds, Some(300));
    }
}
