//! Measures and caps the heap. An allocator can do so on every system, which `RLIMIT_AS` cannot.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

use crate::outbox;
use crate::protocol::ReplyKind;

static LIVE: AtomicI64 = AtomicI64::new(0);
static BASELINE: AtomicI64 = AtomicI64::new(0);
static PEAK: AtomicI64 = AtomicI64::new(0);
static CEILING: AtomicI64 = AtomicI64::new(i64::MAX);
static ALLOCATED: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// What this thread has yet to add to `LIVE`. A locked add for each block would cost more than the block.
    static UNSETTLED: Cell<i64> = const { Cell::new(0) };
}

const MOST_UNSETTLED: i64 = 256;
/// What earlier calls may have leaked before it counts against the next.
const LEAK_ALLOWANCE: i64 = 1 << 29;

/// The system's allocator, counted.
pub struct MeteredHeap;

pub fn start(limit: u64) {
    let unsettled = UNSETTLED.take();
    let live = LIVE.fetch_add(unsettled, Relaxed) + unsettled;
    BASELINE.store(live, Relaxed);
    PEAK.store(live, Relaxed);
    ALLOCATED.store(0, Relaxed);
    CEILING.store(live.min(LEAK_ALLOWANCE) + limit as i64, Relaxed);
}

pub fn lift_limit() {
    CEILING.store(i64::MAX, Relaxed);
}

pub fn peak_bytes() -> u64 {
    let peak = PEAK.load(Relaxed).max(LIVE.load(Relaxed).saturating_add(UNSETTLED.get()));
    peak.saturating_sub(BASELINE.load(Relaxed)).max(0) as u64
}

pub fn allocated_bytes() -> u64 {
    ALLOCATED.load(Relaxed)
}

#[inline]
fn take(bytes: usize) {
    ALLOCATED.store(ALLOCATED.load(Relaxed).wrapping_add(bytes as u64), Relaxed);
    // No block is larger than `isize::MAX`, and half of that is past every limit.
    change((bytes as i64).min(i64::MAX / 2));
}

#[inline]
fn give_back(bytes: usize) {
    change(-(bytes as i64));
}

#[inline]
fn change(bytes: i64) {
    let unsettled = UNSETTLED.get() + bytes;
    if unsettled.abs() < MOST_UNSETTLED {
        UNSETTLED.set(unsettled);
    } else {
        settle(unsettled);
    }
}

fn settle(bytes: i64) {
    UNSETTLED.set(0);
    let live = LIVE.fetch_add(bytes, Relaxed) + bytes;
    if live > PEAK.load(Relaxed) {
        PEAK.store(live, Relaxed);
        if live > CEILING.load(Relaxed) {
            outbox::send_and_exit(ReplyKind::OutOfMemory);
        }
    }
}

// SAFETY: every call goes to `System` with its arguments unchanged.
unsafe impl GlobalAlloc for MeteredHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take(layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        take(layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match size.checked_sub(layout.size()) {
            Some(more) => take(more),
            None => give_back(layout.size() - size),
        }
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        give_back(layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}
