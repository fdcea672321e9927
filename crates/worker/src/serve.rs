//! The loop that takes requests and calls the solution.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use borsh::BorshDeserialize;
use kata_graph::probe;

use crate::protocol::{Panic, ReplyKind, Request, Usage};
use crate::{heap, os, outbox, prints, steps, watchdog};

/// Decodes an input, calls the solution between `start` and `stop`, and encodes the answer.
type Handler<'a> = &'a (dyn Fn(&[u8], &mut Meter) -> Vec<u8> + Sync);

/// The folder that a solution's path starts with.
const SOURCES: &str = "problems";

static READ_LIMIT: AtomicU64 = AtomicU64::new(0);
static READS_TO_SEND: AtomicU64 = AtomicU64::new(0);
static STACK_BASE: AtomicUsize = AtomicUsize::new(0);
static FIRST_PANIC: Mutex<Option<Panic>> = Mutex::new(None);

/// Brackets the solution's own part of a request.
pub struct Meter {
    request: Request,
    clocks_at_start: Option<(u64, u64, Instant)>,
    usage: Usage,
}

impl Meter {
    pub fn start(&mut self) {
        let Request { limits, watch, .. } = self.request;
        prints::set_wanted(watch.prints);
        READ_LIMIT.store(limits.reads, Relaxed);
        READS_TO_SEND.store(watch.reads, Relaxed);
        STACK_BASE.store(stack_position(), Relaxed);
        probe::restart(if watch.reads > 0 { 0 } else { limits.reads });
        steps::restart();
        heap::start(limits.heap_bytes);
        watchdog::call_started(limits.cpu_nanos);
        self.clocks_at_start =
            watch.time.then(|| (os::thread_cpu_nanos(), os::process_cpu_nanos(), Instant::now()));
    }

    pub fn stop(&mut self) {
        watchdog::call_ended();
        heap::lift_limit();
        self.usage = outbox::usage_so_far();
        if let Some((thread, process, started)) = self.clocks_at_start {
            let thread = os::thread_cpu_nanos() - thread;
            let process = os::process_cpu_nanos().saturating_sub(process);
            // A stray thread's time is noise, unless this thread only waited for it.
            let cpu = if process > 8 * (thread + os::CLOCK_TICK_NANOS) { process } else { thread };
            // Where the CPU clock is coarse, the wall clock is the closer bound on a short call.
            self.usage.cpu_nanos =
                (cpu + os::CLOCK_TICK_NANOS).min(started.elapsed().as_nanos() as u64);
        }
    }
}

/// The only argument is the size of the solution's stack, in bytes.
pub fn serve(handler: Handler) {
    let stack_bytes = std::env::args().nth(1).and_then(|text| text.parse().ok());
    let stack_bytes = stack_bytes.expect("a worker is started by `cargo xtask check`");
    let (requests, replies) = os::take_channels().expect("the standard streams are pipes");
    outbox::open(replies);
    heap::on_excess(|| outbox::send_and_exit(ReplyKind::OutOfMemory));
    probe::listen(on_read);
    panic::set_hook(Box::new(on_panic));
    thread::scope(|scope| {
        let solver = thread::Builder::new().name("solution".into()).stack_size(stack_bytes);
        let started = solver.spawn_scoped(scope, || {
            let _judge_left = answer_requests(requests, handler);
            os::end_with_children()
        });
        match started {
            Ok(_) => watchdog::keep_watch(),
            Err(_) => outbox::send_and_exit(ReplyKind::OutOfMemory),
        }
    })
}

fn answer_requests(mut channel: File, handler: Handler) -> io::Result<()> {
    loop {
        // The whole batch first: the judge reads no reply until it has finished writing.
        let mut batch = vec![0; u32::deserialize_reader(&mut channel)? as usize];
        channel.read_exact(&mut batch)?;
        watchdog::batch_started();
        let mut rest = &batch[..];
        while !rest.is_empty() {
            let request = Request::deserialize(&mut rest)?;
            let input;
            (input, rest) = rest.split_at(request.input_bytes as usize);
            answer(request, input, handler)?;
        }
    }
}

fn answer(request: Request, input: &[u8], handler: Handler) -> io::Result<()> {
    let flush = request.flush;
    let mut meter = Meter { request, clocks_at_start: None, usage: Usage::default() };
    let result = panic::catch_unwind(AssertUnwindSafe(|| handler(input, &mut meter)));
    let panic = FIRST_PANIC.lock().ok().and_then(|mut panic| panic.take());
    match result {
        Ok(answer) => outbox::send(ReplyKind::Answered, meter.usage, &answer, flush),
        Err(_) => {
            meter.stop();
            outbox::send(
                ReplyKind::Panicked,
                meter.usage,
                &borsh::to_vec(&panic.unwrap_or_default())?,
                flush,
            );
        }
    }
    Ok(())
}

fn on_panic(info: &PanicHookInfo) {
    let payload = info.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("(no message)");
    let Some(place) = info.location() else { return };
    let mut panic = Panic {
        message: message.chars().take(400).collect(),
        file: place.file().replace('\\', "/"),
        line: place.line(),
        column: place.column(),
    };
    if prints::are_wanted()
        && !panic.file.starts_with(SOURCES)
        && let Some(site) = caller_in_solution(&Backtrace::force_capture().to_string())
    {
        (panic.file, panic.line, panic.column) = site;
    }
    if let Ok(mut first) = FIRST_PANIC.lock() {
        first.get_or_insert(panic);
    }
}

/// Some panics name a line of the standard library. A worker built with line tables can look further.
fn caller_in_solution(backtrace: &str) -> Option<(String, u32, u32)> {
    backtrace.replace('\\', "/").lines().find_map(|frame| {
        let (_, below) = frame.trim().strip_prefix("at ")?.rsplit_once(&format!("{SOURCES}/"))?;
        let mut parts = below.split(':');
        let (file, line) = (parts.next()?, parts.next()?.parse().ok()?);
        let column = parts.next().and_then(|column| column.parse().ok()).unwrap_or(1);
        file.contains("/src/solution").then(|| (format!("{SOURCES}/{file}"), line, column))
    })
}

fn on_read(spot: usize) {
    let reads = probe::reads();
    if reads <= READS_TO_SEND.load(Relaxed) {
        outbox::send_read(spot);
    }
    // Runaway recursion is left to overflow the stack, which is the truer name for it.
    let depth = STACK_BASE.load(Relaxed).abs_diff(stack_position()) as u64;
    let recursing = depth > reads && depth < 1 << 28;
    if reads > READ_LIMIT.load(Relaxed) && !recursing {
        outbox::send_and_exit(ReplyKind::OutOfReads);
    }
}

#[inline(never)]
fn stack_position() -> usize {
    let marker = 0u8;
    std::hint::black_box(&raw const marker).addr()
}
