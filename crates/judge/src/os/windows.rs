use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command, ExitStatus};
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};

/// Here the standard library itself keeps one thread's pipes from another's program.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// A process and its descendants. They also end when this process does.
pub struct ProcessGroup(OwnedHandle);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the job handle is checked before it is owned, and `limits` outlives the call.
        unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let group = Self(OwnedHandle::from_raw_handle(job));
            let mut child = command.spawn()?;
            let size = size_of_val(&limits) as u32;
            if SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            ) == 0
                || AssignProcessToJobObject(job, child.as_raw_handle()) == 0
            {
                let error = io::Error::last_os_error();
                child.kill()?;
                return Err(error);
            }
            Ok((child, group))
        }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

/// Completes "Your code …".
pub fn describe_exit(status: ExitStatus) -> String {
    const FAST_FAIL: u32 = 0xC000_0409;
    const ACCESS_VIOLATION: u32 = 0xC000_0005;
    match status.code().map_or(0, |code| code as u32) {
        FAST_FAIL => "aborted".into(),
        ACCESS_VIOLATION => "touched memory that is not its own".into(),
        code => format!("exited with status {code}"),
    }
}
