//! What an exercise tells the judge.

use borsh::{BorshDeserialize, BorshSerialize};
use fastrand::Rng;
use kata_reader::{Refusal, Source};
use kata_report::{Marks, Scene};

use crate::{Ending, Flaw, Mistake, Shown, Slowdown};

/// A kind of input and the cases made of it, which several exercises may share.
pub trait Input: Clone + Send + Sync + 'static {
    /// What the exercise's `call` takes.
    type Args: BorshSerialize + BorshDeserialize;
    /// What [`size`](Self::size) counts: "node", "cell", "word".
    const UNIT: &'static str;
    /// The largest size that is graded.
    const LARGEST: usize;

    fn args(&self) -> Self::Args;

    /// Refuses what is malformed. [`check_rules`](Self::check_rules) is applied afterwards.
    fn read(source: &Source) -> Result<Self, Refusal>;

    /// One line that [`read`](Self::read) turns back into this input.
    fn print(&self) -> String;

    fn size(&self) -> usize;

    /// What a linear solution's cost is proportional to, such as nodes plus edges.
    fn work(&self) -> usize {
        self.size()
    }

    /// The rules without which the task has no meaning. They hold for `run` too.
    fn check_rules(&self) -> Result<(), String> {
        Ok(())
    }

    /// Whether this is within the bounds that grading promises, besides [`LARGEST`](Self::LARGEST).
    fn within_bounds(&self) -> bool {
        true
    }

    /// Simpler inputs, the boldest cuts first. Each must be strictly simpler by some measure, so
    /// that shrinking ends. The judge drops those that break the rules or the bounds.
    fn smaller(&self) -> Box<dyn Iterator<Item = Self> + '_>;

    fn scene(&self) -> Scene;

    /// The size in words.
    fn summary(&self) -> String {
        kata_report::words::count(self.size(), Self::UNIT)
    }

    /// Every input up to some size, smallest first: a few thousand at most.
    fn tiny() -> Vec<Self>;

    /// An input of about `size`, and never above the bounds. Vary everything else about it.
    fn random(size: usize, rng: &mut Rng) -> Self;

    /// Pairs of a size and how many random inputs of up to that size to try. The first are so small
    /// that even an exponential solution finishes them.
    const RANDOM: &'static [(usize, usize)] = &[(7, 1200), (16, 500), (60, 100), (400, 8)];

    /// Large inputs, each made for a kind of fault. A failure on an earlier one is the one shown.
    /// `compare` measures the last, which should be the most like an everyday input.
    fn shapes() -> Vec<Shape<Self>>;

    /// The mistake behind a slowdown on one of the [`shapes`](Self::shapes).
    fn why_slow(_slowdown: &Slowdown<Self>) -> Option<Mistake> {
        None
    }

    /// How many nodes or cells a search gets to on this input, so that `verify` can tell that
    /// shapes bite. Needed where the reference's reads do not say: it takes plain vectors, or a
    /// shape is made for a search from the other end.
    fn explored(&self) -> Option<usize> {
        None
    }
}

/// One exercise's task.
pub trait Spec: 'static {
    type Input: Input;
    type Answer: Shown + BorshSerialize + BorshDeserialize + 'static;

    /// The exercise's `call`. In a judge it reaches the reference, which only supplies a right
    /// answer to show. In a test it reaches the code under test.
    const CALL: fn(Args<Self>) -> Self::Answer;
    /// Names, and inputs as `run` reads them. The first is the lesson's.
    const EXAMPLES: &'static [(&'static str, &'static str)];
    const STACK_MIB: usize = 256;
    const PACE: Pace = Pace::Linear;
    /// The shapes on which every honest solution is linear, although the pace is `WithinLimit`.
    const LINEAR_ON: &'static [&'static str] = &[];

    /// States what a right answer is, without calling the reference.
    fn check(input: &Self::Input, answer: &Self::Answer) -> Result<(), Flaw>;

    /// For a task that limits how much a solution may look at. An error is a `slow` verdict.
    fn check_reads(_input: &Self::Input, _reads: u64) -> Result<(), String> {
        Ok(())
    }

    /// For a task that needs other shapes than those of its shared input.
    fn shapes() -> Vec<Shape<Self::Input>> {
        Self::Input::shapes()
    }

    /// The mistake behind a slowdown on one of the [`shapes`](Self::shapes).
    fn why_slow(slowdown: &Slowdown<Self::Input>) -> Option<Mistake> {
        Self::Input::why_slow(slowdown)
    }

    /// The answer, or its proof, for drawing. The answer may be wrong in any way.
    fn marks(input: &Self::Input, answer: &Self::Answer) -> Marks;

    /// Every mistake that would explain this one failure, the most specific first. The judge names
    /// the first that also explains the solution's other failures.
    fn suspects(evidence: &Evidence<Self::Input, Self::Answer>) -> Vec<Mistake>;
}

