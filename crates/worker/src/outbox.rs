//! The channel to the judge. Sending never allocates, so the allocator may send too.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use borsh::BorshSerialize;
use kata_graph::probe;

use crate::protocol::{Reply, ReplyKind, Usage};
use crate::{heap, os, steps};

/// The first reads go out one by one, so that a small search is seen right up to a crash.
const UNBATCHED_READS: u64 = 2048;
const READ_BATCH_BYTES: usize = 4096;

struct Outbox {
    channel: BufWriter<File>,
    unsent_reads: Vec<u8>,
}

static OUTBOX: Mutex<Option<Outbox>> = Mutex::new(None);

impl Outbox {
    fn write(
        channel: &mut BufWriter<File>,
        kind: ReplyKind,
        usage: Usage,
        payload: &[u8],
    ) -> io::Result<()> {
        Reply { kind, usage, payload_bytes: payload.len() as u32 }.serialize(channel)?;
        channel.write_all(payload)
    }

    fn send_reads(&mut self) -> io::Result<()> {
        if !self.unsent_reads.is_empty() {
            Self::write(&mut self.channel, ReplyKind::Read, Usage::default(), &self.unsent_reads)?;
            self.unsent_reads.clear();
            self.channel.flush()?;
        }
        Ok(())
    }

    fn send(
        &mut self,
        kind: ReplyKind,
        usage: Usage,
        payload: &[u8],
        flush: bool,
    ) -> io::Result<()> {
        self.send_reads()?;
        Self::write(&mut self.channel, kind, usage, payload)?;
        if flush { self.channel.flush() } else { Ok(()) }
    }
}

fn lock() -> MutexGuard<'static, Option<Outbox>> {
    OUTBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A failed write means that the judge has gone.
fn with(action: impl FnOnce(&mut Outbox) -> io::Result<()>) {
    if lock().as_mut().is_some_and(|outbox| action(outbox).is_err()) {
        os::end_with_children();
    }
}

pub fn open(channel: File) {
    let channel = BufWriter::with_capacity(1 << 15, channel);
    *lock() = Some(Outbox { channel, unsent_reads: Vec::with_capacity(READ_BATCH_BYTES) });
}

pub fn usage_so_far() -> Usage {
    Usage {
        cpu_nanos: 0,
        steps: steps::count(),
        reads: probe::reads(),
        filled_bytes: heap::filled_bytes(),
        large_blocks: heap::large_blocks(),
        peak_bytes: heap::peak_bytes(),
    }
}

pub fn send(kind: ReplyKind, usage: Usage, payload: &[u8], flush: bool) {
    with(|outbox| outbox.send(kind, usage, payload, flush));
}

pub fn send_read(spot: usize) {
    with(|outbox| {
        outbox.unsent_reads.extend((spot as u32).to_le_bytes());
        let due =
            outbox.unsent_reads.len() == READ_BATCH_BYTES || probe::reads() <= UNBATCHED_READS;
        if due { outbox.send_reads() } else { Ok(()) }
    });
}

/// Reports the limit that the running call hit, and ends the process.
#[cold]
pub fn send_and_exit(kind: ReplyKind) -> ! {
    heap::lift_limit();
    // Held to the end, so that nothing follows it.
    let mut outbox = lock();
    if let Some(outbox) = outbox.as_mut() {
        let _ = outbox.send(kind, usage_so_far(), &[], true);
    }
    os::end_with_children()
}
