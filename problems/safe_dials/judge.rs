use kata_judge::prelude::*;
use kata_kinds::board::mistakes::{DIRECTION_MISSING, THROUGH_A_WALL};
use kata_kinds::mistakes::*;
use kata_kinds::paths::START_IS_TARGET;
use kata_kinds::words::dials::{Safe, Safes};
use kata_kinds::words::ladder::{LETTER_NOT_RESTORED, POSITION_SKIPPED};

kata_judge::mistakes! {
    NEVER_WRAPS "dial-never-wraps"
    "A dial does not go round as it should. From its last mark, one click up is 0, and from 0, one click down is the last mark."
    TEN_MARKS "ten-marks-assumed"
    "The answer is right for dials of ten marks. Here a dial goes round after `marks`."
    ALARM_AT_AN_END "alarm-at-an-end"
    "The start or the code is an alarm, and the safe is opened all the same. Those two settings need the test that every other gets."
}

type Clicks = Option<usize>;

pub fn exercise() -> Exercise<Safe, Clicks> {
    Exercise::new(Safes, solve)
        .examples(&[
            ("task", "marks = 5, start = 11, code = 13, alarms = [12, 10]"),
            ("one_dial", "marks = 6, start = 1, code = 3, alarms = [5]"),
            ("two_dials", "marks = 3, start = 00, code = 11, alarms = [01]"),
        ])
        .proof(|safe, _| {
            let search = safe.search(&safe.clicks());
            if solve(safe).is_none() {
                let groups = vec![("within reach".into(), to_spots(search.order))];
                return Marks {
                    caption: "no silent way; ! marks an alarm".into(),
                    groups,
                    ..Marks::default()
                };
            }
            let way = search.path_to(safe.code);
            let settings = words::abridged(way.len(), " → ", &|at| safe.digits(way[at]));
            Marks { caption: format!("the fewest clicks: {settings}"), ..Marks::path(way) }
        })
        .shapes([
            Shape::new(
                "no_alarms",
                "a safe with no alarm, and a code far from the start",
                1296,
                |size, _| Safe::open(size),
            ),
            Shape::new("one_way_through", "a safe with one long silent way", 4096, Safe::winding),
            Shape::new("sealed", "a safe with alarms all round its code", 2401, |size, rng| {
                let mut safe = Safe::open(size).guarded(20, rng);
                safe.alarms.extend(safe.turns(safe.code));
                safe
            }),
            Shape::new("guarded", "a large safe with many alarms", 10_000, |size, rng| {
                Safe::open(size).guarded(30, rng)
            }),
        ])
        .target("O(s d + a), for s settings of d dials and a alarms")
        .mistakes(mistakes())
}

fn solve(safe: &Safe) -> Clicks {
    safe.fewest_of(&safe.clicks())
}

fn two_dials(start: usize, code: usize) -> Safe {
    Safe { start, code, ..Safe::open(49) }
}

/// Whether a solution is right from one setting of [`two_dials`] to another.
type IsRight<'a> = &'a dyn Fn(usize, usize) -> bool;

/// A row for wrong answers, in a solution whose single clicks show the mistake.
fn one_click(mistake: Mistake, shows: fn(IsRight) -> bool) -> Row<Safe, Clicks> {
    Row::symptom(mistake, |safe: &Safe, _| safe.start != safe.code)
        .provided(move |_, _, it| shows(&|start, code| it.passes(&two_dials(start, code))))
}

fn without_alarm(safe: &Safe, setting: usize) -> Safe {
    Safe { alarms: safe.alarms.iter().copied().filter(|&it| it != setting).collect(), ..*safe }
}

