//! What an exercise declares: its kind of input, its right answers, its cases and its mistakes.

use fastrand::Rng;
use kata_report::Marks;

use crate::answer::{Answer, Flaw};
use crate::kind::{Generator, Kind, Shape};
use crate::row::Row;

type Function<I, T> = Box<dyn Fn(&I) -> T + Send + Sync>;
type Checker<I, A> = fn(&I, &A, &A) -> Result<(), Flaw>;
type ReadLimit<I> = fn(&I, u64) -> Result<(), String>;

/// One exercise's task, on inputs `I` with answers `A`.
pub struct Exercise<I, A> {
    pub(crate) kind: Box<dyn Kind<Input = I>>,
    pub(crate) solve: fn(&I) -> A,
    pub(crate) check: Option<Checker<I, A>>,
    pub(crate) proof: fn(&I, &A) -> Marks,
    pub(crate) rule: fn(&I) -> Result<(), String>,
    pub(crate) bound: fn(&I) -> bool,
    pub(crate) read_limit: Option<ReadLimit<I>>,
    pub(crate) work: Option<fn(&I) -> usize>,
    pub(crate) explored: Option<fn(&I) -> usize>,
    pub(crate) examples: &'static [(&'static str, &'static str)],
    pub(crate) tiny: Option<Function<(), Vec<I>>>,
    pub(crate) random: Option<Generator<I>>,
    pub(crate) random_sizes: Vec<(usize, usize)>,
    pub(crate) shapes: Vec<Shape<I>>,
    pub(crate) rows: Vec<Row<I, A>>,
    pub(crate) stack_mib: usize,
    pub(crate) accepts_polynomial: bool,
    pub(crate) target: &'static str,
    pub(crate) target_work: Option<fn(&I) -> usize>,
    pub(crate) cost_shapes: Vec<Shape<I>>,
}

impl<I: Clone + Send + Sync + 'static, A: Answer> Exercise<I, A> {
    /// `solve` gives a right answer, and is written apart from the reference so that `verify` can
    /// hold each against the other. Only that answer passes, unless there is a checker.
    pub fn new(kind: impl Kind<Input = I>, solve: fn(&I) -> A) -> Self {
        Self {
            random_sizes: kind.random_sizes(),
            kind: Box::new(kind),
            solve,
            check: None,
            proof: |_, _| Marks::default(),
            rule: |_| Ok(()),
            bound: |_| true,
            read_limit: None,
            work: None,
            explored: None,
            examples: &[],
            tiny: None,
            random: None,
            shapes: Vec::new(),
            rows: Vec::new(),
            stack_mib: 256,
            accepts_polynomial: false,
            target: "",
            target_work: None,
            cost_shapes: Vec::new(),
        }
    }

    /// Names, and inputs as `run` reads them. The first is the lesson's.
    pub fn examples(self, examples: &'static [(&'static str, &'static str)]) -> Self {
        Self { examples, ..self }
    }

    /// Where many answers are right, or a wrong one deserves a closer word. It gets the input, the
    /// answer to judge, and `solve`'s answer.
    pub fn checked_by(self, check: Checker<I, A>) -> Self {
        Self { check: Some(check), ..self }
    }

    /// The answer, or its proof, for drawing. The answer may be wrong in any way.
    pub fn proof(self, proof: fn(&I, &A) -> Marks) -> Self {
        Self { proof, ..self }
    }

    /// A rule beyond the kind's, without which the task has no meaning. `run` refuses with it.
    pub fn rule(self, rule: fn(&I) -> Result<(), String>) -> Self {
        Self { rule, ..self }
    }

    /// A bound beyond the kind's. Grading keeps within it, and `run` need not.
    pub fn bound(self, bound: fn(&I) -> bool) -> Self {
        Self { bound, ..self }
    }

    /// For a task that limits how much a solution may look at. An error is a `slow` verdict.
    pub fn read_limit(self, limit: ReadLimit<I>) -> Self {
        Self { read_limit: Some(limit), ..self }
    }

    /// In the place of [`Kind::work`]. Growth and the limits go by it.
    pub fn work(self, work: fn(&I) -> usize) -> Self {
        Self { work: Some(work), ..self }
    }

    /// In the place of [`Kind::explored`].
    pub fn explored(self, explored: fn(&I) -> usize) -> Self {
        Self { explored: Some(explored), ..self }
    }

    /// In the place of [`Kind::tiny`].
    pub fn tiny(self, tiny: impl Fn() -> Vec<I> + Send + Sync + 'static) -> Self {
        Self { tiny: Some(Box::new(move |()| tiny())), ..self }
    }

    /// In the place of [`Kind::random`].
    pub fn random(self, random: impl Fn(usize, &mut Rng) -> I + Send + Sync + 'static) -> Self {
        Self { random: Some(Box::new(random)), ..self }
    }

    /// In the place of [`Kind::random_sizes`].
    pub fn random_sizes(self, sizes: &[(usize, usize)]) -> Self {
        Self { random_sizes: sizes.into(), ..self }
    }

    /// Adds large inputs, each made for a kind of fault. A failure on an earlier one is the one
    /// shown. `compare` measures the last, which should be the most like an everyday input.
    pub fn shapes(mut self, shapes: impl Into<Vec<Shape<I>>>) -> Self {
        self.shapes.append(&mut shapes.into());
        self
    }

    /// Adds rows to the table of mistakes. The first row that fits gives the name.
    pub fn mistakes(mut self, rows: impl Into<Vec<Row<I, A>>>) -> Self {
        self.rows.append(&mut rows.into());
        self
    }

    pub fn stack_mib(self, stack_mib: usize) -> Self {
        Self { stack_mib, ..self }
    }

    /// The cost that an interviewer expects, as in "O(V + E)".
    pub fn target(self, target: &'static str) -> Self {
        Self { target, ..self }
    }

    /// What the target comes to on an input, log factors aside, where that is not its work.
    pub fn target_work(self, work: fn(&I) -> usize) -> Self {
        Self { target_work: Some(work), ..self }
    }

    /// For a LeetCode task, whose small bounds let any polynomial solution pass. After a pass,
    /// growth on `cost_shapes` tells whether it is on target. They may go far beyond the bounds,
    /// and no failure on them counts.
    pub fn accepts_polynomial(self, cost_shapes: impl Into<Vec<Shape<I>>>) -> Self {
        Self { accepts_polynomial: true, cost_shapes: cost_shapes.into(), ..self }
    }
}
