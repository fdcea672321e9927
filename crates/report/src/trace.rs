//! A run of a solution, step by step. The terminal and the page both show a [`Replay`] as it is.

use std::ops::Range;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{Report, Scene};

/// Ends each line of a probed file that may be dropped if it does not compile.
pub const OPTIONAL_PROBE: &str = "// optional probe";

/// An input, and how the solution did on it without probes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trace {
    /// Its trial has no scene. If it has a miniature, that is the input to step through.
    pub report: Report,
    pub scene: Scene,
    /// The graph has too many edges to draw, so `scene` holds none.
    pub omits_edges: bool,
    /// The spots in the order of a breadth-first search. In a grid it stops at the goal.
    pub flood: Spots,
}

/// What `kata-tracer` reads from its standard input.
#[derive(Serialize, Deserialize)]
pub enum TracerJob {
    /// It answers with a list of the files' new texts.
    Probe(Vec<SourceFile>, Probes),
    /// It answers with a [`Replay`].
    Replay(Box<Recorded>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Probes {
    /// Record steps and variables.
    Steps,
    /// Sample where the time goes.
    Lines,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its path from the workspace's root.
    pub name: String,
    pub text: String,
}

/// A run with probes.
#[derive(Serialize, Deserialize)]
pub struct Recorded {
    /// Without the probes.
    pub files: Vec<SourceFile>,
    pub folder: PathBuf,
    pub scene: Scene,
    /// How this run ended, or the report on a `slow` solution.
    pub report: Report,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub files: Vec<SourceFile>,
    /// There is at least one.
    pub steps: Vec<Step>,
    pub values: Vec<Value>,
    pub calls: Vec<Call>,
    /// The index of the step at which the trace opens.
    pub focus: usize,
    /// What happens at that step, in a sentence or two.
    pub headline: String,
    /// The nodes or cells that the search worked on, in order.
    pub wave: Spots,
    /// Whether working on a spot twice is the fault.
    pub marks_repeats: bool,
}

/// One statement, condition, turn of a loop or call, and the state after it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step {
    /// From 1. Of a long run, only some steps are kept.
    pub number: u64,
    pub file: usize,
    pub line: usize,
    /// An index into [`Replay::calls`].
    pub call: usize,
    /// As in "true" or "returns 3". Often empty.
    pub outcome: String,
    /// The variables in scope, as indices into [`Replay::values`].
    pub values: Vec<usize>,
    /// Those of them that this step set.
    pub changed: Vec<usize>,
    /// The values to draw: at most one table and one list.
    pub drawn: Vec<usize>,
    /// It starts a turn of the outer loop, or of the search.
    pub is_turn: bool,
    /// The node or cell that is being worked on.
    pub spot: Option<u32>,
    /// How much of [`Replay::wave`] has happened.
    pub wave: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    pub name: String,
    pub text: String,
    /// The characters of `text` that are new.
    pub fresh: Range<usize>,
    pub layer: Option<Layer>,
}

/// A value that is shaped like the input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layer {
    /// What a table, a map or a set says of each spot that it has filled in.
    Table(Vec<(u32, String)>),
    /// The spots in a queue, a stack or a path.
    List(Vec<u32>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// As in "visit(3)".
    pub text: String,
    /// Absent for the outermost, and where the caller's steps were not kept.
    pub caller: Option<usize>,
    pub depth: usize,
}

/// Spots as one string, which crosses JSON and enters a page far faster than a list would.
///
/// Each is in base 26, lowest digit first, in small letters but for the last, which is a capital.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spots(String);

impl Spots {
    /// Inline, so that it is optimised as part of its caller.
    #[inline]
    pub fn push(&mut self, mut spot: u32) {
        while spot >= 26 {
            self.0.push((b'a' + (spot % 26) as u8) as char);
            spot /= 26;
        }
        self.0.push((b'A' + spot as u8) as char);
    }

    pub fn to_vec(&self) -> Vec<u32> {
        let (mut spots, mut spot, mut place) = (Vec::new(), 0, 1);
        for &byte in self.0.as_bytes() {
            if byte >= b'a' {
                spot += u32::from(byte - b'a') * place;
                place *= 26;
            } else {
                spots.push(spot + u32::from(byte - b'A') * place);
                (spot, place) = (0, 1);
            }
        }
        spots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spots_come_back_as_they_went_in() {
        let given = [0, 25, 26, 676, 1_999_999, 0];
        let mut spots = Spots::default();
        given.into_iter().for_each(|spot| spots.push(spot));
        assert_eq!(spots.to_vec(), given);
    }
}