fn mistakes() -> Vec<Row<Safe, Clicks>> {
    let ring = |code| Safe { code, ..Safe::open(7) };
    vec![
        Row::slow(EXPANDED_TWICE, |slow| slow.shape == "no_alarms" && slow.explosive),
        Row::slow(LINEAR_SCAN, |slow| slow.shape != "no_alarms" && slow.measure == Measure::Steps)
            .advice("The cost of each setting grows with the number of alarms. Looking through a list, such as with `contains`, takes as long as the list is; a set does not."),
        Row::model(CELLS_COUNTED, |safe| solve(safe).map(|clicks| clicks + 1))
            .advice("The answer is always one too many. It counts settings, and there is one fewer click than that."),
        Row::model(START_IGNORED, |safe: &Safe| solve(&Safe { start: 0, ..safe.clone() }))
            .advice("The dials are taken to start at all zeroes, whatever `start` is."),
        Row::symptom(ALARM_AT_AN_END, |safe: &Safe, &answer| {
            let (start, code) = (without_alarm(safe, safe.start), without_alarm(safe, safe.code));
            [without_alarm(&start, safe.code), start, code].iter().any(|safe| solve(safe) == answer)
        }),
        Row::fails_where(START_IS_TARGET, |safe: &Safe| safe.start == safe.code && solve(safe).is_some()),
        Row::model(THROUGH_A_WALL, |safe: &Safe| solve(&Safe { alarms: Vec::new(), ..*safe }))
            .advice("The answer is right for a safe with no alarms. Each new setting has to be looked up among them, in the form in which they are stored."),
        Row::symptom(NUMBER_FOR_NONE, |safe, _| solve(safe).is_none()).provided(move |_, _, it| {
            it.passes(&Safe { alarms: vec![1], ..ring(3) }) && it.fails(&Safe { alarms: vec![1, 6], ..ring(3) })
        }),
        Row::model(TEN_MARKS, |safe: &Safe| {
            let decimal = |setting| safe.digits(setting).parse().unwrap_or(0);
            let alarms = safe.alarms.iter().map(|&alarm| decimal(alarm)).collect();
            solve(&Safe { marks: 10, start: decimal(safe.start), code: decimal(safe.code), alarms, ..*safe })
        }),
        // Settings are in base 7, so 24 is "33", and 25, 23, 31 and 17 are one click from it.
        one_click(DIRECTION_MISSING, |right| right(24, 25) != right(24, 23) && right(24, 31) != right(24, 17))
            .advice("A dial is turned only one way. A click may go up or down, each from the digit as it was."),
        Row::ending(LETTER_NOT_RESTORED, |safe: &Safe, _| safe.dials > 1).if_wrong()
            .provided(move |_, _, it| {
                let is_one_click = |code| matches!(it.on(&two_dials(24, code)), Ending::Wrong(Some(1)));
                it.passes(&ring(3)) && [16, 18, 30, 32].into_iter().any(is_one_click)
            })
            .advice("One click turns two dials. After trying a dial, put its digit back before you try the next."),
        one_click(POSITION_SKIPPED, |right| {
            matches!([25, 23, 31, 17].map(|code| right(24, code)), [true, true, false, false] | [false, false, true, true])
        })
            .advice("One of the dials is never turned. Check both ends of the loop over them."),
        one_click(NEVER_WRAPS, |right| right(24, 25) && right(24, 23) && !(right(21, 27) && right(27, 21))),
        Row::symptom(STACK_FOR_QUEUE, |safe, &answer: &Clicks| solve(safe).is_some() && answer > solve(safe))
            // Both neighbours of the start are found at once, and one of the two ways is then
            // followed right round.
            .provided(move |_, _, solution| {
                let is_long_way = |code| matches!(solution.on(&ring(code)), Ending::Wrong(Some(5)));
                let is_fine = |code| solution.passes(&ring(code));
                is_fine(1) && is_fine(6) && ((is_long_way(2) && is_fine(5)) || (is_long_way(5) && is_fine(2)))
            }),
        Row::symptom(COUNTED_PER_NODE, |safe, &answer: &Clicks| solve(safe).is_some() && answer > solve(safe))
            .provided(move |_, _, solution| {
                let corridor = Safe { alarms: vec![6], ..ring(4) };
                solution.passes(&corridor) && matches!(solution.on(&ring(3)), Ending::Wrong(Some(5 | 6)))
            }),
    ]
}
