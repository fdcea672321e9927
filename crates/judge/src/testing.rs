//! What an exercise's own tests call. They judge with the same checker as `check`.

use std::thread;

use kata_reader::Source;
use kata_report::Scene;

use crate::old_case::read_legal;
use crate::{Input, Marks, Shown, Spec};

/// An answer that the checker has accepted. Nothing else reaches a snapshot, so accepting a
/// snapshot cannot bless a wrong answer.
pub struct Solved<S: Spec> {
    pub input: S::Input,
    pub answer: S::Answer,
}

impl<S: Spec> Solved<S> {
    /// The input and the exact answer.
    pub fn text(&self) -> String {
        format!("{}\n{}", self.input.print(), self.answer.to_text())
    }
}

/// Reads an input as `run` does, and panics if it is refused.
pub fn read<I: Input>(text: &str) -> I {
    read_legal(&Source::new(text)).unwrap_or_else(|refusal| panic!("{}", refusal.describe(text)))
}

/// Why `run` refuses `text`. It panics if the text is accepted.
pub fn refusal<I: Input>(text: &str) -> String {
    let source = Source::new(text);
    read_legal::<I>(&source).err().expect("the input is refused").describe(source.text)
}

/// Calls the code under test on a named example, and panics unless its answer is right.
pub fn solve_example<S: Spec>(name: &str) -> Solved<S>
where
    S::Answer: Send,
{
    let (_, text) =
        S::EXAMPLES.iter().find(|example| example.0 == name).expect("the example exists");
    on_graded_stack::<S, _>(|| solve(read(text)))
}

/// Every example with its exact answer, drawn by `draw`.
pub fn draw_examples<S: Spec>(draw: fn(&Scene, &Marks) -> String) -> String
where
    S::Answer: Send,
{
    let drawn = S::EXAMPLES.iter().map(|(name, _)| {
        let solved = solve_example::<S>(name);
        format!(
            "# {name}\n{}\n\n{}\n",
            solved.text(),
            draw(&solved.input.scene(), &S::marks(&solved.input, &solved.answer))
        )
    });
    drawn.collect::<Vec<_>>().join("\n")
}

/// Panics unless the code under test is right on every tiny input.
pub fn solve_every_tiny_input<S: Spec>() {
    on_graded_stack::<S, _>(|| {
        S::Input::tiny().into_iter().for_each(|input| drop(solve::<S>(input)))
    });
}

fn solve<S: Spec>(input: S::Input) -> Solved<S> {
    let answer = S::CALL(input.args());
    if let Err(flaw) = S::check(&input, &answer) {
        panic!(
            "wrong answer\n  input:  {}\n  yours:  {}\n  {}",
            input.print(),
            answer.to_text(),
            flaw.message
        );
    }
    Solved { input, answer }
}

fn on_graded_stack<S: Spec, T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let solver = thread::Builder::new().name("solution".into()).stack_size(S::STACK_MIB << 20);
        let solver = solver.spawn_scoped(scope, work).expect("a thread starts");
        solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
