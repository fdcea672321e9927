//! What a right path is, and how paths go wrong, in a graph or a grid alike.

use kata_judge::prelude::*;

use crate::mistakes::LARGEST_INDEX;

kata_judge::mistakes! {
    PATH_BACKWARDS "path-backwards"
    "The path is right, but runs from the target to the start. Following parents produces it in that order."
    ENDPOINT_MISSING "endpoint-missing"
    "The path is right but for one end. Check where the walk along the parents begins and where it stops."
    ENDPOINT_DOUBLED "endpoint-doubled"
    "One end of the path is there twice. It is added both inside the loop and outside it."
    EMPTY_FOR_NONE "empty-for-none"
    "When there is no path, the task asks for `None`. An empty path claims that there is one."
    TARGET_ASSUMED_REACHED "target-assumed-reached"
    "A path is built although the search never got to the target. Find out whether it did before you follow parents."
    START_IS_TARGET "start-is-target"
    "It fails only when the start is the target. Is the target only ever looked for among a place's neighbours?"
    DEAD_ENDS_KEPT "dead-ends-kept"
    "The answer holds places that the search tried and gave up on. What the search visits is not the path: a dead end has to leave it."
    FIND_LOST "find-lost"
    "The search gets as far as the target, and yet `None` comes back. Follow the news of the find: every step of the trail has to be recorded, and every caller has to pass it on."
    TRAIL_STUCK "trail-stuck"
    "The walk back from the target never arrives, even after a single step. Is a parent the place that the search came from, and does the walk move on to it?"
    MARKER_AS_INDEX "marker-as-index"
    "The index is `usize::MAX`, so a marker for \"no parent\" was followed as if it were a place. Where should the walk along the parents have stopped?"
    PARENT_OVERWRITTEN "parent-overwritten"
    "A place's parent is changed after it was first set, so the trail back gets longer or runs in a circle. Which visit should decide the parent?"
}

/// The question that a path answers. A *spot* is a node or a cell, numbered from zero.
pub struct Question<'a> {
    pub spots: usize,
    pub from: usize,
    pub to: usize,
    /// The fewest moves from `from` to `to`, if there is a path.
    pub distance: Option<usize>,
    pub must_be_shortest: bool,
    pub name: Box<dyn Fn(usize) -> String + 'a>,
    /// Says why a move is not allowed, as in "but there is no such edge". A check asks at most
    /// once for each spot that it leaves.
    pub step: Box<dyn Fn(usize, usize) -> Result<(), String> + 'a>,
}

impl Question<'_> {
    pub fn check(&self, path: Option<&[usize]>) -> Result<(), Flaw> {
        let (from, to) = ((self.name)(self.from), (self.name)(self.to));
        let message = match (path, self.distance) {
            (None, None) => return Ok(()),
            (None, _) => format!("It returned None, but there is a path from {from} to {to}."),
            (Some([]), None) => {
                format!("There is no path from {from} to {to}, so the answer is None.")
            }
            (Some([]), _) => format!("The path is empty, but must hold {from} at least."),
            (Some(path), distance) => {
                self.check_moves(path)?;
                let Some(fewest) =
                    distance.filter(|&it| self.must_be_shortest && it < path.len() - 1)
                else {
                    return Ok(());
                };
                let (moves, fewest) =
                    (words::count(path.len() - 1, "move"), words::number(fewest as u64));
                format!("The path takes {moves}, but the shortest takes {fewest}.")
            }
        };
        Err(message.into())
    }

    /// Whether `path`, which is not empty, joins the ends and repeats no spot.
    fn check_moves(&self, path: &[usize]) -> Result<(), Flaw> {
        let name = &self.name;
        let check_end = |verb: &str, end: usize, right: usize| {
            let flaw = || format!("The path {verb} at {}, not at {}.", name(end), name(right));
            if end == right { Ok(()) } else { Err(Flaw::at([end], flaw())) }
        };
        if let Some(&stray) = path.iter().find(|&&spot| spot >= self.spots) {
            return Err(format!("The path holds {}, which does not exist.", name(stray)).into());
        }
        check_end("starts", path[0], self.from)?;
        let mut seen = vec![false; self.spots];
        seen[self.from] = true;
        for index in 1..path.len() {
            let (from, to) = (path[index - 1], path[index]);
            if std::mem::replace(&mut seen[to], true) {
                return Err(Flaw::at([to], format!("Move {index} comes back to {}.", name(to))));
            }
            if let Err(why) = (self.step)(from, to) {
                let message =
                    format!("Move {index} goes from {} to {}, {why}.", name(from), name(to));
                return Err(Flaw::at([to, from], message));
            }
        }
        check_end("ends", path[path.len() - 1], self.to)
    }

    fn is_right(&self, path: &[usize]) -> bool {
        self.check(Some(path)).is_ok()
    }

    /// Whether it is a real path between the ends, however long. A wrong one is then a detour.
    pub fn is_path(&self, path: &[usize]) -> bool {
        !path.is_empty() && self.check_moves(path).is_ok()
    }

    /// Whether each spot is new, and one move from some earlier one.
    pub fn is_search_order(&self, path: &[usize]) -> bool {
        let follows = |index: usize| {
            let (earlier, spot) = (&path[..index], path[index]);
            spot < self.spots
                && !earlier.contains(&spot)
                && earlier.iter().any(|&before| (self.step)(before, spot).is_ok())
        };
        path.len() <= 400
            && path.first() == Some(&self.from)
            && path.last() == Some(&self.to)
            && (1..path.len()).all(follows)
    }
}

/// The rows that need nothing but the question and the path, which `spots` takes from an answer.
/// Rows for mistakes in the search itself go after them.
pub fn rows<I: 'static, A: 'static>(
    ask: fn(&I) -> Question<'_>,
    spots: impl Fn(&I, &A) -> Option<Vec<usize>> + Copy + Send + Sync + 'static,
) -> Vec<Row<I, A>> {
    let looks = |mistake, fits: fn(&Question, Vec<usize>) -> bool| {
        Row::symptom(mistake, move |input, answer| {
            spots(input, answer).is_some_and(|path| fits(&ask(input), path))
        })
    };
    let fails_where = |mistake, holds: fn(Question) -> bool| {
        Row::fails_where(mistake, move |input| holds(ask(input)))
    };
    vec![
        looks(EMPTY_FOR_NONE, |it, path| it.distance.is_none() && path.is_empty()),
        looks(PATH_BACKWARDS, |it, mut path| {
            path.reverse();
            it.is_right(&path)
        }),
        fails_where(START_IS_TARGET, |it| it.from == it.to),
        looks(ENDPOINT_MISSING, |it, path| {
            let (from, path, to) = (&[it.from][..], &path[..], &[it.to][..]);
            let whole = [[from, path].concat(), [path, to].concat(), [from, path, to].concat()];
            whole.iter().any(|path| it.is_right(path))
        }),
        looks(ENDPOINT_DOUBLED, |it, mut path| {
            path.dedup();
            it.is_right(&path)
        }),
        fails_where(TARGET_ASSUMED_REACHED, |it| it.distance.is_none())
            .when(|_, ending| !matches!(ending, Ending::Endless { searching: true })),
        looks(DEAD_ENDS_KEPT, |it, path| it.is_search_order(&path) && !it.is_path(&path)),
        fails_where(TRAIL_STUCK, |it| it.distance > Some(0))
            .when(|_, ending| matches!(ending, Ending::Endless { searching: false })),
        Row::panic(MARKER_AS_INDEX, |_, message| message.contains(LARGEST_INDEX)),
    ]
}
