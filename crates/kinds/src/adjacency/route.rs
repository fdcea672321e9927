//! Exercises whose answer is a path from the start to the target.

use kata_judge::prelude::*;

use super::directed::Directed;
use super::mistakes::*;
use super::query::Query;
use super::shapes;
use crate::edge_list::{EdgeList, UNREACHED};
use crate::mistakes::*;
use crate::paths::{self, DEAD_ENDS_KEPT, FIND_LOST, PARENT_OVERWRITTEN, Question};

kata_judge::mistakes! {
    MEETS_TOO_EARLY "meets-too-early"
    "The path is one step too long, as when two searches stop at the first node that they share. That node is the best only if each side finishes a whole level in its turn."
}

const EXAMPLES: &[(&str, &str)] = &[
    ("lesson", "graph = [[1,4],[0,2,3,4],[1,3],[1,2,4],[0,1,3]], src = 0, dst = 2"),
    ("src_is_dst", "graph = [[1],[0]], src = 1, dst = 1"),
    ("dead_ends_on_both_sides", "graph = [[1,2,3],[],[4],[],[]], src = 0, dst = 4"),
    ("short_way_and_long_way", "graph = [[1,4,2],[3],[3],[4],[]], src = 0, dst = 4"),
    ("edges_are_one_way", "graph = [[1],[2],[]], src = 2, dst = 0"),
    ("cycle_and_no_path", "graph = [[1],[2],[0],[0]], src = 0, dst = 3"),
    ("through_node_zero", "graph = [[0,2,2],[0],[]], src = 1, dst = 2"),
];

pub type Path = Option<Vec<usize>>;
type Solver<'a> = Solution<'a, Query, Path>;

/// What every such exercise declares. `ask` is [`any`] or [`shortest`].
pub fn exercise(ask: fn(&Query) -> Question<'_>) -> Exercise<Query, Path> {
    Exercise::new(Directed { has_target: true }, solve)
        .examples(EXAMPLES)
        .target("O(V + E)")
        .proof(|_, path| Marks::path(path.iter().flatten().copied()))
        .shapes(shapes::all(true))
        .mistakes(paths::rows(ask, |_, path: &Path| path.clone()))
        .mistakes(triggers())
        .mistakes(search_rows())
        .mistakes(slow_rows(true))
}

fn solve(input: &Query) -> Path {
    let levels = input.levels();
    (levels.distance[input.target] != UNREACHED).then(|| levels.path_to(input.target))
}

pub fn any(input: &Query) -> Question<'_> {
    let distance = input.levels().distance[input.target];
    Question {
        spots: input.size(),
        from: input.start,
        to: input.target,
        distance: (distance != UNREACHED).then_some(distance as usize),
        must_be_shortest: false,
        name: Box::new(|node| input.name(node)),
        step: Box::new(|from, to| match input.graph[from].contains(&to) {
            true => Ok(()),
            false => Err("but there is no such edge".into()),
        }),
    }
}

pub fn shortest(input: &Query) -> Question<'_> {
    Question { must_be_shortest: true, ..any(input) }
}

