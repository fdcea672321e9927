//! Mistakes that any search can make. The rest live with the exercises that they belong to.

use crate::growth::{Growth, Measure};
use crate::outcome::Fault;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Stable: scripts rely on it.
    pub id: &'static str,
    /// One or two sentences that lead to the fix and do not write it.
    pub advice: &'static str,
    /// So that `verify` can tell that no id is declared twice.
    pub declared_at: &'static str,
}

/// Declares [`Mistake`] constants, each as `NAME "id" "advice"`.
#[macro_export]
macro_rules! mistakes {
    ($($name:ident $id:literal $advice:literal)*) => {
        $(pub const $name: $crate::Mistake = $crate::Mistake {
            id: $id,
            advice: $advice,
            declared_at: concat!(file!(), ":", line!(), " ", stringify!($name)),
        };)*
    };
}

mistakes! {
    STATE_KEPT "state-kept-between-calls"
    "Something outlives the call, such as a static or a thread_local. Every call has to start from nothing."
    UNDERFLOW "usize-underflow"
    "An unsigned subtraction went below zero, where a release build would wrap silently. Test for room first or use `checked_sub`; if wrapping is meant, `wrapping_sub` says so."
    COUNTER_TOO_NARROW "counter-too-narrow"
    "It works until a number outgrows its type. Look for a narrow integer, an `as` cast or a bit mask that holds an id or a distance."
    FIXED_CAPACITY "fixed-capacity"
    "It works until the input outgrows a number in the code: the size of a table or an integer, a limit on depth, or a stand-in for infinity. Let the input decide it."
    SENTINEL_OVERFLOW "sentinel-overflow"
    "Arithmetic overflowed on a tiny input, so one operand was already huge. Is a marker for \"unreached\", or a wrapped -1, being used as a number?"
    INDEX_OUT_OF_RANGE "index-out-of-range"
    "An index went past the end of its list. Compare how long you made the list with the largest index that it must take."
    MISSING_VALUE "missing-value"
    "The code takes for granted an entry that is not there on this input. Decide what should happen when it is absent."
    RECURSION_TOO_DEEP "recursion-too-deep"
    "Each step deeper takes a call frame, and this input is deeper than the call stack. Keep the waiting work in a collection of your own."
    ENDLESS_RECURSION "endless-recursion"
    "The input is tiny, so the recursion is not deep but endless. What should stop it from coming back to where it has been?"
    NEVER_MARKED "never-marked"
    "The search returns to places that it has already been. Check that each one is recorded as seen before the search moves on, and that the whole record is consulted."
    START_NOT_MARKED "start-not-marked"
    "Only the start is ever visited again. Every other place is marked when it is discovered; when is the start?"
    EXPANDED_TWICE "expanded-twice"
    "The same place is expanded once for every route that reaches it. Something must stop a duplicate, either as it goes in or as it comes out."
    UNMARKED_ON_BACKTRACK "unmarked-on-backtrack"
    "The search explores a dead end again for every route that leads to it. A place that led nowhere once will lead nowhere again, so remember it."
    CORRECTED_AGAIN "distances-corrected"
    "Places are first reached by a long way, and all that lies behind them is redone each time that a shorter one turns up. Which order of visits makes the first way the shortest?"
    REPEATED_SWEEPS "repeated-sweeps"
    "The whole input is swept again for each step of progress. Keep the frontier in a collection, so that only new places are looked at."
    PATH_COPIED "path-copied-per-entry"
    "Each step copies something large: the path so far, or else the input. Remember only where each place was reached from, and build the path once."
    COPY_IN_LOOP "copy-in-loop"
    "For each node or cell, it makes something as large as the input. What is copied or built anew inside the loop?"
    LINEAR_SCAN "linear-scan"
    "For each node or cell, it goes through a whole list that grows with the input. Look for a loop, or a call such as `contains` or `remove(0)`, where the time goes."
    QUEUE_SHIFTED "queue-shifted"
    "Each node or cell costs as much as the frontier is wide. Shifting, searching, sorting or printing a whole queue takes as long as the queue is, and so does a long list of neighbours."
    PATH_BUILT_SLOWLY "path-built-slowly"
    "The search is linear, but building the path is not. Adding at the front of a list moves all of it, and finding a parent by going through a list is no cheaper."
    STACK_FOR_QUEUE "stack-for-queue"
    "The search runs deep before it has finished what is near. Which end does the next place come from, and which end do new ones join? A `BinaryHeap` gives its largest first."
    NEVER_ADVANCES "never-advances"
    "The search does not get past the start's neighbours, even where the way is plain. Does a new place pass your test, and does it then join those that wait?"
    STOPS_EARLY "stops-early"
    "The search ends while places are still waiting. Look for a `return` or `break` where only one place should be skipped, or a list of them that is overwritten."
}

