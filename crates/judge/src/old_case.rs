//! Hides an exercise's types, so that the rest of the judge is compiled once for all exercises.

use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use kata_reader::{MOST_SPOTS, Refusal, Source};
use kata_report::{Marks, Scene};

use crate::outcome::{Fault, Outcome};
use crate::{Ending, Evidence, Flaw, Input, Mistake, Pace, Shape, Shown, Slowdown, Spec};

use crate::case::*;
pub struct Typed<S: Spec> {
    input: S::Input,
    bytes: OnceLock<Vec<u8>>,
    right: OnceLock<Vec<u8>>,
}

impl<S: Spec> Typed<S> {
    pub fn task() -> Task {
        let erase = |Shape { name, about, size, build }| {
            let build = Box::new(move |size, rng: &mut Rng| Self::case(build(size, rng)));
            let pace = if S::LINEAR_ON.contains(&name) { Pace::Linear } else { S::PACE };
            AnyShape { name, about, size, must_be_linear: pace == Pace::Linear, build }
        };
        Task {
            unit: S::Input::UNIT,
            largest: S::Input::LARGEST,
            stack_bytes: S::STACK_MIB << 20,
            accepts_polynomial: S::PACE == Pace::WithinLimit,
            target: "",
            cost_shapes: vec![],
            rows: vec![],
            examples: S::EXAMPLES,
            random_sizes: S::Input::RANDOM,
            shapes: S::shapes().into_iter().map(erase).collect(),
            read: Box::new(|source| read_legal(source).map(Self::case)),
            tiny: Box::new(|| S::Input::tiny().into_iter().map(Self::case).collect()),
            random: Box::new(|size, rng| Self::case(S::Input::random(size, rng))),
        }
    }

    fn case(input: S::Input) -> Case {
        Arc::new(Self { input, bytes: OnceLock::new(), right: OnceLock::new() })
    }

    fn decode(answer: &[u8]) -> S::Answer {
        borsh::from_slice(answer).expect("the worker sends this exercise's answer")
    }

    fn ending(outcome: &Outcome) -> Ending<S::Answer> {
        let answer = outcome.answer.as_deref().map(Self::decode);
        match (&outcome.fault, answer) {
            (None, Some(answer)) => Ending::Right(answer),
            (Some(Fault::Wrong(_)), Some(answer)) => Ending::Wrong(answer),
            (Some(Fault::Wasteful(_)), _) => Ending::Wasteful,
            (Some(Fault::Panic(panic)), _) => Ending::Panic(panic.message.clone()),
            (Some(Fault::Time | Fault::Memory | Fault::Reads), _) => {
                Ending::Endless { searching: outcome.kept_reading }
            }
            (Some(Fault::Stack), _) => Ending::Endless { searching: true },
            _ => Ending::Other,
        }
    }
}

pub fn read_legal<I: Input>(source: &Source) -> Result<I, Refusal> {
    let input = I::read(source)?;
    if input.size() > MOST_SPOTS {
        return Err(Refusal::too_large());
    }
    input.check_rules()?;
    Ok(input)
}

impl<S: Spec> AnyInput for Typed<S> {
    fn bytes(&self) -> &[u8] {
        self.bytes
            .get_or_init(|| borsh::to_vec(&self.input.args()).expect("an input fits in memory"))
    }

    fn print(&self) -> String {
        self.input.print()
    }

    fn size(&self) -> usize {
        self.input.size()
    }

    fn work(&self) -> usize {
        self.input.work().max(1)
    }

    fn summary(&self) -> String {
        self.input.summary()
    }

    fn scene(&self) -> Scene {
        self.input.scene()
    }

    fn is_gradable(&self) -> bool {
        self.size() <= S::Input::LARGEST
            && self.input.within_bounds()
            && self.input.check_rules().is_ok()
    }

    fn smaller(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        Box::new(self.input.smaller().map(Self::case))
    }

    fn explored(&self) -> usize {
        self.size()
    }
    fn target_work(&self) -> usize {
        self.work()
    }
    fn is_legal(&self) -> bool {
        true
    }
    fn row_explains(&self, _: usize, _: &Outcome, _: Rerun) -> bool {
        false
    }
    fn row_predicts_failure(&self, _: usize) -> bool {
        false
    }
    fn row_explains_slowdown(&self, _: usize, _: &Slowdown<Case>) -> bool {
        false
    }
    fn right_answer(&self) -> &[u8] {
        self.right.get_or_init(|| {
            borsh::to_vec(&S::CALL(borsh::from_slice(self.bytes()).unwrap())).unwrap()
        })
    }
    fn check(&self, answer: &[u8]) -> Result<(), Flaw> {
        S::check(&self.input, &Self::decode(answer))
    }

    fn check_reads(&self, reads: u64) -> Result<(), String> {
        S::check_reads(&self.input, reads)
    }

    fn answer_text(&self, answer: &[u8]) -> String {
        Self::decode(answer).to_text()
    }

    fn answer_json(&self, answer: &[u8]) -> serde_json::Value {
        Self::decode(answer).to_json()
    }

    fn marks(&self, answer: &[u8]) -> Marks {
        S::marks(&self.input, &Self::decode(answer))
    }

    fn suspects(
        &self,
        outcome: &Outcome,
        rerun: &dyn Fn(&Case) -> Option<Outcome>,
    ) -> Vec<Mistake> {
        let rerun = |input: &S::Input| {
            let outcome = rerun(&Self::case(input.clone()));
            outcome
                .map_or((Ending::Other, 0), |outcome| (Self::ending(&outcome), outcome.usage.reads))
        };
        S::suspects(&Evidence { input: &self.input, ending: Self::ending(outcome), rerun: &rerun })
    }

    fn why_slow(&self, slowdown: &Slowdown<Case>) -> Option<Mistake> {
        let &Slowdown { shape, measure, explosive, hoards, reads, size, .. } = slowdown;
        S::why_slow(&Slowdown {
            shape,
            measure,
            explosive,
            hoards,
            reads,
            sample: &self.input,
            size,
            is_quick_on: &|_| false,
        })
    }
}
