//! Whether cost grows faster than it should.
//!
//! Growth is a power: cost grows as work to the power 1 if it is linear, and 2 if it is quadratic.
//! Counts settle it, since no busy machine, cache or allocator disturbs them. CPU time is evidence
//! only where it exceeds all that those could make of the counted work.

use kata_worker::protocol::Usage;

/// What grew too fast. Where several did, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// Of a `Graph`, `Grid` or `Matrix`.
    Reads,
    /// Bytes that were allocated and then filled, as by a `clone` or a `vec![0; n]`.
    Bytes,
    /// Counted steps of the solution's code, and of library loops such as `contains`.
    Steps,
    /// Time that no count explains, as in the one `memmove` of a `remove(0)` or an `insert(0, …)`.
    Time,
}

/// Each count, with the least amount for each item of work at which its growth is `slow`.
const COUNTS: [(Measure, u64); 3] =
    [(Measure::Reads, 24), (Measure::Bytes, 4096), (Measure::Steps, 250)];
/// Growth is above target at this fraction of those amounts.
const COSTLY_FRACTION: u64 = 6;
/// Above n log n from a hundred items on, and below n^1.5.
const STEEP: f64 = 1.33;
/// Beyond any polynomial that an honest solution has.
const EXPLOSIVE: f64 = 4.5;
/// Smaller inputs differ too much by chance to show a trend, unless their cost is enormous.
const LEAST_WORK: u64 = 400;

/// A right answer at one size.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// What the shape was asked for, which may differ a little from what it built.
    pub size: usize,
    /// The nodes or cells that it built.
    pub units: usize,
    /// What cost should be proportional to.
    pub work: u64,
    pub usage: Usage,
}

impl Point {
    pub fn amount(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Reads => self.usage.reads,
            Measure::Bytes => self.usage.filled_bytes,
            Measure::Steps => self.usage.steps,
            Measure::Time => self.usage.cpu_nanos,
        }
    }

    fn per_item(&self, measure: Measure) -> f64 {
        self.amount(measure) as f64 / self.work as f64
    }

    /// Its time over the most that the counted work could take: with several cache misses for each
    /// item, every page fresh from the system, and a system call for each large block.
    pub fn unexplained_time(&self) -> f64 {
        let Usage { cpu_nanos, steps, filled_bytes, peak_bytes, large_blocks, .. } = self.usage;
        let memory = 2 * (filled_bytes + peak_bytes) + 30_000 * large_blocks;
        cpu_nanos as f64 / (4_000_000 + 200 * self.work + 8 * steps + memory) as f64
    }
}

/// Two sizes, and the measure that grew too fast between them.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    pub small: Point,
    pub large: Point,
    pub measure: Measure,
}

impl Growth {
    fn power_of(&self, amount: impl Fn(&Point) -> u64) -> f64 {
        let cost = amount(&self.large) as f64 / amount(&self.small).max(1) as f64;
        cost.ln() / (self.large.work as f64 / self.small.work as f64).ln()
    }

    pub fn power(&self) -> f64 {
        self.power_of(|point| point.amount(self.measure))
    }

    fn added_per_item(&self) -> f64 {
        self.large.per_item(self.measure) - self.small.per_item(self.measure)
    }

    pub fn is_explosive(&self) -> bool {
        self.power() >= 3.5
    }

    /// Whether the memory held at one time grew too fast.
    pub fn hoards(&self) -> bool {
        // Exponential growth shows while all the amounts are still small.
        let least = if self.is_explosive() { 8 << 10 } else { 64 << 10 };
        self.large.usage.peak_bytes > least && self.power_of(|it| it.usage.peak_bytes) >= 1.64
    }
}

/// One shape's points, from the smallest up.
#[derive(Clone, Default)]
pub struct Series(pub Vec<Point>);

impl Series {
    /// From the latest point with at most `1 / factor` of `large`'s work, to `large`.
    fn span_to(&self, large: Point, factor: f64, measure: Measure) -> Option<Growth> {
        let small =
            *self.0.iter().rfind(|point| point.work as f64 * factor <= large.work as f64)?;
        Some(Growth { small, large, measure })
    }

    fn span(&self, factor: f64, measure: Measure) -> Option<Growth> {
        self.span_to(*self.0.last()?, factor, measure)
    }

    /// The last span and the one before it. One alone may be a jump, as when a table doubles, a
    /// cache overflows or an allocator changes its ways.
    fn last_two_spans(&self, measure: Measure) -> Option<[Growth; 2]> {
        let last = self.span(3.0, measure)?;
        Some([self.span_to(last.small, 3.0, measure)?, last])
    }

