//! Finds the step that is to blame for the first bad item of a wrong answer.

use std::collections::HashMap;

use kata_report::{Layer, Marks, Replay, Space, Trial};

use super::places::Places;
use super::term::Term;

/// The steps that set a variable, each with the index of the value.
type History = Vec<(usize, usize)>;

/// The step's index, and what happens there. `term` gives the term of a value.
pub fn find<'a>(
    replay: &Replay,
    places: &Places,
    trial: &Trial,
    term: &dyn Fn(usize) -> &'a Term,
) -> Option<(usize, String)> {
    let answer = trial.answer.as_ref()?;
    let (Marks { path, blame, .. }, values) = (&answer.marks, &replay.values);
    let bad_move = path.windows(2).find(|pair| pair.iter().all(|end| blame.contains(end)));
    let bad_move = bad_move.or_else(|| detour(path, trial).filter(|_| blame.is_empty()));
    let spot = bad_move.map(|pair| pair[1]).or(blame.first().copied())?;
    let mut histories: HashMap<&str, History> = HashMap::new();
    for (index, step) in replay.steps.iter().enumerate() {
        for &value in &step.changed {
            histories.entry(&values[value].name).or_default().push((index, value));
        }
    }
    // How often a list holds the spot, up to twice, or what a table says of it.
    let says = |value: usize| match values[value].layer.as_ref()? {
        Layer::List(spots) => {
            let times = spots.iter().filter(|&&other| other == spot).count();
            (times > 0).then(|| times.min(2).to_string())
        }
        Layer::Table(tags) => tags.iter().find(|tag| tag.0 == spot).map(|tag| tag.1.clone()),
    };
    // The first step since which a variable that `fits` has said what it says in the end.
    let settled = |fits: &dyn Fn(usize) -> bool| {
        let since = |history: &History| {
            let &(_, last) = history.last()?;
            let said = says(last).filter(|_| fits(last))?;
            history.iter().rev().take_while(|it| says(it.1).as_ref() == Some(&said)).last().copied()
        };
        // A variable that was declared with its value may only look like the answer.
        let is_declared =
            |value: usize| values[value].fresh.len() == values[value].text.chars().count();
        let (step, value) =
            histories.values().filter_map(since).min_by_key(|it| (is_declared(it.1), *it))?;
        (replay.steps[step].number == step as u64 + 1).then_some((step, &values[value]))
    };
    let name = places.name(spot);

    // A path is read from a table of parents, so its bad move was made when that was filled in.
    let is_grid = matches!(places.scene.space, Space::Grid { .. });
    let holds_parents = |value: usize| {
        let Some(Layer::Table(tags)) = &values[value].layer else { return false };
        path.windows(2).all(|pair| {
            tags.iter().filter(|tag| tag.0 == pair[1]).any(|(_, tag)| match is_grid {
                true => tag.starts_with(|arrow| ('←'..='↙').contains(&arrow)),
                false => *tag == places.name(pair[0]),
            })
        })
    };
    if let Some(pair) = bad_move
        && let Some((step, table)) = settled(&holds_parents)
    {
        let parent = places.name(pair[0]);
        return Some((
            step,
            format!("This puts the bad move from {parent} to {name} into `{}`.", table.name),
        ));
    }

    let sorted = |term: &Term| {
        let mut leaves = Vec::from_iter(term.leaves().into_iter().map(String::from));
        leaves.sort();
        leaves
    };
    let wanted = sorted(&Term::parse(&answer.value.to_string()));
    let (step, value) = settled(&|value| sorted(term(value)) == wanted)?;
    Some(match value.layer {
        Some(Layer::List(_)) => {
            (step, format!("This puts the first bad item, {name}, into `{}`.", value.name))
        }
        _ => (step, format!("This gives {name} a wrong value in `{}`.", value.name)),
    })
}

/// The first move to a spot that the right path gets to sooner.
fn detour<'a>(path: &'a [u32], trial: &Trial) -> Option<&'a [u32]> {
    let right = &trial.right_answer.as_ref()?.marks.path;
    let moves_to: HashMap<_, _> = right.iter().zip(0..).collect();
    let is_late =
        |(pair, moves): &(&[u32], usize)| moves_to.get(&pair[1]).is_some_and(|it| it < moves);
    Some(path.windows(2).zip(1..).find(is_late)?.0)
}
