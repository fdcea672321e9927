//! Turns a declared [`Exercise`] into a [`Task`], whose types are hidden.

use std::sync::{Arc, OnceLock};

use kata_reader::{MOST_SPOTS, Refusal, Source};
use kata_report::{Marks, Scene};
use kata_worker::protocol::Usage;

use crate::answer::{Answer, Flaw};
use crate::case::{AnyInput, AnyRow, AnyShape, Case, Rerun, Task};
use crate::exercise::Exercise;
use crate::kind::Shape;
use crate::outcome::{Fault, Outcome};
use crate::row::{Claim, Ending, Slowdown, Solution};

impl<I: Clone + Send + Sync + 'static, A: Answer> Exercise<I, A> {
    pub fn task(self) -> Task {
        // A judge serves one exercise for as long as it runs.
        let exercise: &'static Self = Box::leak(Box::new(self));
        let erase = |shape: &'static Shape<I>| AnyShape {
            name: shape.name,
            about: shape.about,
            size: shape.size,
            must_be_linear: shape.is_strict || !exercise.accepts_polynomial,
            is_lenient: shape.is_lenient,
            build: Box::new(|size, rng| exercise.case((shape.build)(size, rng))),
        };
        let rows = exercise.rows.iter();
        Task {
            unit: exercise.kind.unit(),
            largest: exercise.kind.largest(),
            stack_bytes: exercise.stack_mib << 20,
            accepts_polynomial: exercise.accepts_polynomial,
            target: exercise.target,
            examples: exercise.examples,
            random_sizes: &exercise.random_sizes,
            shapes: exercise.shapes.iter().map(erase).collect(),
            cost_shapes: exercise.cost_shapes.iter().map(erase).collect(),
            rows: rows
                .map(|row| AnyRow { mistake: row.mistake, needs_witnesses: row.needs_witnesses })
                .collect(),
            read: Box::new(|source| Ok(exercise.case(exercise.read_legal(source)?))),
            tiny: Box::new(|| {
                exercise.tiny_inputs().into_iter().map(|it| exercise.case(it)).collect()
            }),
            random: Box::new(|size, rng| exercise.case(exercise.random_input(size, rng))),
        }
    }

    fn case(&'static self, input: I) -> Case {
        let work = self.work.map_or_else(|| self.kind.work(&input), |work| work(&input)).max(1);
        let (bytes, right_answer) = Default::default();
        Arc::new(Declared { exercise: self, input, work, bytes, right_answer })
    }

    pub(crate) fn read_legal(&self, source: &Source) -> Result<I, Refusal> {
        let input = self.kind.read(source)?;
        if self.kind.size(&input) > MOST_SPOTS {
            return Err(Refusal::too_large());
        }
        self.check_rules(&input)?;
        Ok(input)
    }

    fn check_rules(&self, input: &I) -> Result<(), String> {
        self.kind.check_rules(input).and_then(|()| (self.rule)(input))
    }

    fn is_gradable(&self, input: &I) -> bool {
        self.kind.size(input) <= self.kind.largest()
            && self.kind.within_bounds(input)
            && self.check_rules(input).is_ok()
            && (self.bound)(input)
    }

    pub(crate) fn tiny_inputs(&self) -> Vec<I> {
        let mut inputs = self.tiny.as_ref().map_or_else(|| self.kind.tiny(), |tiny| tiny(&()));
        inputs.retain(|input| self.is_gradable(input));
        inputs
    }

    /// An input of about `size`, as grading draws them.
    pub fn random_input(&self, size: usize, rng: &mut fastrand::Rng) -> I {
        match &self.random {
            Some(random) => random(size, rng),
            None => self.kind.random(size, rng),
        }
    }

    /// Judges `answer`, given a right one. Every command and every test goes through here.
    pub(crate) fn judge(&self, input: &I, answer: &A, right: &A) -> Result<(), Flaw> {
        match self.check {
            Some(check) => check(input, answer, right),
            None if answer.encode() == right.encode() => Ok(()),
            None => Err(Flaw::differs(&answer.text(), &right.text())),
        }
    }
}

struct Declared<I: 'static, A: 'static> {
    exercise: &'static Exercise<I, A>,
    input: I,
    work: usize,
    bytes: OnceLock<Vec<u8>>,
    right_answer: OnceLock<Vec<u8>>,
}