    fn steep_count(&self, fraction: u64) -> Option<Growth> {
        COUNTS.into_iter().find_map(|(measure, least)| {
            let [before, last] = self.last_two_spans(measure)?;
            let is_heavy = last.large.per_item(measure) >= (least / fraction) as f64;
            // Heavy constants flatten the earlier span.
            let is_steep = last.power() >= STEEP && before.power() >= 1.15;
            // A search that ends early, by luck, makes a dip. Growth makes none.
            let points = self.0.iter().filter(|point| point.work >= before.small.work);
            let never_dips =
                points.is_sorted_by(|a, b| b.per_item(measure) >= 0.9 * a.per_item(measure));
            let is_large = last.large.work >= LEAST_WORK
                || last.large.per_item(measure) >= (40 * least) as f64;
            (is_heavy && is_steep && never_dips && is_large).then_some(last)
        })
    }

    pub fn slow_by_count(&self) -> Option<Growth> {
        // Memory that is held and never filled still ends at the limit.
        let hoards = |growth: &Growth| {
            growth.large.usage.peak_bytes >= 2048 * growth.large.work && growth.hoards()
        };
        self.steep_count(1).or(self.span(3.0, Measure::Bytes).filter(hoards))
    }

    pub fn slow_by_time(&self) -> Option<Growth> {
        let [before, last] = self.last_two_spans(Measure::Time)?;
        let whole = Growth { small: before.small, ..last };
        let is_steep = before.power() >= STEEP && last.power() >= 1.55 && whole.power() >= 1.64;
        (is_steep && last.large.unexplained_time() >= 1.0).then_some(last)
    }

    pub fn above_target(&self) -> Option<Growth> {
        self.steep_count(COSTLY_FRACTION).or_else(|| self.power_behind_a_constant())
    }

    /// Each of three spans adds far more to an item's steps than the one before, which no log
    /// factor does, and together they outweigh the constant.
    fn power_behind_a_constant(&self) -> Option<Growth> {
        let [before, last] = self.last_two_spans(Measure::Steps)?;
        let first = self.span_to(before.small, 3.0, Measure::Steps)?;
        let whole = Growth { small: first.small, ..last };
        let added = [first, before, last].map(|span| span.added_per_item());
        let speeds_up = added[0] > 0.0 && added.is_sorted_by(|a, b| *b >= 1.7 * a);
        let outweighs = whole.added_per_item() >= 1.5 * whole.small.per_item(Measure::Steps);
        (speeds_up && outweighs && whole.small.work >= LEAST_WORK).then_some(last)
    }

    /// Whether a count is worth a look at larger sizes. A log factor adds the same to each item's
    /// cost at each span, and a higher power adds more each time, however heavy the constants.
    pub fn is_suspect_by_count(&self) -> bool {
        COUNTS.into_iter().any(|(measure, least)| {
            let Some(spans @ [_, last]) = self.last_two_spans(measure) else { return false };
            let added = spans.map(|span| span.added_per_item());
            let per_item = last.large.per_item(measure);
            let speeds_up = added[0] > 0.0 && added[1] >= (1.8 * added[0]).max(0.08 * per_item);
            per_item * 24.0 >= least as f64 && (last.power() >= 1.25 || speeds_up)
        })
    }

    pub fn is_suspect_by_time(&self) -> bool {
        self.span(3.0, Measure::Time).is_some_and(|last| {
            let Point { work, usage, .. } = last.large;
            last.power() >= STEEP && usage.cpu_nanos >= 40 * work + 3 * usage.steps
        })
    }

    /// Enough to say that a limit was met through growth, and not through an endless loop.
    pub fn trend(&self) -> Option<Growth> {
        let counted = COUNTS.into_iter().find_map(|(measure, least)| {
            self.span(1.9, measure)
                .filter(|it| it.large.per_item(measure) >= least as f64 && it.power() >= STEEP)
        });
        let timed = |it: &Growth| it.large.usage.cpu_nanos >= 4_000_000 && it.power() >= STEEP;
        counted.or(self.span(1.9, Measure::Time).filter(timed))
    }

    /// Exponential growth, from points that lie close together.
    pub fn explosion(&self) -> Option<Growth> {
        let spans = [1.9, 1.3].into_iter().flat_map(|factor| COUNTS.map(|count| (factor, count)));
        spans.into_iter().find_map(|(factor, (measure, least))| {
            self.span(factor, measure).filter(|growth| {
                growth.large.per_item(measure) >= 2.0 * least as f64
                    && growth.large.amount(measure) >= 12 * growth.small.amount(measure)
                    && growth.power() >= EXPLOSIVE
            })
        })
    }

