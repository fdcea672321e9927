//! The process that runs a solution: it takes inputs from a judge, enforces the limits, and
//! reports what happened. It is linked after every edit, so it is small and judges nothing.

#[allow(unsafe_code)]
mod heap;
#[allow(unsafe_code)]
mod os;
mod outbox;
pub mod prints;
pub mod protocol;
mod serve;
#[allow(unsafe_code)]
mod steps;
mod watchdog;

use borsh::{BorshDeserialize, BorshSerialize};

pub use heap::MeteredHeap;
pub use serve::Meter;

/// Answers a judge's requests with `call`, until the judge goes away.
// Not inline, so that its instance can be compiled ahead of the solution.
#[inline(never)]
pub fn serve<Args: BorshDeserialize, Answer: BorshSerialize>(call: fn(Args) -> Answer) {
    serve::serve(&|input, meter| {
        let args = borsh::from_slice(input).expect("the judge sends this exercise's input");
        meter.start();
        let answer = call(args);
        meter.stop();
        borsh::to_vec(&answer).expect("an answer fits in memory")
    })
}
