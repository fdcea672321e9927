//! What one call may use. Limits grow with the input.

use kata_worker::protocol::Limits;

use crate::case::Task;

const MILLISECOND: u64 = 1_000_000;
const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    /// The documented limits. Only these decide a verdict.
    Full,
    /// For exploring: a call that these stop is only a suspect.
    Short,
    /// For a solution with probes, which take time and stack of their own.
    Probed,
}

impl Budget {
    /// `work` is [`Input::work`](crate::Input::work).
    pub fn limits(self, task: &Task, work: usize) -> Limits {
        let work = work as u64;
        match self {
            Self::Full => {
                // Where polynomial solutions are welcome, they get what an online judge gives.
                let lenient = if task.accepts_polynomial {
                    (work * MILLISECOND).min(2500 * MILLISECOND)
                } else {
                    0
                };
                Limits {
                    cpu_nanos: 500 * MILLISECOND + 10_000 * work + lenient,
                    heap_bytes: (256 * MIB + 2048 * work).min(1024 * MIB),
                    reads: 1_000_000 + 500 * work,
                }
            }
            Self::Probed => {
                let full = Self::Full.limits(task, work as usize);
                Limits { cpu_nanos: 4 * full.cpu_nanos, ..full }
            }
            Self::Short => Limits {
                cpu_nanos: 16 * MILLISECOND + 2000 * work,
                heap_bytes: (8 * MIB + 1024 * work).min(512 * MIB),
                reads: 20_000 + 200 * work,
            },
        }
    }

    /// A short budget has a short stack too, unless the input is large enough to need it all.
    pub fn stack_bytes(self, task: &Task, work: usize) -> usize {
        match self {
            Self::Short if work < 1000 => task.stack_bytes.min(8 << 20),
            Self::Probed => task.stack_bytes.max(512 << 20),
            _ => task.stack_bytes,
        }
    }
}
