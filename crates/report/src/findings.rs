use serde::{Deserialize, Serialize};

use crate::{Marks, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Todo,
    Wrong,
    Slow,
    Panic,
    Crash,
    Timeout,
    Memory,
    StackOverflow,
    CompileError,
}

impl Verdict {
    /// The name in reports and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Todo => "todo",
            Self::Wrong => "wrong",
            Self::Slow => "slow",
            Self::Panic => "panic",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::StackOverflow => "stack_overflow",
            Self::CompileError => "compile_error",
        }
    }
}

/// The result of grading, or of running one input.
///
/// Strings that a solution produced are kept as it wrote them: a renderer must escape them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// How many inputs were answered rightly.
    pub cases: usize,
    /// The largest of them, as in "200,000 nodes".
    pub largest: String,
    /// The counterexample, or the one input that was run.
    pub trial: Option<Trial>,
    /// rustc's errors, or its warnings if it had no error.
    pub diagnostics: Vec<String>,
    /// Where a rule of the grader has had a part in the verdict, each a sentence or two.
    pub notes: Vec<String>,
    /// Follows a pass from `check`, once it has been measured.
    pub cost: Option<Cost>,
    /// Follows `slow`, or a cost above target, once it has been found.
    pub costly_line: Option<CostlyLine>,
}

/// Whether a right solution's growth is what an interviewer expects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    pub is_on_target: bool,
    /// As in "O(E log V)".
    pub target: String,
    /// As in "4 times the nodes took 16 times the work". Empty on target.
    pub finding: String,
    /// Text that `run` accepts, for an input on which the cost shows. Empty on target.
    pub input: String,
    /// The steepest measured growth, as a power of the target: about 1 on it, and 2 for its square.
    pub power: f64,
}

/// The line of a solution that takes the most time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostlyLine {
    pub file: String,
    pub line: u32,
    pub code: String,
    pub tenths: usize,
}

impl CostlyLine {
    pub fn location(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    pub fn sentence(&self) -> String {
        let share = match self.tenths {
            0 | 1 => "The largest share".into(),
            10 => "Nearly all".into(),
            tenths => format!("{tenths} tenths"),
        };
        let name = self.file.rsplit('/').next().filter(|&name| name != "solution.rs");
        let file = name.map_or(String::new(), |name| format!(" of {name}"));
        format!("{share} of the time goes to line {}{file}, `{}`.", self.line, self.code)
    }
}

impl Report {
    pub fn new(verdict: Verdict) -> Self {
        let (largest, diagnostics, notes) = Default::default();
        Self {
            verdict,
            cases: 0,
            largest,
            trial: None,
            diagnostics,
            notes,
            cost: None,
            costly_line: None,
        }
    }

    pub fn mistake(&self) -> Option<&NamedMistake> {
        self.trial.as_ref()?.mistake.as_ref()
    }
}

/// One input, and what the solution did with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub input: ShownInput,
    /// The first bad step, or the limit that was hit. Empty for a right answer.
    pub finding: String,
    pub answer: Option<ShownAnswer>,
    /// A right answer, where the solution gave none.
    pub right_answer: Option<ShownAnswer>,
    pub mistake: Option<NamedMistake>,
    pub panic_site: Option<Site>,
    pub printed: String,
    /// Further facts, each a sentence or two.
    pub notes: Vec<String>,
    /// A small input of the same shape as one that is too large to draw.
    pub miniature: Option<ShownInput>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShownInput {
    /// Text that `run` accepts. Empty for a large input beyond the graded limits.
    pub text: String,
    pub is_gradable: bool,
    /// Nodes or cells.
    pub size: usize,
    /// As in "4 nodes".
    pub summary: String,
    /// Absent where there is too much to draw.
    pub scene: Option<Scene>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShownAnswer {
    /// Abridged to a line or two.
    pub text: String,
    /// The whole value, from `run` alone.
    pub value: serde_json::Value,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMistake {
    pub id: String,
    pub advice: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Site {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparison {
    pub examples: Vec<ComparedExample>,
    pub sizes: Vec<ComparedSize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ComparedExample {
    pub name: String,
    pub verdict: Verdict,
    /// Absent where the solution did not return.
    pub yours: Option<String>,
    pub reference: String,
    pub same: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ComparedSize {
    pub shape: String,
    pub summary: String,
    pub yours: Result<Usage, Verdict>,
    pub reference: Usage,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub steps: u64,
    pub cpu_nanos: u64,
    pub peak_bytes: u64,
}
