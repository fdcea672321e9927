//! Whether cost grows faster than a task allows.
//!
//! Reads and peak memory settle it alone, since no busy machine disturbs them. CPU time must grow
//! across two steps, and reach a cost per item that cache misses cannot explain.

use kata_worker::protocol::Cost;

use crate::case::Case;

/// Cost grows as work to a power: 1 is linear and 2 quadratic. Over a 16-fold range, n log n and
/// cache misses stay below this.
const TOO_STEEP: f64 = 1.64;
/// The last step alone must be this steep, so that one cache's edge is not taken for a trend.
const STILL_RISING: f64 = 1.5;
/// Steep enough to be worth a look at larger sizes.
const SUSPECT: f64 = 1.35;
/// Beyond any polynomial that an honest solution has.
const EXPLOSIVE: f64 = 4.5;
/// Below these costs for each item of work, growth is too cheap to tell from noise.
const LEAST_READS: u64 = 24;
const LEAST_NANOS: u64 = 250;
const LEAST_SUSPECT_NANOS: u64 = 60;
/// Shorter timings are not trusted.
const LEAST_TOTAL_NANOS: u64 = 4_000_000;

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

/// A right answer at one size.
#[derive(Clone)]
pub struct Point {
    /// What the shape was asked for, which may differ a little from what it built.
    pub size: usize,
    pub case: Case,
    pub cost: Cost,
}

impl Point {
    pub fn amount(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Reads => self.cost.reads,
            Measure::Bytes => self.cost.allocated_bytes,
            Measure::Steps => self.cost.steps,
            Measure::Time => self.cost.cpu_nanos,
        }
    }

    pub fn is_costly(&self) -> bool {
        self.per_item(Measure::Time) >= LEAST_NANOS && self.cost.cpu_nanos >= LEAST_TOTAL_NANOS
    }

    fn per_item(&self, measure: Measure) -> u64 {
        self.amount(measure) / self.case.work() as u64
    }
}

/// Two sizes between which cost grew too fast.
pub struct Growth {
    pub small: Point,
    pub large: Point,
}

impl Growth {
    pub fn between(small: &Point, large: &Point) -> Self {
        Self { small: small.clone(), large: large.clone() }
    }

    fn power_of(&self, amount: impl Fn(&Point) -> u64) -> f64 {
        let work = self.large.case.work() as f64 / self.small.case.work() as f64;
        let cost = amount(&self.large) as f64 / amount(&self.small).max(1) as f64;
        if work < 1.1 { 0.0 } else { cost.ln() / work.ln() }
    }

    pub fn power(&self, measure: Measure) -> f64 {
        self.power_of(|point| point.amount(measure))
    }

    fn reads_grow_as(&self, power: f64) -> bool {
        self.large.per_item(Measure::Reads) >= LEAST_READS && self.power(Measure::Reads) >= power
    }

    pub fn reads_too_much(&self) -> bool {
        self.reads_grow_as(TOO_STEEP)
    }

    fn allocates_too_much(&self) -> bool {
        self.large.per_item(Measure::Bytes) >= 512 && self.power(Measure::Bytes) >= TOO_STEEP
    }

    pub fn holds_too_much(&self) -> bool {
        self.large.cost.peak_bytes >= 2048 * self.large.case.work() as u64 && self.hoards()
    }

    /// The most telling measure that grew too fast.
    pub fn measure(&self) -> Measure {
        if self.reads_grow_as(SUSPECT) {
            Measure::Reads
        } else if self.allocates_too_much() {
            Measure::Bytes
        } else {
            Measure::Time
        }
    }

    /// Enough to say that a limit was met through growth, and not through an endless loop.
    pub fn is_superlinear(&self) -> bool {
        let timed =
            self.large.cost.cpu_nanos >= LEAST_TOTAL_NANOS && self.power(Measure::Time) >= SUSPECT;
        timed || self.measure() != Measure::Time
    }

    pub fn is_explosive(&self) -> bool {
        self.power(self.measure()) >= 3.5
    }

    pub fn hoards(&self) -> bool {
        self.large.cost.peak_bytes > 64 << 10
            && self.power_of(|point| point.cost.peak_bytes) >= TOO_STEEP
    }

    /// Whether `self`, the last step, and `far`, a longer span, show time growing too fast.
    pub fn is_slow_by_time(&self, far: &Self) -> bool {
        let (near_power, far_power) = (self.power(Measure::Time), far.power(Measure::Time));
        // Heavy constants flatten the far span, and then the last step has to make up for it.
        let is_steep = near_power.min(far_power) >= STILL_RISING
            && (far_power >= TOO_STEEP || near_power >= TOO_STEEP + 0.05);
        // Bytes that are never touched cost nothing, so time has to bear them out.
        let copies = self.allocates_too_much() && near_power >= STILL_RISING;
        self.large.is_costly() && (is_steep || copies)
    }

    /// Worth a look at larger sizes.
    pub fn is_suspect(&self) -> bool {
        self.allocates_too_much()
            || self.power(Measure::Reads) >= SUSPECT
            || (self.large.per_item(Measure::Time) >= LEAST_SUSPECT_NANOS
                && self.power(Measure::Time) >= SUSPECT)
    }

    /// Whether time or memory grows beyond any polynomial that an honest solution has.
    pub fn explodes(&self) -> bool {
        let (small, large) = (self.small.cost, self.large.cost);
        let by_time = large.cpu_nanos >= 300_000
            && large.cpu_nanos >= 12 * small.cpu_nanos
            && self.power(Measure::Time) >= EXPLOSIVE;
        let by_memory = large.peak_bytes >= 256 << 10
            && self.power_of(|point| point.cost.peak_bytes) >= EXPLOSIVE;
        by_time || by_memory
    }
}