fn search_rows() -> Vec<Row<Query, Path>> {
    let detour = |mistake, shows: fn(&Solver) -> bool| {
        Row::symptom(mistake, |input, path: &Path| {
            path.as_ref().is_some_and(|it| any(input).is_path(it))
        })
        .provided(move |_, _, solution| shows(solution))
    };
    // What fails only on a large graph is a matter of size, and not of how the search ends.
    let gives_up = |mistake, shows: fn(&Solver) -> bool| {
        Row::symptom(mistake, |input: &Query, path: &Path| path.is_none() && input.size() <= 30)
            .provided(move |_, _, solution| shows(solution))
    };
    vec![
        // The walk back loops, although the search ends.
        Row::trigger(PARENT_OVERWRITTEN, search_tree)
            .if_endless()
            .provided(|_, _, it| it.never_ends(&lasso(1, 4)) && !never_marks(it)),
        Row::symptom(DEAD_ENDS_KEPT, |input, path: &Path| {
            path.as_ref().is_some_and(|it| any(input).is_search_order(it))
        })
        .provided(|_, _, it| keeps_dead_ends(it)),
        detour(STACK_FOR_QUEUE, |it| {
            fails_either_way(it, &[(1, 3), (3, 2), (1, 4), (4, 5), (5, 6), (6, 2)])
        }),
        detour(PARENT_OVERWRITTEN, |it| fails_either_way(it, &[(1, 3), (1, 2), (3, 2)])),
        detour(FRONTIER_REORDERED, |it| {
            fails_either_way(it, &[(1, 6), (6, 2), (1, 3), (3, 4), (4, 5), (5, 2)])
        }),
        // A search from the target has to read every list, in order to turn the edges round.
        detour(MEETS_TOO_EARLY, |it| it.reads_on(&Query::new(40, &[(1, 2)], [1, 2])) >= 40)
            .when(is_one_move_over),
        gives_up(FIND_LOST, |it| {
            loses_the_find(it) || (misses_some_tips(it) && follows_every_branch(it))
        }),
        gives_up(NEIGHBOURS_SKIPPED, misses_some_tips),
        gives_up(NEVER_ADVANCES, never_advances),
        Row::trigger(EDGES_TWO_WAY, |input: &Query| {
            Some(input.with_links(&input.links().both_ways()))
        })
        .if_wrong()
        .provided(|_, _, it| walks_backwards(it)),
        gives_up(STOPS_EARLY, |it| it.passes(&probe(&[(1, 3), (3, 2)]))).stays_on(with_spare_node),
        // To leave a list at a node that was seen also loses short ways, and not only the last one.
        Row::trigger(STOPS_EARLY, search_tree).if_wrong().provided(|_, _, it| {
            matches!(it.on(&probe(&[(1, 3), (3, 1), (3, 2), (3, 1)])), Ending::Wrong(None))
        }),
        Row::symptom(FIXED_CAPACITY, |input: &Query, path: &Path| {
            let is_wide = (0..input.size()).any(|node| input.graph[node].len() * 2 > input.size());
            input.size() > 400 && is_wide && path.is_none()
        }),
    ]
}

/// With only the edges by which a search first reaches each node, if there are others.
fn search_tree(input: &Query) -> Option<Query> {
    let parent = input.levels().parent;
    let tree = EdgeList::new(
        input.size(),
        (0..input.size()).filter_map(|node| Some((parent[node]?, node))),
    );
    (tree.links.len() < input.graph.edge_count()).then(|| input.with_links(&tree))
}

/// From 1 to 2, so that node 0 plays no part.
fn probe(edges: &[(usize, usize)]) -> Query {
    Query::new(7, edges, [1, 2])
}

fn fails_either_way(solution: &Solver, edges: &[(usize, usize)]) -> bool {
    let backwards = Vec::from_iter(edges.iter().rev().copied());
    solution.fails(&probe(edges)) || solution.fails(&probe(&backwards))
}

fn is_one_move_over(input: &Query, ending: &Ending<Path>) -> bool {
    let Ending::Wrong(Some(path)) = ending else { return false };
    any(input).distance == path.len().checked_sub(2)
}

fn keeps_dead_ends(solution: &Solver) -> bool {
    let fork = probe(&[(1, 3), (1, 4), (1, 5), (4, 2)]);
    matches!(solution.on(&fork), Ending::Wrong(Some(path)) if path.len() > 3)
}

/// The fan's edges are two-way, so that neither an empty list nor a direction is to blame.
fn misses_some_tips(solution: &Solver) -> bool {
    let two_way = fan([2, 3, 4], 0).links().both_ways();
    let found = (2..=4).filter(|&tip| solution.passes(&Query::of_graph(two_way.graph(), [1, tip])));
    (1..3).contains(&found.count())
}

/// Whether making any one branch of a fan longer gives the solution more to read.
fn follows_every_branch(solution: &Solver) -> bool {
    let reads = |more: &[(usize, usize)]| {
        solution.reads_on(&probe(&[&[(1, 3), (1, 4), (1, 5)], more].concat()))
    };
    (3..=5).all(|tip| reads(&[(tip, 6)]) > reads(&[]))
}

/// Whether the solution walks the whole of a plain chain, and then says that there is no path.
fn loses_the_find(solution: &Solver) -> bool {
    let chain = |target| {
        Query::of_graph(
            EdgeList::new(6, (1..5).map(|node| (node, node + 1))).both_ways().graph(),
            [1, target],
        )
    };
    matches!(solution.on(&chain(5)), Ending::Wrong(None))
        && solution.reads_on(&chain(5)) > solution.reads_on(&chain(4))
}

/// Whether the solution finds a path where the only one goes against an edge.
fn walks_backwards(solution: &Solver) -> bool {
    let finds = |edges: &[_]| matches!(solution.on(&probe(edges)), Ending::Wrong(Some(_)));
    finds(&[(2, 1)]) || finds(&[(1, 3), (1, 4), (1, 0), (2, 3)])
}