    /// How the counted steps grow at the largest sizes.
    pub fn power(&self) -> Option<f64> {
        Some(self.span(3.0, Measure::Steps)?.power())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    type Curve = fn(f64) -> f64;

    /// Sizes four times apart, up to `largest`, with the steps and nanoseconds for each item.
    fn series(largest: u64, steps: Curve, nanos: Curve) -> Series {
        let point = |work: u64| {
            let total = |curve: Curve| (work as f64 * curve(work as f64)) as u64;
            let usage = Usage { steps: total(steps), cpu_nanos: total(nanos), ..Usage::default() };
            Point { size: work as usize, units: work as usize, work, usage }
        };
        Series([64, 16, 4, 1].map(|fraction| point(largest / fraction)).into())
    }

    #[rstest]
    #[case::heavy_constant(|_| 5000.0, false)]
    #[case::log_factor(|n: f64| 100.0 * n.log2(), false)]
    #[case::log_squared(|n: f64| 10.0 * n.log2().powi(2), false)]
    #[case::one_jump(|n: f64| if n > 3000.0 { 3000.0 } else { 300.0 }, false)]
    #[case::root(|n: f64| 20.0 + 5.0 * n.sqrt(), true)]
    #[case::quadratic(|n: f64| 100.0 + n / 8.0, true)]
    fn counted_growth_is_steep_from_a_root_factor_on(#[case] steps: Curve, #[case] is_steep: bool) {
        let series = series(6400, steps, |_| 1.0);
        assert_eq!(series.slow_by_count().is_some(), is_steep);
        assert_eq!(series.above_target().is_some(), is_steep);
    }

    #[test]
    fn a_small_input_shows_growth_only_at_an_enormous_cost() {
        assert!(series(256, |n| n * 2.0, |_| 1.0).above_target().is_none());
        assert!(series(256, |n| n * n, |_| 1.0).above_target().is_some());
    }

    #[test]
    fn a_steady_power_shows_behind_a_constant() {
        assert!(series(500_000, |n| 33.0 + n.sqrt() / 8.5, |_| 1.0).above_target().is_some());
        assert!(series(500_000, |n| 33.0 + n.log2().powi(3), |_| 1.0).above_target().is_none());
    }

    #[test]
    fn early_exits_by_luck_are_no_growth() {
        let mut lucky = series(6400, |n| n / 10.0, |_| 1.0);
        lucky.0.insert(2, series(800, |_| 640.0, |_| 1.0).0[3]);
        assert!(lucky.above_target().is_none());
    }

    #[test]
    fn growth_that_stays_cheap_is_above_target_but_not_slow() {
        let series = series(6400, |n| 5.0 + n / 100.0, |_| 1.0);
        assert!(series.slow_by_count().is_none() && series.above_target().is_some());
    }

    #[rstest]
    #[case::log_factor(|n: f64| 100.0 * n.log2(), false)]
    #[case::square_behind_a_heavy_constant(|n: f64| 1000.0 + n / 40.0, true)]
    fn a_rising_increase_is_followed_up(#[case] steps: Curve, #[case] is_suspect: bool) {
        assert_eq!(series(6400, steps, |_| 1.0).is_suspect_by_count(), is_suspect);
    }

    #[rstest]
    #[case::shifted_queue(|n: f64| 20.0 + n / 10.0, true)]
    #[case::one_cache_after_another(|n: f64| n / 1000.0, false)]
    #[case::allocator_changes_its_ways(|n: f64| if n > 100_000.0 { 9000.0 } else { 30.0 }, false)]
    #[case::system_call_for_each_item(|_| 5000.0, false)]
    fn time_counts_only_where_nothing_else_explains_it(
        #[case] nanos: Curve,
        #[case] is_slow: bool,
    ) {
        assert_eq!(series(256_000, |_| 12.0, nanos).slow_by_time().is_some(), is_slow);
    }

    #[rstest]
    #[case::doubling(|n: f64| 2f64.powf(n / 4.0), true)]
    #[case::cubic(|n: f64| 100.0 * n * n, false)]
    fn only_exponential_growth_is_an_explosion(#[case] steps: Curve, #[case] explodes: bool) {
        assert_eq!(series(64, steps, |_| 1.0).explosion().is_some(), explodes);
    }
}