/// What an exercise's `call` takes.
pub type Args<S> = <<S as Spec>::Input as Input>::Args;

/// How fast a solution's cost may grow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Linear, or n log n.
    Linear,
    /// Any growth short of exponential that stays within the time limit. For LeetCode tasks,
    /// whose small bounds let honest polynomial solutions through.
    WithinLimit,
}

/// A family of inputs that grow in one way.
pub struct Shape<I> {
    /// A single word, as in `shape = chain`.
    pub name: &'static str,
    /// Completes "The input is …".
    pub about: &'static str,
    /// As large as its purpose needs. The judge goes further if growth looks suspect.
    pub size: usize,
    /// Builds one of about the given size, from 8 up to [`Input::LARGEST`], within the bounds.
    pub build: fn(usize, &mut Rng) -> I,
}

/// A failure, and the means to try the same solution on other inputs.
pub struct Evidence<'a, I, A> {
    pub input: &'a I,
    pub ending: Ending<A>,
    pub(crate) rerun: &'a dyn Fn(&I) -> (Ending<A>, u64),
}

impl<I, A> Evidence<'_, I, A> {
    /// Runs the solution on another input. One that is not legal ends as [`Ending::Other`].
    pub fn rerun(&self, input: &I) -> Ending<A> {
        (self.rerun)(input).0
    }

    /// Lends this failure to the `suspects` of a task that is part of this one. `input` is the
    /// failing input as that task sees it.
    pub fn of_part<J, B>(
        &self,
        input: &J,
        whole_input: fn(&J) -> I,
        part_of_answer: fn(&A) -> B,
        suspects: fn(&Evidence<J, B>) -> Vec<Mistake>,
    ) -> Vec<Mistake> {
        let narrow = |ending: &Ending<A>| match ending {
            Ending::Right(answer) => Ending::Right(part_of_answer(answer)),
            Ending::Wrong(answer) => Ending::Wrong(part_of_answer(answer)),
            Ending::Wasteful => Ending::Wasteful,
            Ending::Panic(message) => Ending::Panic(message.clone()),
            &Ending::Endless { searching } => Ending::Endless { searching },
            Ending::Other => Ending::Other,
        };
        let rerun = |part: &J| {
            let (ending, reads) = (self.rerun)(&whole_input(part));
            (narrow(&ending), reads)
        };
        suspects(&Evidence { input, ending: narrow(&self.ending), rerun: &rerun })
    }

    pub fn reads_on(&self, input: &I) -> u64 {
        (self.rerun)(input).1
    }

    pub fn passes_on(&self, input: &I) -> bool {
        matches!(self.rerun(input), Ending::Right(_))
    }

    pub fn wrong_answer(&self) -> Option<&A> {
        match &self.ending {
            Ending::Wrong(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn panicked_with(&self, words: &str) -> bool {
        matches!(&self.ending, Ending::Panic(message) if message.contains(words))
    }

    pub fn never_ends_on(&self, input: &I) -> bool {
        matches!(self.rerun(input), Ending::Endless { .. })
    }

    /// It looped or recursed until a limit stopped it.
    pub fn never_ended(&self) -> bool {
        matches!(self.ending, Ending::Endless { .. })
    }
}
