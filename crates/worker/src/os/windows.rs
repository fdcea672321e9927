use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, IntoRawHandle};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, GetCurrentThread, GetProcessTimes, GetThreadTimes, TerminateProcess,
};

/// How far the CPU clocks may lag. They advance with the scheduler's tick.
pub const CLOCK_TICK_NANOS: u64 = 15_625_000;

/// Takes standard input and output for the judge's channel, out of the solution's reach. The
/// solution then reads nothing, and all that it prints goes to standard error.
pub fn take_channels() -> io::Result<(File, File)> {
    let (requests, replies) = (io::stdin().as_raw_handle(), io::stdout().as_raw_handle());
    let nothing = File::open("NUL")?.into_raw_handle();
    // SAFETY: the handles are open, and once replaced the first two have no other owner.
    unsafe {
        let done = SetStdHandle(STD_INPUT_HANDLE, nothing) != 0
            && SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) != 0
            && SetHandleInformation(requests, HANDLE_FLAG_INHERIT, 0) != 0
            && SetHandleInformation(replies, HANDLE_FLAG_INHERIT, 0) != 0;
        if !done {
            return Err(io::Error::last_os_error());
        }
        Ok((File::from_raw_handle(requests), File::from_raw_handle(replies)))
    }
}

type Time = *mut FILETIME;
type GetTimes = unsafe extern "system" fn(HANDLE, Time, Time, Time, Time) -> i32;

/// The nanoseconds spent in the kernel, and outside it.
fn times(get: GetTimes, of: unsafe extern "system" fn() -> HANDLE) -> [u64; 2] {
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the pointers outlive the call.
    let done = unsafe { get(of(), &mut created, &mut ended, &mut kernel, &mut user) };
    // A clock that stood still would let a runaway through.
    assert_ne!(done, 0, "the CPU clock cannot be read");
    [kernel, user]
        .map(|it| (u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime)) * 100)
}

pub fn thread_cpu_nanos() -> u64 {
    times(GetThreadTimes, GetCurrentThread).iter().sum()
}

pub fn process_cpu_nanos() -> u64 {
    times(GetProcessTimes, GetCurrentProcess).iter().sum()
}

/// The process's CPU time outside the kernel.
pub fn user_cpu_nanos() -> u64 {
    times(GetProcessTimes, GetCurrentProcess)[1]
}

/// The judge's job object ends this process with the judge, so there is nothing to watch.
pub struct Parent;

impl Parent {
    pub fn current() -> Self {
        Self
    }

    pub fn has_gone(&self) -> bool {
        false
    }
}

/// The judge closes the job object next, which ends the children.
pub fn end_with_children() -> ! {
    // SAFETY: the call takes no pointer.
    unsafe { TerminateProcess(GetCurrentProcess(), 1) };
    std::process::abort()
}
