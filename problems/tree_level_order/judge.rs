use kata_judge::prelude::*;
use kata_kinds::mistakes::{ORDER_LOST, STACK_FOR_QUEUE, START_LEFT_OUT};
use kata_kinds::tree::mistakes::{self, RIGHT_FIRST, ROOT_ADVICE, by_form};
use kata_kinds::tree::{Tree, Trees};

kata_judge::mistakes! {
    EMPTY_LEVEL "empty-level"
    "The levels are right, but there is an empty one too. A level is begun before it is known to have a node; are missing children waiting in the queue?"
    LAST_LEVEL_LOST "last-level-lost"
    "Only the deepest level is missing. If a level is stored when the next one begins, what stores the last? If you count levels first, check that count."
    BOTTOM_UP "levels-bottom-up"
    "The levels are right, but the deepest comes first. The root's level belongs at the front."
    LEVELS_SHUFFLED "levels-shuffled"
    "Each level is right, but they are not in order of depth. A `HashMap` hands back its entries in any order."
    LEVEL_NOT_CLEARED "level-not-cleared"
    "Each level repeats those above it. The list that collects a level has to start empty every time."
    BOUNDARY_LOST "level-boundary-lost"
    "The values are in the right order, but are cut into levels at the wrong places. The queue grows while a level is served, so when is its length the width of that level?"
}

const STACK_ADVICE: &str = "Nodes are served newest first, which is what `pop` and `pop_back` do. Left to right, and level by level, takes the oldest.";
const ORDER_ADVICE: &str = "Each level has the right values, but not from left to right. Nothing should sort them, turn them round, or keep them where order is forgotten.";

const EXAMPLES: &[(&str, &str)] = &[
    ("lesson", "root = [8,3,5,9,4,null,1,null,null,7]"),
    ("empty", "root = []"),
    ("one_node", "root = [6]"),
    ("cousins_far_apart", "root = [4,7,2,9,null,null,3,1,null,null,5]"),
    ("repeated_values", "root = [2,2,2,5,null,5]"),
    ("zero_and_below", "root = [0,-1,1000,null,-1000]"),
];

type Levels = Vec<Vec<i32>>;

pub fn exercise() -> Exercise<Tree, Levels> {
    Trees { most_nodes: 2000, most_value: 1000 }
        .exercise(Tree::rows, &["left", "right", "balanced"])
        .examples(EXAMPLES)
        .checked_by(check)
        .proof(marks)
        .mistakes(other_forms())
        .mistakes(mistakes::rows(|levels: &Levels| levels.concat().len()))
}

fn check(tree: &Tree, answer: &Levels, right: &Levels) -> Result<(), Flaw> {
    if answer == right {
        return Ok(());
    }
    let levels = tree.levels();
    for (depth, (nodes, listed)) in levels.iter().zip(answer).enumerate() {
        let right = &tree.values[nodes.clone()];
        let agreed = right.iter().zip(listed).take_while(|(right, value)| right == value).count();
        let found = listed.get(agreed).map_or("ends".into(), |value| format!("has {value}"));
        let next = nodes.start + agreed;
        if nodes.contains(&next) {
            let wanted = tree.describe(next);
            return Err(Flaw::at(
                tree.blamed(&Vec::from_iter(next..tree.size()), listed.get(agreed)),
                format!("Level {depth} {found} where it needs {wanted}."),
            ));
        } else if listed.len() > agreed {
            let (listed, width) =
                (words::count(listed.len(), "value"), words::count(agreed, "node"));
            let message = format!("Level {depth} lists {listed}, but it has {width}.");
            return Err(Flaw::at(Vec::from_iter(nodes.clone()), message));
        }
    }
    let missing = Vec::from_iter(levels.get(answer.len()).cloned().unwrap_or_default());
    let (listed, height) =
        (words::count(answer.len(), "level"), words::count(levels.len(), "level"));
    Err(Flaw::at(missing, format!("It returned {listed}, but the tree has {height}.")))
}

fn marks(tree: &Tree, answer: &Levels) -> Marks {
    let order = to_spots(tree.nodes_behind(&answer.concat(), &Vec::from_iter(0..tree.size())));
    let mut spots = order.iter().copied();
    let group = |(depth, level): (usize, &Vec<i32>)| {
        (format!("level {depth}"), spots.by_ref().take(level.len()).collect())
    };
    let groups = answer.iter().enumerate().map(group).collect();
    Marks { order, groups, ..Marks::default() }
}

fn other_forms() -> Vec<Row<Tree, Levels>> {
    // Whether the answer is right once both it and the right one are changed so.
    let right_but = |mistake, change: fn(&mut Levels)| {
        by_form(mistake, move |tree, answer: &Levels| {
            let mut both = [answer.clone(), tree.rows()];
            both.iter_mut().for_each(change);
            both[0] == both[1]
        })
    };
    vec![
        right_but(EMPTY_LEVEL, |levels| levels.retain(|level| !level.is_empty())),
        by_form(LAST_LEVEL_LOST, |tree, answer: &Levels| {
            tree.rows().split_last().is_some_and(|(_, above)| above == answer)
        }),
        by_form(START_LEFT_OUT, |tree, answer: &Levels| {
            tree.values.get(1..) == Some(&answer.concat())
        })
        .advice(ROOT_ADVICE),
        Row::model(BOTTOM_UP, |tree: &Tree| tree.rows().into_iter().rev().collect()),
        right_but(LEVELS_SHUFFLED, |levels| levels.sort_unstable()),
        Row::model(LEVEL_NOT_CLEARED, |tree: &Tree| {
            tree.levels().iter().map(|level| tree.values[..level.end].to_vec()).collect()
        }),
        by_form(RIGHT_FIRST, |tree, answer| tree.mirrored().rows() == *answer),
        by_form(STACK_FOR_QUEUE, |tree, answer: &Levels| {
            is_newest_first(tree, answer) || is_newest_first(&tree.mirrored(), answer)
        })
        .advice(STACK_ADVICE),
        right_but(BOUNDARY_LOST, |levels| *levels = vec![levels.concat()]),
        right_but(ORDER_LOST, |levels| levels.iter_mut().for_each(|level| level.sort_unstable()))
            .advice(ORDER_ADVICE),
    ]
}

fn is_newest_first(tree: &Tree, answer: &Levels) -> bool {
    let ways = [(false, false), (true, false), (true, true)];
    ways.iter().any(|&(is_shared, keeps_gaps)| newest_first(tree, is_shared, keeps_gaps) == *answer)
}

/// What taking from the back gives, from a level's own list or from one that all levels share.
/// Missing children wait there too if it `keeps_gaps`.
fn newest_first(tree: &Tree, is_shared: bool, keeps_gaps: bool) -> Levels {
    let (mut rows, mut waiting) = (Vec::new(), vec![tree.root()]);
    while !waiting.is_empty() {
        let (mut row, mut below) = (Vec::new(), Vec::new());
        for _ in 0..waiting.len() {
            let Some(node) = waiting.pop().flatten() else { continue };
            row.push(tree.values[node]);
            let joined = if is_shared { &mut waiting } else { &mut below };
            joined.extend(
                tree.children[node].into_iter().filter(|child| keeps_gaps || child.is_some()),
            );
        }
        waiting.append(&mut below);
        rows.push(row);
    }
    rows.retain(|row| !row.is_empty());
    rows
}
