//! One row of an exercise's table of mistakes. Every row begins with a claim about the very input
//! that is shown, which the matcher then holds against the solution's other failures too.

use kata_worker::protocol::Usage;

use crate::growth::Measure;
use crate::mistakes::Mistake;

/// How one call ended.
#[derive(Clone, Debug)]
pub enum Ending<A> {
    Right(A),
    Wrong(A),
    /// Right, but over the exercise's limit on reads.
    Wasteful,
    Panic(String),
    /// Out of time, memory or stack. `searching` if it recursed, or kept reading a `Graph`, `Grid`
    /// or `Matrix` all the while.
    Endless {
        searching: bool,
    },
    Other,
}

/// The evidence for a `slow` verdict. Every earlier shape was handled at the right pace.
pub struct Slowdown<'a, I> {
    pub shape: &'a str,
    pub measure: Measure,
    /// Faster than any cubic.
    pub explosive: bool,
    /// Whether the memory held at one time grew too fast as well.
    pub hoards: bool,
    /// A small input of that shape, and what the solution read of it, in order.
    pub sample: &'a I,
    pub reads: &'a [u32],
    /// The size at which it was slow.
    pub size: usize,
    /// Whether the solution is right on another input, in under a third of the time that it took then.
    pub is_quick_on: &'a dyn Fn(&I) -> bool,
}

/// The means to try the solution on other inputs.
pub struct Solution<'a, I, A>(pub(crate) &'a dyn Fn(&I) -> (Ending<A>, Usage));

impl<I, A> Solution<'_, I, A> {
    /// An input that is never graded ends as [`Ending::Other`].
    pub fn on(&self, input: &I) -> Ending<A> {
        (self.0)(input).0
    }

    pub fn reads_on(&self, input: &I) -> u64 {
        (self.0)(input).1.reads
    }

    /// The operations that were counted.
    pub fn steps_on(&self, input: &I) -> u64 {
        (self.0)(input).1.steps
    }

    pub fn passes(&self, input: &I) -> bool {
        matches!(self.on(input), Ending::Right(_))
    }

    pub fn fails(&self, input: &I) -> bool {
        !matches!(self.on(input), Ending::Right(_) | Ending::Other)
    }

    pub fn never_ends(&self, input: &I) -> bool {
        matches!(self.on(input), Ending::Endless { .. })
    }
}

type Test<I, A> = Box<dyn Fn(&I, &Ending<A>, &Solution<I, A>) -> bool + Send + Sync>;
type SlowTest<I> = Box<dyn Fn(&Slowdown<I>) -> bool + Send + Sync>;

/// What a row claims of an input.
pub(crate) enum Claim<I, A> {
    /// This is the answer, whether or not that is right.
    Answer(Box<dyn Fn(&I) -> A + Send + Sync>),
    /// Whether the solution fails on it.
    Fails(Box<dyn Fn(&I) -> bool + Send + Sync>),
    /// Only what the row's tests say of a failure.
    Failure,
    Slow(SlowTest<I>),
}

pub struct Row<I, A> {
    pub(crate) mistake: Mistake,
    pub(crate) claim: Claim<I, A>,
    /// All hold of every failure that the row explains.
    pub(crate) tests: Vec<Test<I, A>>,
    pub(crate) needs_witnesses: bool,
}

impl<I: 'static, A: 'static> Row<I, A> {
    fn new(mistake: Mistake, claim: Claim<I, A>) -> Self {
        Self { mistake, claim, tests: Vec::new(), needs_witnesses: false }
    }

    /// A *model* is a solver that has the mistake. The solution gives its wrong answers, and is
    /// right only where it is. This is the strongest evidence, so prefer it.
    pub fn model(mistake: Mistake, solve: impl Fn(&I) -> A + Send + Sync + 'static) -> Self {
        Self::new(mistake, Claim::Answer(Box::new(solve)))
    }

    /// A model that predicts only where the solution fails, and that it passes everywhere else.
    pub fn fails_where(
        mistake: Mistake,
        fails: impl Fn(&I) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(mistake, Claim::Fails(Box::new(fails)))
    }

    /// Whether the call ended on this input as the mistake would make it end.
    pub fn ending(
        mistake: Mistake,
        fits: impl Fn(&I, &Ending<A>) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(mistake, Claim::Failure).when(fits)
    }

