use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::process::parent_id;

use crate::protocol::ABORTED;

/// How far the CPU clocks may lag.
pub const CLOCK_TICK_NANOS: u64 = 0;

/// A stack overflow aborts, and each process that dies of it would wake the system's crash reporter.
extern "C" fn exit_on_abort(_signal: libc::c_int) {
    // SAFETY: the call takes no pointer, and a signal handler may make it.
    unsafe { libc::_exit(ABORTED) }
}

/// Takes standard input and output for the judge's channel, out of the solution's reach. The
/// solution then reads nothing, and all that it prints goes to standard error.
pub fn take_channels() -> io::Result<(File, File)> {
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    let nothing = File::open("/dev/null")?;
    // SAFETY: the descriptors are open, and the limit outlives the call.
    unsafe {
        // A core dump of a 256 MiB stack would delay the verdict.
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        libc::signal(libc::SIGABRT, exit_on_abort as *const () as libc::sighandler_t);
        if libc::dup2(nothing.as_raw_fd(), 0) < 0 || libc::dup2(2, 1) < 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok((requests.into(), replies.into()))
}

fn clock_nanos(clock: libc::clockid_t) -> u64 {
    // SAFETY: all zeroes is a `timespec`, which the call overwrites.
    let time = unsafe {
        let mut time = std::mem::zeroed();
        libc::clock_gettime(clock, &mut time);
        time
    };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

pub fn thread_cpu_nanos() -> u64 {
    clock_nanos(libc::CLOCK_THREAD_CPUTIME_ID)
}

pub fn process_cpu_nanos() -> u64 {
    clock_nanos(libc::CLOCK_PROCESS_CPUTIME_ID)
}

/// The process's CPU time outside the kernel. It is coarse.
pub fn user_cpu_nanos() -> u64 {
    // SAFETY: all zeroes is a `rusage`, which the call overwrites.
    let time = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage.ru_utime
    };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_usec as u64 * 1000
}

pub struct Parent(u32);

impl Parent {
    pub fn current() -> Self {
        Self(parent_id())
    }

    pub fn has_gone(&self) -> bool {
        parent_id() != self.0 || self.0 == 1
    }
}

pub fn end_with_children() -> ! {
    // SAFETY: neither call takes a pointer. The judge made this process a group's leader; if
    // something else started it, no group has its id.
    unsafe {
        libc::killpg(libc::getpid(), libc::SIGKILL);
        libc::_exit(1)
    }
}
