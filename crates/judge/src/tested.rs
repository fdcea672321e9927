//! What an exercise's own tests call. They judge with the same checker as `check`.

use std::thread;

use borsh::{BorshDeserialize, BorshSerialize};
use kata_reader::Source;
use kata_report::{Marks, Scene};

use crate::answer::{Answer, Flaw};
use crate::exercise::Exercise;

/// From the bytes of an input to those of its answer.
type Call = Box<dyn Fn(&[u8]) -> Vec<u8> + Sync>;

/// An exercise with the code under test. Only answers that the checker accepts come out of it, so
/// accepting a snapshot cannot bless a wrong one.
pub struct Tested<I, A> {
    exercise: Exercise<I, A>,
    call: Call,
}

impl<I: Clone + Send + Sync + 'static, A: Answer> Exercise<I, A> {
    /// `call` is the exercise crate's, which reaches the solution or the reference.
    pub fn tested<Args: BorshDeserialize + 'static, R: BorshSerialize + 'static>(
        self,
        call: fn(Args) -> R,
    ) -> Tested<I, A> {
        let call = Box::new(move |bytes: &[u8]| {
            let args = borsh::from_slice(bytes).expect("`call` takes what the kind encodes");
            borsh::to_vec(&call(args)).expect("an answer fits in memory")
        });
        Tested { exercise: self, call }
    }

    /// Reads a text as `run` does. An error is the refusal that `run` prints.
    pub fn read(&self, text: &str) -> Result<I, String> {
        let source = Source::new(text);
        self.read_legal(&source).map_err(|refusal| refusal.describe(source.text))
    }

    pub fn print(&self, input: &I) -> String {
        self.kind.print(input)
    }

    pub fn check(&self, input: &I, answer: &A) -> Result<(), Flaw> {
        self.judge(input, answer, &(self.solve)(input))
    }
}

impl<I: Clone + Send + Sync + 'static, A: Answer + Send> Tested<I, A> {
    /// The answer to a named example.
    pub fn answer(&self, example: &str) -> A {
        self.on_graded_stack(&|| self.solve(&self.example(example)))
    }

    /// A named example's input and exact answer.
    pub fn text(&self, example: &str) -> String {
        format!("{}\n{}", self.exercise.print(&self.example(example)), self.answer(example).text())
    }

    /// Every example with its exact answer, drawn by `draw`.
    pub fn drawn_examples(&self, draw: fn(&Scene, &Marks) -> String) -> String {
        let drawn = self.exercise.examples.iter().map(|(name, _)| {
            let input = self.example(name);
            let marks = (self.exercise.proof)(&input, &self.answer(name));
            let picture = draw(&self.exercise.kind.scene(&input), &marks);
            format!("# {name}\n{}\n\n{picture}\n", self.text(name))
        });
        drawn.collect::<Vec<_>>().join("\n")
    }

    pub fn assert_right_on_tiny_inputs(&self) {
        let inputs = self.exercise.tiny_inputs();
        self.on_graded_stack(&|| inputs.iter().for_each(|input| drop(self.solve(input))));
    }

    fn example(&self, name: &str) -> I {
        let example = self.exercise.examples.iter().find(|example| example.0 == name);
        self.exercise.read(example.expect("the example exists").1).expect("the example is legal")
    }

    fn solve(&self, input: &I) -> A {
        let answer = A::decode(&(self.call)(&self.exercise.kind.encode(input)));
        if let Err(Flaw { message, .. }) = self.exercise.check(input, &answer) {
            let (input, answer) = (self.exercise.print(input), answer.text());
            panic!("wrong answer\n  input:  {input}\n  yours:  {answer}\n  {message}");
        }
        answer
    }

    fn on_graded_stack<T: Send>(&self, work: &(dyn Fn() -> T + Sync)) -> T {
        let solver = thread::Builder::new().stack_size(self.exercise.stack_mib << 20);
        thread::scope(|scope| {
            let solver = solver.name("solution".into()).spawn_scoped(scope, work);
            let result = solver.expect("a thread starts").join();
            result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}