    /// A model for tasks with many answers: whether a wrong one is what the mistake would give.
    pub fn symptom(
        mistake: Mistake,
        fits: impl Fn(&I, &A) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::ending(
            mistake,
            move |input, ending| matches!(ending, Ending::Wrong(wrong) if fits(input, wrong)),
        )
    }

    /// Whether a panic's message is what the mistake would give on this input.
    pub fn panic(
        mistake: Mistake,
        fits: impl Fn(&I, &str) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::ending(
            mistake,
            move |input, ending| matches!(ending, Ending::Panic(text) if fits(input, text)),
        )
    }

    /// A *trigger* is a feature whose removal makes the failure go. `without` removes all of it,
    /// and gives `None` for an input that lacks it.
    pub fn trigger(
        mistake: Mistake,
        without: impl Fn(&I) -> Option<I> + Send + Sync + 'static,
    ) -> Self {
        // Any cut cures a smallest input, so that input alone proves nothing.
        Self { needs_witnesses: true, ..Self::new(mistake, Claim::Failure) }.gone_on(without)
    }

    /// The cause of a `slow` verdict. The methods that narrow a row do not apply to it.
    pub fn slow(
        mistake: Mistake,
        fits: impl Fn(&Slowdown<I>) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(mistake, Claim::Slow(Box::new(fits)))
    }

    /// Narrows the row by anything else, such as what the solution does on a telling input.
    pub fn provided(
        mut self,
        test: impl Fn(&I, &Ending<A>, &Solution<I, A>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.tests.push(Box::new(test));
        self
    }

    /// Narrows the row by the input and how the call ended. It is tried before the other tests.
    pub fn when(mut self, test: impl Fn(&I, &Ending<A>) -> bool + Send + Sync + 'static) -> Self {
        self.tests.insert(0, Box::new(move |input, ending, _| test(input, ending)));
        self
    }

    pub fn if_wrong(self) -> Self {
        self.when(|_, ending| matches!(ending, Ending::Wrong(_)))
    }

    pub fn if_endless(self) -> Self {
        self.when(|_, ending| matches!(ending, Ending::Endless { .. }))
    }

    /// Narrows the row to panics whose message has these words.
    pub fn if_panic(self, words: &'static str) -> Self {
        self.when(move |_, ending| matches!(ending, Ending::Panic(text) if text.contains(words)))
    }

    /// The solution passes once the input is changed so.
    pub fn gone_on(self, change: impl Fn(&I) -> Option<I> + Send + Sync + 'static) -> Self {
        self.provided(move |input, _, solution| {
            change(input).is_some_and(|it| solution.passes(&it))
        })
    }

    /// The solution still fails once the input is changed so.
    pub fn stays_on(self, change: impl Fn(&I) -> Option<I> + Send + Sync + 'static) -> Self {
        self.provided(move |input, _, solution| change(input).is_some_and(|it| solution.fails(&it)))
    }

    /// For a trigger that only large or special inputs have, so that no small input fails too. Its
    /// change must keep the input's size and form, as making weights lighter does.
    pub fn rare(self) -> Self {
        Self { needs_witnesses: false, ..self }
    }

    /// The same row, for a task whose inputs are these in another form. A slow row does not carry
    /// over, since it speaks of its own task's shapes.
    pub fn converted<J: 'static>(self, to: fn(&J) -> I, back: fn(&I) -> J) -> Option<Row<J, A>> {
        let claim = match self.claim {
            Claim::Answer(model) => Claim::Answer(Box::new(move |input: &J| model(&to(input)))),
            Claim::Fails(fails) => Claim::Fails(Box::new(move |input: &J| fails(&to(input)))),
            Claim::Failure => Claim::Failure,
            Claim::Slow(_) => return None,
        };
        let row = Row { needs_witnesses: self.needs_witnesses, ..Row::new(self.mistake, claim) };
        Some(row.provided(move |input, ending, solution| {
            let (input, rerun) = (to(input), |other: &I| (solution.0)(&back(other)));
            self.tests.iter().all(|test| test(&input, ending, &Solution(&rerun)))
        }))
    }

    /// Words the advice for this exercise. The id keeps its meaning.
    pub fn advice(mut self, advice: &'static str) -> Self {
        self.mistake.advice = advice;
        self
    }
}
