//! Records the first steps of a run in full, and ever fewer after that.

use std::fmt::{Debug, Write as _};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use crate::text::{self, CUT, MOST_NUMBERS};
use crate::{STEPS_FILE, TAIL_FILE, TAKES_FILE, path};

/// A run is ended after this many steps.
pub const MOST_STEPS: u64 = 100_000_000;
/// Every step is recorded until there are this many, or this much text.
const FULL_STEPS: u64 = 10_000;
const FULL_BYTES: usize = 2 << 20;
/// Where a variable is too long to keep, so is the run.
const FULL_STEPS_OF_LARGE: u64 = 1000;
/// Later steps are this share of the run so far apart.
const STRIDE: u64 = 100;
const TAIL_STEPS: u64 = 200;
const MOST_TAKES: u64 = 2_000_000;
const LONGEST_VALUE: usize = 16 << 10;
/// What is kept of a variable once it has been longer than that.
const LONGEST_CUT_VALUE: usize = 200;

static NUMBER: AtomicU64 = AtomicU64::new(0);
static DEPTH: AtomicU64 = AtomicU64::new(0);
/// The number of the next step that is wanted, besides the takes.
static DUE: AtomicU64 = AtomicU64::new(0);
static RECORDING: Mutex<Option<Recording>> = Mutex::new(None);

struct Recording {
    steps: File,
    takes: BufWriter<File>,
    take_count: u64,
    bytes: usize,
    full_steps: u64,
    tail: u64,
    /// Each variable's last text.
    texts: Vec<String>,
    /// Of the step that is being taken.
    record: String,
    numbers: Vec<i32>,
}

impl Recording {
    fn new() -> Option<Self> {
        let tail = fs::read_to_string(path(TAIL_FILE)).ok().and_then(|text| text.parse().ok());
        Some(Self {
            steps: File::create(path(STEPS_FILE)).ok()?,
            takes: BufWriter::with_capacity(1 << 16, File::create(path(TAKES_FILE)).ok()?),
            take_count: 0,
            bytes: 0,
            full_steps: FULL_STEPS,
            tail: tail.unwrap_or(MOST_STEPS),
            texts: Vec::new(),
            record: String::new(),
            numbers: Vec::new(),
        })
    }

    fn is_in_full(&self, number: u64) -> bool {
        (number < self.full_steps && self.bytes < FULL_BYTES)
            || (self.tail..self.tail + 2 * TAIL_STEPS).contains(&number)
    }

    fn next_due(&self, number: u64) -> u64 {
        let stride = if self.is_in_full(number) { 1 } else { 1 + number / STRIDE };
        (number + stride).min(if number < self.tail { self.tail } else { MOST_STEPS })
    }

    /// The takes go first, as the record counts them.
    fn write_record(&mut self) {
        let _ = self.takes.flush().and_then(|()| self.steps.write_all(self.record.as_bytes()));
        self.bytes += self.record.len();
        self.record.clear();
    }
}

/// `None` while a value is being read, so that code which its `Debug` calls is not recorded.
fn lock() -> Option<MutexGuard<'static, Option<Recording>>> {
    RECORDING.try_lock().ok()
}

/// Lives as long as a call of one of the solution's functions.
pub struct Call(());

impl Call {
    /// An outermost call starts the recording afresh, so the last input is the one that is kept.
    #[inline(never)]
    pub fn enter() -> Self {
        if DEPTH.fetch_add(1, Relaxed) == 0
            && let Some(mut recording) = lock()
        {
            *recording = Recording::new();
            NUMBER.store(0, Relaxed);
            DUE.store(0, Relaxed);
        }
        Self(())
    }
}

impl Drop for Call {
    #[inline(never)]
    fn drop(&mut self) {
        if DEPTH.fetch_sub(1, Relaxed) == 1
            && let Some(mut recording) = lock().and_then(|mut recording| recording.take())
        {
            let number = NUMBER.load(Relaxed);
            if !recording.is_in_full(number) {
                let _ = fs::write(path(TAIL_FILE), number.saturating_sub(TAIL_STEPS).to_string());
            }
            recording.record = format!("e {number} {}\n", recording.take_count);
            recording.write_record();
        }
    }
}

/// A step whose values are wanted. It is written when it is dropped.
pub struct Step {
    recording: MutexGuard<'static, Option<Recording>>,
    /// How many of the values still to come were taken.
    taken: u32,
}

/// Counts a step. If it is a take, its first `taken` values are what it took.
#[inline(never)]
pub fn step(site: u32, taken: u32) -> Option<Step> {
    let number = NUMBER.load(Relaxed) + 1;
    if number < DUE.load(Relaxed) && taken == 0 {
        NUMBER.store(number, Relaxed);
        return None;
    }
    let mut guard = lock()?;
    let recording = guard.as_mut()?;
    NUMBER.store(number, Relaxed);
    if number >= MOST_STEPS {
        recording.write_record();
        std::process::exit(1);
    }
    let taken = if recording.take_count < MOST_TAKES { taken } else { 0 };
    if taken > 0 {
        recording.take_count += 1;
        recording.numbers.push(site as i32);
    }
    if number >= DUE.load(Relaxed) {
        DUE.store(recording.next_due(number), Relaxed);
        let (depth, takes) = (DEPTH.load(Relaxed), recording.take_count);
        let _ = writeln!(recording.record, "s {site} {depth} {number} {takes}");
    }
    Some(Step { recording: guard, taken })
}

/// Adds values to the last step: those that it changed through a reference.
#[inline(never)]
pub fn refresh() -> Option<Step> {
    let mut guard = (DUE.load(Relaxed) == NUMBER.load(Relaxed) + 1).then(lock)??;
    let recording = guard.as_mut().filter(|it| it.is_in_full(NUMBER.load(Relaxed)))?;
    recording.record.push('\n');
    Some(Step { recording: guard, taken: 0 })
}

impl Step {
    /// The recording, if this step goes into it.
    fn written(&mut self) -> Option<&mut Recording> {
        self.recording.as_mut().filter(|recording| !recording.record.is_empty())
    }

    pub fn value(&mut self, id: u32, value: &dyn Debug) {
        if let Some(recording) = self.recording.as_mut().filter(|_| self.taken > 0) {
            text::numbers(value, &mut recording.numbers);
        }
        self.skip_value();
        let Some(Recording { texts, record, full_steps, .. }) = self.written() else { return };
        texts.resize(texts.len().max(id as usize + 1), String::new());
        let last = &mut texts[id as usize];
        let most = if last.ends_with(CUT) { LONGEST_CUT_VALUE } else { LONGEST_VALUE };
        let text = text::text(value, most);
        if text.len() >= LONGEST_VALUE {
            *full_steps = FULL_STEPS_OF_LARGE;
        }
        let _ = match text == *last {
            true => writeln!(record, "v {id}"),
            false => writeln!(record, "v {id} {text}"),
        };
        *last = text;
    }

    pub fn skip_value(&mut self) {
        self.taken = self.taken.saturating_sub(1);
    }

    pub fn condition(&mut self, holds: bool) {
        if let Some(recording) = self.written() {
            let _ = writeln!(recording.record, "c {holds}");
        }
    }
}

impl Drop for Step {
    #[inline(never)]
    fn drop(&mut self) {
        let Some(recording) = self.recording.as_mut() else { return };
        if !recording.numbers.is_empty() {
            recording.numbers.resize(1 + MOST_NUMBERS, i32::MIN);
            for number in recording.numbers.drain(..) {
                let _ = recording.takes.write_all(&number.to_le_bytes());
            }
        }
        if !recording.record.is_empty() {
            recording.write_record();
        }
    }
}
