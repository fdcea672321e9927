//! What a kind of input does for the exercises that are declared on it.

use fastrand::Rng;
use kata_reader::{Refusal, Source};
use kata_report::{Scene, words};

/// A kind of input with its options, such as a grid of noughts and ones with sides of up to 50.
pub trait Kind: Send + Sync + 'static {
    type Input: Clone + Send + Sync + 'static;

    /// What [`size`](Self::size) counts: "node", "cell", "word".
    fn unit(&self) -> &'static str;

    /// The largest size that is graded.
    fn largest(&self) -> usize;

    /// Refuses what is malformed. [`check_rules`](Self::check_rules) is applied afterwards.
    fn read(&self, source: &Source) -> Result<Self::Input, Refusal>;

    /// One line that [`read`](Self::read) turns back into this input.
    fn print(&self, input: &Self::Input) -> String;

    /// The arguments of the exercise's `call`, as borsh writes them.
    fn encode(&self, input: &Self::Input) -> Vec<u8>;

    fn size(&self, input: &Self::Input) -> usize;

    /// What a linear solution's cost is proportional to, such as nodes plus edges.
    fn work(&self, input: &Self::Input) -> usize {
        self.size(input)
    }

    /// The size in words.
    fn summary(&self, input: &Self::Input) -> String {
        words::count(self.size(input), self.unit())
    }

    /// The rules without which the task has no meaning. They hold for `run` too.
    fn check_rules(&self, _input: &Self::Input) -> Result<(), String> {
        Ok(())
    }

    /// Whether it is within the bounds that grading promises, besides [`largest`](Self::largest).
    fn within_bounds(&self, _input: &Self::Input) -> bool {
        true
    }

    /// Simpler inputs, the boldest cuts first. Each must be strictly simpler by some measure, so
    /// that shrinking ends. The judge drops those that break the rules or the bounds.
    fn smaller<'a>(&'a self, input: &'a Self::Input) -> Box<dyn Iterator<Item = Self::Input> + 'a>;

    fn scene(&self, input: &Self::Input) -> Scene;

    /// How many nodes or cells a search has to get to, so that `verify` can tell that a large
    /// input tests something.
    fn explored(&self, input: &Self::Input) -> usize;

    /// Every input up to some size, smallest first: a few thousand at most. The judge drops those
    /// that break the rules or the bounds.
    fn tiny(&self) -> Vec<Self::Input>;

    /// An input of about `size`, within the rules and the bounds. Vary everything else about it.
    fn random(&self, size: usize, rng: &mut Rng) -> Self::Input;

    /// Pairs of a size and how many random inputs of up to that size to try. The first are so small
    /// that even an exponential solution finishes them.
    fn random_sizes(&self) -> Vec<(usize, usize)> {
        let sizes = [(7, 1200), (16, 500), (60, 100), (400, 8)];
        sizes.map(|(size, count)| (size.min(self.largest()), count)).into()
    }
}

pub(crate) type Generator<I> = Box<dyn Fn(usize, &mut Rng) -> I + Send + Sync>;

/// A family of inputs that grow in one way.
pub struct Shape<I> {
    /// A single word, as in `shape = chain`.
    pub name: &'static str,
    /// Completes "The input is …".
    pub about: &'static str,
    /// As large as its purpose needs. The judge goes further if growth looks suspect.
    pub size: usize,
    /// Growth on it is `slow` even in an exercise that accepts polynomial solutions.
    pub is_strict: bool,
    /// Growth on it only ends the run of sizes.
    pub is_lenient: bool,
    /// Builds one of about the given size, which is 8 or more.
    pub build: Generator<I>,
}

impl<I: 'static> Shape<I> {
    pub fn new(
        name: &'static str,
        about: &'static str,
        size: usize,
        build: impl Fn(usize, &mut Rng) -> I + Send + Sync + 'static,
    ) -> Self {
        Self { name, about, size, is_strict: false, is_lenient: false, build: Box::new(build) }
    }

    pub fn sized(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// For a shape on which every solution that LeetCode accepts is linear.
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// For a shape that is harsher than LeetCode's tests. A quick solution is checked at the full
    /// size, and a slower one only until its growth shows.
    pub fn lenient(self) -> Self {
        Self { is_lenient: true, ..self }
    }

    /// The same family, with each input turned into another.
    pub fn map<J: 'static>(
        self,
        turn: impl Fn(I, &mut Rng) -> J + Send + Sync + 'static,
    ) -> Shape<J> {
        let Self { name, about, size, is_strict, is_lenient, build } = self;
        let build = Box::new(move |size, rng: &mut Rng| turn(build(size, rng), rng));
        Shape { name, about, size, is_strict, is_lenient, build }
    }
}
