use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;

/// macOS makes a pipe and marks it as private in two steps. A program that another thread started
/// in between would hold the pipe open, and its reader would wait for ever.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = cfg!(target_os = "macos").then(|| ONE_AT_A_TIME.lock());
    command.spawn()
}

/// A process and its descendants.
pub struct ProcessGroup(libc::pid_t);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = spawn(command.process_group(0))?;
        let group = Self(child.id() as libc::pid_t);
        Ok((child, group))
    }

    /// Call this before waiting for the child: afterwards its id may be another process's.
    pub fn kill(&self) {
        // SAFETY: the call takes no pointer.
        unsafe { libc::killpg(self.0, libc::SIGKILL) };
    }
}

/// Completes "Your code …".
pub fn describe_exit(status: ExitStatus) -> String {
    match (status.code(), status.signal()) {
        (Some(kata_worker::protocol::ABORTED), _) => "aborted".into(),
        (Some(code), _) => format!("exited with status {code}"),
        (_, Some(libc::SIGSEGV | libc::SIGBUS)) => "touched memory that is not its own".into(),
        _ => format!("was ended by {status}"),
    }
}
