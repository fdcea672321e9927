//! What makes a search slow, told by the shape on which it first is. Each of the stock shapes adds
//! one difficulty to those before it.

use kata_judge::prelude::*;

use crate::mistakes::*;

/// One way to each cell, and a narrow frontier.
const CORRIDORS: &[&str] = &["corridor", "comb", "hairpin", "decoy", "tall", "row", "wide"];
/// Many ways to each cell.
const RIVAL_ROUTES: &[&str] = &["open", "bend", "boulders", "noise"];
const WIDE_FRONTIERS: &[&str] = &["comb", "branches", "tips"];
const LONG_PATHS: &[&str] = &["hairpin", "decoy", "tall", "row", "wide"];

/// For the stock shapes, and for any whose name begins with one of theirs.
pub fn slow_rows<I: 'static, A: 'static>() -> Vec<Row<I, A>> {
    let on = |shapes: &'static [&str], mistake, fits: fn(&Slowdown<I>) -> bool| {
        Row::slow(mistake, move |it| {
            shapes.iter().any(|name| it.shape.starts_with(name)) && fits(it)
        })
    };
    vec![
        on(&["open"], EXPANDED_TWICE, |it| {
            it.hoards && (it.explosive || it.measure == Measure::Reads)
        }),
        on(&["open"], UNMARKED_ON_BACKTRACK, |it| it.explosive),
        on(CORRIDORS, REPEATED_SWEEPS, |it| it.measure == Measure::Reads),
        // A stable sort of the frontier allocates.
        on(&["branches", "tips"], QUEUE_SHIFTED, |it| it.measure == Measure::Bytes),
        on(CORRIDORS, PATH_COPIED, |it| it.measure == Measure::Bytes),
        on(&["corridor"], LINEAR_SCAN, |_| true),
        on(RIVAL_ROUTES, CORRECTED_AGAIN, |it| it.measure == Measure::Reads),
        on(&["boulders"], CORRECTED_AGAIN, |it| it.measure == Measure::Steps),
        on(WIDE_FRONTIERS, QUEUE_SHIFTED, |it| it.measure != Measure::Reads),
        on(&["open"], QUEUE_SHIFTED, |it| it.measure != Measure::Bytes),
        on(LONG_PATHS, PATH_BUILT_SLOWLY, |_| true),
    ]
}
