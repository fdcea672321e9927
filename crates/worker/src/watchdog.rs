//! Stops a call that runs too long. It goes by CPU time and by its own ticks, never by the wall
//! clock, so a busy machine or a closed laptop lid changes no verdict.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::protocol::{BATCH_SECONDS, IDLE_SECONDS, ReplyKind};
use crate::{heap, os, outbox};

const TICK_NANOS: u64 = 4_000_000;
const SECOND: u64 = 1_000_000_000;
/// A call that gets less than one part in this many of a core is waiting, not working.
const LEAST_CPU_SHARE: u64 = 40;
/// A busy machine can keep a call from its core for nearly this long.
const LEAST_WAIT: u64 = SECOND / 4;
/// Filling the heap or the stack costs mostly system time. It gets this much more of it, so that
/// the limit that it is heading for is the one that it meets.
const FILLING_GRACE: u64 = 4;

/// Odd while a call runs.
static CALL: AtomicU64 = AtomicU64::new(0);
static CPU_LIMIT: AtomicU64 = AtomicU64::new(0);
static BATCH_NANOS: AtomicU64 = AtomicU64::new(0);

pub fn batch_started() {
    BATCH_NANOS.store(0, Relaxed);
}

pub fn call_started(cpu_limit: u64) {
    CPU_LIMIT.store(cpu_limit, Relaxed);
    CALL.store((CALL.load(Relaxed) + 2) | 1, Relaxed);
}

pub fn call_ended() {
    CALL.store((CALL.load(Relaxed) + 2) & !1, Relaxed);
}

/// One call, from the first tick that saw it.
struct Watched {
    call: u64,
    cpu_at_start: u64,
    user_at_start: u64,
    waited: u64,
    early_peak: u64,
}

impl Watched {
    fn new(call: u64) -> Self {
        Self {
            call,
            cpu_at_start: others_cpu_nanos(),
            user_at_start: os::user_cpu_nanos(),
            waited: 0,
            early_peak: 0,
        }
    }

    fn tick(&mut self) -> Option<ReplyKind> {
        let limit = CPU_LIMIT.load(Relaxed);
        let cpu = others_cpu_nanos().saturating_sub(self.cpu_at_start);
        let user = os::user_cpu_nanos().saturating_sub(self.user_at_start).min(cpu);
        let peak = heap::peak_bytes();
        self.waited += TICK_NANOS;
        if user < limit / 4 {
            self.early_peak = peak;
        }
        let filling_heap = peak > 4 << 20 && peak > self.early_peak + self.early_peak / 2;
        if cpu > limit * FILLING_GRACE || (user > limit && !filling_heap) {
            Some(ReplyKind::OutOfTime)
        } else if self.waited
            > (2 * limit).clamp(LEAST_WAIT, IDLE_SECONDS * SECOND) + LEAST_CPU_SHARE * cpu
        {
            Some(ReplyKind::Idle)
        } else {
            None
        }
    }
}

fn others_cpu_nanos() -> u64 {
    os::process_cpu_nanos().saturating_sub(os::thread_cpu_nanos())
}

pub fn keep_watch() -> ! {
    let parent = os::Parent::current();
    let mut watched = Watched::new(0);
    loop {
        std::thread::sleep(Duration::from_nanos(TICK_NANOS));
        if parent.has_gone() {
            os::end_with_children();
        }
        let call = CALL.load(Relaxed);
        if call & 1 == 0 {
            continue;
        }
        if call != watched.call {
            watched = Watched::new(call);
        } else if let Some(kind) = watched.tick() {
            outbox::send_and_exit(kind);
        }
        let batch_nanos = BATCH_NANOS.fetch_add(TICK_NANOS, Relaxed);
        if batch_nanos.saturating_sub(watched.waited) > BATCH_SECONDS * SECOND {
            outbox::send_and_exit(ReplyKind::BatchTooLong);
        }
    }
}