fn ending<A: Answer>(outcome: &Outcome) -> Ending<A> {
    match (&outcome.fault, outcome.answer.as_deref()) {
        (None, Some(answer)) => Ending::Right(A::decode(answer)),
        (Some(Fault::Wrong(_)), Some(answer)) => Ending::Wrong(A::decode(answer)),
        (Some(Fault::Wasteful(_)), _) => Ending::Wasteful,
        (Some(Fault::Panic(panic)), _) => Ending::Panic(panic.message.clone()),
        (Some(Fault::Time | Fault::Memory | Fault::Reads), _) => {
            Ending::Endless { searching: outcome.kept_reading }
        }
        (Some(Fault::Stack), _) => Ending::Endless { searching: true },
        _ => Ending::Other,
    }
}

impl<I: Clone + Send + Sync + 'static, A: Answer> AnyInput for Declared<I, A> {
    fn bytes(&self) -> &[u8] {
        self.bytes.get_or_init(|| self.exercise.kind.encode(&self.input))
    }

    fn print(&self) -> String {
        self.exercise.kind.print(&self.input)
    }

    fn size(&self) -> usize {
        self.exercise.kind.size(&self.input)
    }

    fn work(&self) -> usize {
        self.work
    }

    fn target_work(&self) -> usize {
        self.exercise.target_work.map_or(self.work, |work| work(&self.input).max(1))
    }

    fn summary(&self) -> String {
        self.exercise.kind.summary(&self.input)
    }

    fn scene(&self) -> Scene {
        self.exercise.kind.scene(&self.input)
    }

    fn is_legal(&self) -> bool {
        self.exercise.check_rules(&self.input).is_ok()
    }

    fn is_gradable(&self) -> bool {
        self.exercise.is_gradable(&self.input)
    }

    fn smaller(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        Box::new(self.exercise.kind.smaller(&self.input).map(|input| self.exercise.case(input)))
    }

    fn explored(&self) -> usize {
        match self.exercise.explored {
            Some(explored) => explored(&self.input),
            None => self.exercise.kind.explored(&self.input),
        }
    }

    fn right_answer(&self) -> &[u8] {
        self.right_answer.get_or_init(|| (self.exercise.solve)(&self.input).encode())
    }

    fn check(&self, answer: &[u8]) -> Result<(), Flaw> {
        self.exercise.judge(&self.input, &A::decode(answer), &A::decode(self.right_answer()))
    }

    fn check_reads(&self, reads: u64) -> Result<(), String> {
        self.exercise.read_limit.map_or(Ok(()), |limit| limit(&self.input, reads))
    }

    fn answer_text(&self, answer: &[u8]) -> String {
        A::decode(answer).text()
    }

    fn answer_json(&self, answer: &[u8]) -> serde_json::Value {
        A::decode(answer).json()
    }

    fn marks(&self, answer: &[u8]) -> Marks {
        (self.exercise.proof)(&self.input, &A::decode(answer))
    }

    fn row_explains(&self, row: usize, outcome: &Outcome, rerun: Rerun) -> bool {
        let (row, input) = (&self.exercise.rows[row], &self.input);
        let rerun = |input: &I| match rerun(&self.exercise.case(input.clone())) {
            Some(outcome) => (ending(&outcome), outcome.usage),
            None => (Ending::Other, Usage::default()),
        };
        let holds = match &row.claim {
            Claim::Answer(model) => {
                matches!(outcome.fault, Some(Fault::Wrong(_)))
                    && outcome.answer == Some(model(input).encode())
            }
            Claim::Fails(fails) => fails(input),
            Claim::Failure => true,
            Claim::Slow(_) => false,
        };
        holds && {
            let ending = ending(outcome);
            row.tests.iter().all(|test| test(input, &ending, &Solution(&rerun)))
        }
    }

    fn row_predicts_failure(&self, row: usize) -> bool {
        match &self.exercise.rows[row].claim {
            Claim::Answer(model) => self.check(&model(&self.input).encode()).is_err(),
            Claim::Fails(fails) => fails(&self.input),
            Claim::Failure | Claim::Slow(_) => false,
        }
    }

    fn row_explains_slowdown(&self, row: usize, slowdown: &Slowdown<Case>) -> bool {
        let &Slowdown { shape, measure, explosive, hoards, reads, size, .. } = slowdown;
        let is_quick_on = &|input: &I| (slowdown.is_quick_on)(&self.exercise.case(input.clone()));
        let slowdown = Slowdown {
            shape,
            measure,
            explosive,
            hoards,
            reads,
            sample: &self.input,
            size,
            is_quick_on,
        };
        matches!(&self.exercise.rows[row].claim, Claim::Slow(fits) if fits(&slowdown))
    }
}
