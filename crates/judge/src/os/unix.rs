use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

/// A process and its descendants.
pub struct ProcessGroup(libc::pid_t);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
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
