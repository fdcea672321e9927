//! Measures and caps the heap. An allocator can do so on every system, which `RLIMIT_AS` cannot.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

static LIVE: AtomicI64 = AtomicI64::new(0);
static BASELINE: AtomicI64 = AtomicI64::new(0);
static PEAK: AtomicI64 = AtomicI64::new(0);
static ON_EXCESS: OnceLock<fn() -> !> = OnceLock::new();
static CEILING: AtomicI64 = AtomicI64::new(i64::MAX);
static FILLED: AtomicU64 = AtomicU64::new(0);
static LARGE_BLOCKS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// What this thread has yet to add to `LIVE`. A locked add for each block would cost more than the block.
    static UNSETTLED: Cell<i64> = const { Cell::new(0) };
}

const MOST_UNSETTLED: i64 = 256;
/// What earlier calls may have leaked before it counts against the next.
const LEAK_ALLOWANCE: i64 = 1 << 29;

const LARGE_BLOCK: usize = 64 << 10;
/// From this size on, a block gets a marker that tells whether it was filled. Room that is only
/// reserved, as by `with_capacity`, costs nothing and so must not count as work.
const MARKED_BLOCK: usize = 1024;
const MARKER: [u8; 8] = [0xb7, 0x3c, 0xe9, 0x51, 0x8a, 0xd4, 0x26, 0x9f];

/// The system's allocator, counted.
pub struct MeteredHeap;

/// Sets what ends a call that passes its limit.
pub fn on_excess(end: fn() -> !) {
    ON_EXCESS.get_or_init(|| end);
}

pub fn start(limit: u64) {
    let unsettled = UNSETTLED.take();
    let live = LIVE.fetch_add(unsettled, Relaxed) + unsettled;
    BASELINE.store(live, Relaxed);
    PEAK.store(live, Relaxed);
    FILLED.store(0, Relaxed);
    LARGE_BLOCKS.store(0, Relaxed);
    CEILING.store(live.min(LEAK_ALLOWANCE) + limit as i64, Relaxed);
}

pub fn lift_limit() {
    CEILING.store(i64::MAX, Relaxed);
}

pub fn peak_bytes() -> u64 {
    let peak = PEAK.load(Relaxed).max(LIVE.load(Relaxed).saturating_add(UNSETTLED.get()));
    peak.saturating_sub(BASELINE.load(Relaxed)).max(0) as u64
}

pub fn filled_bytes() -> u64 {
    FILLED.load(Relaxed)
}

pub fn large_blocks() -> u64 {
    LARGE_BLOCKS.load(Relaxed)
}

#[inline]
fn add(counter: &AtomicU64, amount: usize) {
    counter.store(counter.load(Relaxed).wrapping_add(amount as u64), Relaxed);
}

#[inline]
fn marker_offset(size: usize) -> usize {
    size / 4 * 3
}

/// # Safety
/// `block` is null, or has `size` bytes of which none is in use from the marker's offset on.
#[inline]
unsafe fn marked(block: *mut u8, size: usize) -> *mut u8 {
    if size >= MARKED_BLOCK && !block.is_null() {
        unsafe { block.add(marker_offset(size)).cast::<[u8; 8]>().write_volatile(MARKER) };
    }
    block
}

/// # Safety
/// `block` has `size` bytes.
#[inline]
unsafe fn count_if_filled(block: *mut u8, size: usize) {
    let marker = || unsafe { block.add(marker_offset(size)).cast::<[u8; 8]>().read_volatile() };
    if size < MARKED_BLOCK || marker() != MARKER {
        add(&FILLED, size);
    }
}

#[inline]
fn take(bytes: usize) {
    add(&LARGE_BLOCKS, usize::from(bytes >= LARGE_BLOCK));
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
        if live > CEILING.load(Relaxed)
            && let Some(end) = ON_EXCESS.get()
        {
            end();
        }
    }
}

// SAFETY: every call goes to `System` with its arguments unchanged, and a marker is
// written only where a block holds nothing yet.
unsafe impl GlobalAlloc for MeteredHeap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take(layout.size());
        unsafe { marked(System.alloc(layout), layout.size()) }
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
        if marker_offset(size) < layout.size() {
            return unsafe { System.realloc(block, layout, size) };
        }
        unsafe {
            count_if_filled(block, layout.size());
            marked(System.realloc(block, layout, size), size)
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        give_back(layout.size());
        unsafe {
            count_if_filled(block, layout.size());
            System.dealloc(block, layout)
        }
    }
}