/// How a panic speaks of an index of `usize::MAX`.
pub const LARGEST_INDEX: &str = "index is 18446744073709551615";

/// What a failure says without any knowledge of the task.
pub(crate) struct Facts<'a> {
    fault: &'a Fault,
    size: usize,
    /// The size at which its shape starts to fail.
    threshold: Option<usize>,
}

impl<'a> Facts<'a> {
    pub fn new(fault: &'a Fault, size: usize, threshold: Option<usize>) -> Self {
        // A threshold below the size shown did not hold under the full limits.
        Self { fault, size, threshold: threshold.filter(|&threshold| threshold >= size) }
    }

    fn is_small(&self) -> bool {
        self.size <= 30
    }

    fn panics_with(&self, words: &[&str]) -> bool {
        matches!(self.fault, Fault::Panic(panic) if words.iter().any(|it| panic.message.contains(it)))
    }

    fn starts_at(&self, edge: usize) -> bool {
        self.threshold.is_some_and(|threshold| threshold.abs_diff(edge) <= 4)
            || (edge..=edge + 2).contains(&self.size)
    }

    fn outgrows_a_type(&self) -> bool {
        [5, 6, 7, 8, 15, 16].into_iter().any(|bits| self.starts_at(1 << bits))
    }

    /// One of the sizes that people write into their code.
    fn outgrows_a_round_number(&self) -> bool {
        let tenths = [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90];
        let decimal = [100, 1000, 10_000].into_iter().flat_map(|unit| tenths.map(|n| n * unit));
        let mut round = decimal.chain((9..18).map(|bits| 1 << bits));
        self.threshold.is_some() && round.any(|edge| self.starts_at(edge))
    }
}

const OVERFLOW: &[&str] = &["with overflow", "TryFromIntError"];
const BAD_INDEX: &[&str] =
    &["index out of bounds", "out of range for slice", "Out of bounds access"];
const NO_VALUE: &[&str] = &["on a `None` value", "no entry found for key", "key not found"];

type StockRow = (Mistake, fn(&Facts) -> bool);

/// The rows that follow every exercise's own.
pub(crate) const STOCK: &[StockRow] = &[
    (RECURSION_TOO_DEEP, |it| {
        matches!(it.fault, Fault::Stack) && it.size > 1000 && !it.outgrows_a_type()
    }),
    (ENDLESS_RECURSION, |it| matches!(it.fault, Fault::Stack) && it.is_small()),
    (UNDERFLOW, |it| it.panics_with(&["subtract with overflow"]) && it.is_small()),
    (SENTINEL_OVERFLOW, |it| it.panics_with(&OVERFLOW[..1]) && it.is_small()),
    (COUNTER_TOO_NARROW, |it| it.panics_with(OVERFLOW) && !it.is_small()),
    (COUNTER_TOO_NARROW, |it| it.panics_with(&["index is 1844674407"]) && it.outgrows_a_type()),
    (INDEX_OUT_OF_RANGE, |it| it.panics_with(BAD_INDEX) && it.is_small()),
    (FIXED_CAPACITY, |it| it.panics_with(BAD_INDEX)),
    (MISSING_VALUE, |it| it.panics_with(NO_VALUE) && it.is_small()),
    (COUNTER_TOO_NARROW, |it| match it.fault {
        Fault::Wrong(_) | Fault::Panic(_) => it.outgrows_a_type(),
        Fault::Wasteful(_) | Fault::Crash(_) => false,
        // An exponential search also meets a limit at a few dozen nodes.
        _ => it.outgrows_a_type() && it.threshold.is_some_and(|size| size > 100),
    }),
    (FIXED_CAPACITY, |it| matches!(it.fault, Fault::Wrong(_)) && it.outgrows_a_round_number()),
];

/// What the measure alone says of a slow solution. Counted steps can have too many causes.
pub(crate) const STOCK_SLOW: [(Mistake, Measure); 2] =
    [(COPY_IN_LOOP, Measure::Bytes), (LINEAR_SCAN, Measure::Time)];

pub(crate) fn stock_slow(growth: &Growth) -> Option<Mistake> {
    // Duplicates that pile up fill memory too, with nothing copied.
    let is_plain = !growth.is_explosive() && !growth.hoards();
    STOCK_SLOW.iter().find(|row| is_plain && row.1 == growth.measure).map(|row| row.0)
}

pub(crate) fn stock(facts: &Facts) -> Option<Mistake> {
    STOCK.iter().find(|(_, fits)| fits(facts)).map(|row| row.0)
}
