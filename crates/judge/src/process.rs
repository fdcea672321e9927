//! One worker process.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use kata_worker::protocol::{Reply, Request};

use crate::os::{self, ProcessGroup};

/// How much of the start, and of the end, of a solution's output is kept.
const KEPT_BYTES: usize = 32 << 10;

/// glibc would hand large blocks back at once, and page faults would then swamp the timings.
/// Other systems ignore the variable.
pub fn keep_freed_memory(command: &mut Command) -> &mut Command {
    let tunables = ["mmap_threshold=33554432", "trim_threshold=134217728", "arena_max=1"];
    command
        .env("GLIBC_TUNABLES", tunables.map(|tunable| format!("glibc.malloc.{tunable}")).join(":"))
}

/// Ends a worker from another thread. It does nothing once the worker has been reaped.
#[derive(Clone)]
pub struct Stopper(Arc<Mutex<Option<ProcessGroup>>>);

impl Stopper {
    pub fn stop(&self) {
        if let Ok(mut group) = self.0.lock()
            && let Some(group) = group.take()
        {
            group.kill();
        }
    }
}

pub struct WorkerProcess {
    child: Child,
    pub stopper: Stopper,
    pub stack_bytes: usize,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    output: Arc<Mutex<Output>>,
    drained: mpsc::Receiver<()>,
}

/// What is left of a worker.
pub struct Exit {
    pub printed: String,
    pub exit: String,
    pub overflowed_stack: bool,
}

impl WorkerProcess {
    pub fn start(worker: &Path, stack_bytes: usize, recording: Option<&Path>) -> io::Result<Self> {
        let mut command = Command::new(worker);
        command
            .arg(stack_bytes.to_string())
            .envs(recording.map(|folder| (kata_recorder::FOLDER_VARIABLE, folder)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        keep_freed_memory(&mut command);
        let (mut child, group) = ProcessGroup::spawn(&mut command)?;
        let (Some(requests), Some(replies), Some(prints)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        let output = Arc::new(Mutex::new(Output::default()));
        let (done, drained) = mpsc::channel();
        let sink = output.clone();
        thread::spawn(move || {
            drain(prints, &sink);
            drop(done);
        });
        let stopper = Stopper(Arc::new(Mutex::new(Some(group))));
        let replies = BufReader::with_capacity(1 << 16, replies);
        Ok(Self { child, stopper, stack_bytes, requests, replies, output, drained })
    }

    pub fn send(&mut self, batch: &[(Request, &[u8])]) -> io::Result<()> {
        let mut bytes = vec![0; 4];
        let mut last_input: &[u8] = &[];
        for (request, input) in batch {
            bytes.extend_from_slice(last_input);
            request.serialize(&mut bytes)?;
            last_input = input;
        }
        let length = (bytes.len() - 4 + last_input.len()) as u32;
        bytes[..4].copy_from_slice(&length.to_le_bytes());
        self.requests.write_all(&bytes)?;
        // A large input comes alone, and so is never copied.
        self.requests.write_all(last_input)
    }

    /// An error means that the worker has died.
    pub fn receive(&mut self) -> io::Result<(Reply, Vec<u8>)> {
        let reply = Reply::deserialize_reader(&mut self.replies)?;
        let mut payload = vec![0; reply.payload_bytes as usize];
        self.replies.read_exact(&mut payload)?;
        Ok((reply, payload))
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        self.stopper.stop();
        let exit = os::describe_exit(self.child.wait()?);
        // Only a child that left the group can hold the pipe open for this long.
        let _ = self.drained.recv_timeout(Duration::from_secs(1));
        let text = self.output.lock().map(|output| output.text()).unwrap_or_default();
        // The runtime's own report, which is the same on every system.
        let overflow =
            text.rfind("has overflowed its stack").and_then(|at| text[..at].rfind("\nthread '"));
        let printed = text[..overflow.unwrap_or(text.len())].to_owned();
        Ok(Exit { printed, exit, overflowed_stack: overflow.is_some() })
    }
}

impl Drop for WorkerProcess {
    fn drop(&mut self) {
        self.stopper.stop();
        let _ = self.child.wait();
    }
}

#[derive(Default)]
struct Output {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped: bool,
}

impl Output {
    fn push(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT_BYTES - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        if self.tail.len() > KEPT_BYTES {
            self.tail.drain(..self.tail.len() - KEPT_BYTES / 2);
            self.dropped = true;
        }
    }

    fn text(&self) -> String {
        let gap = if self.dropped { "\n…\n" } else { "" };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}

fn drain(mut prints: ChildStderr, output: &Mutex<Output>) {
    let mut buffer = [0; 1 << 14];
    while let (Ok(length @ 1..), Ok(mut output)) = (prints.read(&mut buffer), output.lock()) {
        output.push(&buffer[..length]);
    }
}
