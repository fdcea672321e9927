#[path = "generate.rs"]
mod generate;
#[path = "hills.rs"]
mod hills;
#[path = "suspects.rs"]
mod suspects;
#[path = "text.rs"]
mod text;

use hills::{Hills, Steps};
use kata_judge::{Args, Evidence, Flaw, Marks, Mistake, Shown, Spec, to_spots, words};

pub struct Exercise;

impl Spec for Exercise {
    type Input = Hills;
    type Answer = Steps;

    const CALL: fn(Args<Self>) -> Steps = hill_climb::call;
    const EXAMPLES: &'static [(&'static str, &'static str)] = &[
        ("lesson", "heights = [[2,3,0,1],[0,6,4,2],[5,0,4,3]], start = (0,0), end = (2,1)"),
        ("start_is_end", "heights = [[0,1,2]], start = (2,0), end = (2,0)"),
        ("down_a_cliff", "heights = [[9],[3],[0]], start = (0,0), end = (0,2)"),
        ("up_a_cliff", "heights = [[0,1,3]], start = (0,0), end = (2,0)"),
        ("letters", "Sabcdefg/onmlkjih/pqrstuvw/aaaaaEyx"),
        (
            "lesson_from_lowest",
            "heights = [[2,3,0,1],[0,6,4,2],[5,0,4,3]], start = lowest, end = (2,1)",
        ),
        ("end_is_lowest", "heights = [[9],[3],[0]], start = lowest, end = (0,2)"),
        ("one_lowest_is_cut_off", "heights = [[0,9,0,1]], start = lowest, end = (3,0)"),
        ("every_lowest_is_cut_off", "heights = [[0,1,3]], start = lowest, end = (2,0)"),
        ("high_ground", "heights = [[7,8],[6,7]], start = lowest, end = (1,0)"),
    ];

    fn check(hills: &Hills, steps: &Steps) -> Result<(), Flaw> {
        if *steps == hills.steps() {
            return Ok(());
        }
        let function =
            if hills.start.is_some() { "fewest_steps" } else { "fewest_steps_from_lowest" };
        let (answer, truth) = (steps.to_text(), describe(hills));
        Err(format!("`{function}` returned {answer}, but there is {truth}.").into())
    }

    /// The proof of a right count. A wrong one has nothing to draw.
    fn marks(hills: &Hills, steps: &Steps) -> Marks {
        if *steps != hills.steps() {
            return Marks::default();
        }
        let marks = match hills.route() {
            Ok(route) => Marks::path(route),
            Err(reached) => Marks {
                groups: vec![("within reach".into(), to_spots(reached))],
                ..Marks::default()
            },
        };
        Marks { caption: describe(hills), ..marks }
    }

    fn suspects(evidence: &Evidence<Hills, Steps>) -> Vec<Mistake> {
        suspects::suspects(evidence)
    }
}

/// Completes "there is …".
fn describe(hills: &Hills) -> String {
    let origin = if hills.start.is_some() { "the start" } else { "the lowest cell" };
    match hills.route() {
        Ok(route) => {
            let (steps, first) =
                (words::count(route.len() - 1, "step"), hills.board.name(route[0]));
            format!("a shortest route of {steps} from {origin} {first}")
        }
        Err(_) if hills.start.is_some() => "no route from the start".into(),
        Err(_) => "no route from any lowest cell".into(),
    }
}
