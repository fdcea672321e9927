//! What a judge and a worker say to each other. A judge sends a length and then that many bytes of
//! [`Request`]s, and gets a [`Reply`] for each until one of them ends the worker.

use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};

/// A call that waits for this long, using next to no CPU, is stopped.
pub const IDLE_SECONDS: u64 = 1;
/// A batch of small cases that takes this long is stopped, though no single call was too slow.
pub const BATCH_SECONDS: u64 = 30;
/// The status with which a worker exits when its solution aborts, on Unix.
pub const ABORTED: i32 = 134;

// borsh's own derive would put a macro build in front of the learner's first verdict.
macro_rules! message {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        pub struct $name { $($(#[$about])* pub $field: $type,)* }

        impl BorshSerialize for $name {
            fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
                ($(&self.$field,)*).serialize(writer)
            }
        }

        impl BorshDeserialize for $name {
            fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
                Ok(Self { $($field: BorshDeserialize::deserialize_reader(reader)?,)* })
            }
        }
    };
}

message! {
    /// What one call may use.
    #[derive(Clone, Copy, Debug)]
    Limits {
        cpu_nanos: u64,
        heap_bytes: u64,
        reads: u64,
    }
}

message! {
    /// What to observe besides the answer.
    #[derive(Clone, Copy, Default)]
    Watch {
        time: bool,
        prints: bool,
        /// How many reads to send back, as [`ReplyKind::Read`].
        reads: u64,
    }
}

message! {
    /// Precedes the input's bytes.
    Request {
        limits: Limits,
        watch: Watch,
        /// Send the reply at once, so that a crash cannot take it along.
        flush: bool,
        input_bytes: u32,
    }
}

message! {
    /// What one call used.
    #[derive(Clone, Copy, Debug, Default)]
    Usage {
        cpu_nanos: u64,
        steps: u64,
        reads: u64,
        /// Allocated and then written to, whether or not they were freed again.
        filled_bytes: u64,
        /// How many blocks were so large that an allocator may ask the system for each.
        large_blocks: u64,
        peak_bytes: u64,
    }
}

message! {
    /// Precedes the bytes of its payload.
    Reply {
        kind: ReplyKind,
        usage: Usage,
        payload_bytes: u32,
    }
}

message! {
    #[derive(Clone, Debug, Default)]
    Panic {
        message: String,
        file: String,
        line: u32,
        column: u32,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplyKind {
    /// The payload is the answer.
    Answered,
    /// The payload is a [`Panic`].
    Panicked,
    /// The call is still running. The payload is the next nodes or cells read, four bytes each.
    Read,
    OutOfTime,
    OutOfMemory,
    OutOfReads,
    Idle,
    BatchTooLong,
}

impl BorshSerialize for ReplyKind {
    fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
        (*self as u8).serialize(writer)
    }
}

impl BorshDeserialize for ReplyKind {
    fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
        use ReplyKind::*;
        let code = u8::deserialize_reader(reader)?;
        [Answered, Panicked, Read, OutOfTime, OutOfMemory, OutOfReads, Idle, BatchTooLong]
            .into_iter()
            .find(|&kind| kind as u8 == code)
            .ok_or(io::ErrorKind::InvalidData.into())
    }
}
