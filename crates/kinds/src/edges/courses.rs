//! What the tasks about courses and prerequisites share. A link runs from a prerequisite to the
//! course that needs it.

use kata_graph::Graph;
use kata_judge::prelude::*;

use super::mistakes::*;
use super::network::Network;
use super::options::{Argument, Direction, Edges};
use super::random;
use crate::edge_list::{EdgeList, levels};

kata_judge::mistakes! {
    FALSE_CYCLE "finished-taken-for-cycle"
    "Meeting a course again is taken for a cycle, though two routes may simply lead to it. Only a course on the current path closes a cycle."
    PARTIAL_ORDER "partial-order-returned"
    "The courses that a cycle blocks are left out, and the rest are returned. If any course is left over, the answer is an empty list."
    LISTED_EARLY "listed-too-early"
    "A course is listed while one of its prerequisites is still to come. Being reached is not enough: it has to wait for the last of them."
    ANY_PAIR_BLOCKS "any-pair-blocks"
    "One pair is enough to make it give up. If you count prerequisites, the count must go up for the course that waits, and down again when the other is taken. If you search, store each pair one way only; and a finished course is no cycle."
    SECOND_NEED_BLOCKS "second-prerequisite-blocks"
    "It gives up wherever a course has two prerequisites. Every pair has to be kept, and a course is taken once, when the last that it needs is done."
    END_SKIPPED "end-course-skipped"
    "The work never begins at the first course, or never at the last. The courses are 0 to one less than their number, so check the range of that loop."
    ONE_COURSE_SUFFICES "one-course-suffices"
    "A cycle is noticed only when it blocks every course. That one course can be taken is not enough: all must be."
    STUCK_ON_CYCLE "endless-on-cycle"
    "It ends only where there is no cycle. Notice when the search comes back to a course that is still open, or when a whole round takes no course."
}

/// LeetCode 210 allows millions of pairs, but accepts solutions that scan them all for each course.
/// The 5,000 of its twin, 207, let those through here too.
pub const COURSES: Edges = Edges {
    arguments: &[Argument::Count("numCourses"), Argument::List("prerequisites")],
    noun: "course",
    direction: Direction::Backwards,
    generate: random::nearly_acyclic,
    ..Edges::UNDIRECTED
};

pub fn is_possible(list: &EdgeList) -> bool {
    list.topological_order().len() == list.node_count
}

/// The cycle that proves that the courses cannot be taken.
pub fn cycle_marks(network: &Network) -> Option<Marks> {
    let cycle = network.list.directed_cycle()?;
    let caption = format!(
        "there is a cycle, where each course must come before the next: {}",
        COURSES.walk(network, &cycle)
    );
    Some(Marks { caption, ..Marks::path(cycle) })
}

pub fn shapes() -> Vec<Shape<Network>> {
    let kind = COURSES;
    vec![
        kind.shape(
            "ladder",
            "terms of two courses, each needing all of the term before",
            256,
            |size, _| EdgeList::ladder(size),
        ),
        kind.scrambled_shape(
            "dense",
            "courses that each need many of those before them",
            100,
            |size, _| {
                let needs =
                    |to: usize| (to.saturating_sub(5000 / size)..to).map(move |from| (from, to));
                EdgeList::new(size, (0..size).flat_map(needs))
            },
        ),
        kind.shape("hubs", "one course that all need, and one that needs all", 600, |size, _| {
            EdgeList::new(size, (1..size - 1).flat_map(|course| [(size - 1, course), (course, 0)]))
        }),
        kind.shape(
            "late",
            "a chain, and then three courses in a cycle of their own",
            2000,
            |size, _| EdgeList::chain(size - 3).beside(&EdgeList::ring(3)),
        ),
        kind.shape("ring", "one cycle through every course", 2000, |size, _| EdgeList::ring(size)),
        kind.scrambled_shape(
            "chain",
            "one chain of courses, numbered at random",
            2000,
            |size, _| EdgeList::chain(size),
        ),
        kind.scrambled_shape(
            "sparse",
            "courses that each need two others at random",
            2000,
            |size, rng| EdgeList::new(size, (2..size * 2).map(|at| (rng.usize(..at / 2), at / 2))),
        ),
    ]
}

pub fn cost_shapes() -> Vec<Shape<Network>> {
    vec![
        COURSES.scrambled_shape(
            "chain",
            "one chain of courses, numbered at random",
            12_000,
            |size, _| EdgeList::chain(size),
        ),
        COURSES.shape(
            "hubs",
            "one course that all need, and one that needs all",
            8000,
            |size, _| {
                EdgeList::new(
                    size,
                    (1..size - 1).flat_map(|course| [(size - 1, course), (course, 0)]),
                )
            },
        ),
    ]
}

/// How long a depth-first search holds it against a course that it has been there.
#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Always,
    /// Until the next search, which passes it by.
    ThenFinished,
    /// Until the next search, which explores it afresh.
    ThenForgotten,
}

/// Whether searches from each course in turn never meet one again.
fn meets_none_again(graph: &Graph, memory: Memory) -> bool {
    let mut met_from = vec![None; graph.node_count()];
    (0..graph.node_count()).all(|root| {
        let is_skipped = met_from[root].is_some() && memory != Memory::ThenForgotten;
        let mut stack = if is_skipped { Vec::new() } else { vec![root] };
        while let Some(course) = stack.pop() {
            match met_from[course] {
                Some(earlier) if earlier == root || memory == Memory::Always => return false,
                Some(_) if memory == Memory::ThenFinished => {}
                _ => {
                    met_from[course] = Some(root);
                    stack.extend(&graph[course]);
                }
            }
        }
        true
    })
}

type Test = fn(&EdgeList) -> bool;

/// Flawed ways to tell whether the courses can be taken.
const FLAWED: [(Mistake, Test); 12] = [
    (FALSE_CYCLE, |list| meets_none_again(&list.graph(), Memory::Always)),
    (FALSE_CYCLE, |list| meets_none_again(&list.graph(), Memory::ThenFinished)),
    (FALSE_CYCLE, |list| meets_none_again(&list.graph(), Memory::ThenForgotten)),
    (EDGES_TWO_WAY, |list| list.first_closing_link().is_none()),
    (SHORT_CYCLES_ONLY, |list| !list.links.iter().any(|it| list.links.contains(&it.reversed()))),
    (ONE_COMPONENT, |list| {
        is_possible(list) && list.in_degrees().iter().filter(|&&degree| degree == 0).count() == 1
    }),
    (ONE_COMPONENT, |list| {
        let reached = levels(&list.graph(), &[0]).order;
        is_possible(&list.filtered(&|link| reached.contains(&link.from)))
    }),
    (ONE_COURSE_SUFFICES, |list| list.in_degrees().contains(&0)),
    (EDGES_OVERWRITTEN, |list| is_possible(&last_links_only(list))),
    (NEIGHBOURS_SKIPPED, |list| is_possible(&last_links_only(&list.listed_backwards()))),
    (END_SKIPPED, |list| is_possible(list) && list.in_degrees()[0] > 0),
    (END_SKIPPED, |list| is_possible(list) && list.in_degrees()[list.node_count - 1] > 0),
];

/// The rows that need to know only whether an answer says that the courses can be taken.
pub fn rows<A: 'static>(says_possible: fn(&A) -> bool) -> Vec<Row<Network, A>> {
    let only = |link: (usize, usize)| move |_: &Network| Some(EdgeList::new(2, [link]).into());
    let gives_up =
        move |it: &Network, answer: &A| !says_possible(answer) && !it.list.links.is_empty();
    let mut rows =
        vec![Row::symptom(ANY_PAIR_BLOCKS, gives_up).stays_on(only((0, 1))).stays_on(only((1, 0)))];
    // A solution may draw its arrows either way.
    for ((mistake, flawed), is_turned) in
        FLAWED.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let says = move |it: &Network| {
            if is_turned { flawed(&it.list.reversed()) } else { flawed(&it.list) }
        };
        let row = Row::fails_where(mistake, move |it| says(it) != is_possible(&it.list));
        rows.push(row.when(move |it, ending| {
            matches!(ending, Ending::Wrong(answer) if says_possible(answer) == says(it))
        }));
    }
    let blocked_by = |mistake, degrees: fn(&EdgeList) -> Vec<usize>| {
        let is_blocked = move |it: &Network| {
            is_possible(&it.list) && degrees(&it.list).iter().any(|&links| links > 1)
        };
        Row::fails_where(mistake, is_blocked).when(
            move |_, ending| matches!(ending, Ending::Wrong(answer) if !says_possible(answer)),
        )
    };
    let ring = |count| move |_: &Network| Some(EdgeList::ring(count).into());
    let overlooks = move |it: &Network, answer: &A| says_possible(answer) && !is_possible(&it.list);
    let without_lone =
        |it: &Network| it.changed_to(without_lone_nodes(&it.list).unwrap_or(EdgeList::chain(2)));
    let without_cycle = |it: &Network| it.changed_to(it.list.ascending().simple());
    rows.extend([
        blocked_by(EDGES_OVERWRITTEN, |list| list.reversed().in_degrees()),
        blocked_by(SECOND_NEED_BLOCKS, EdgeList::in_degrees),
        Row::trigger(LONE_NODE, without_lone)
            .when(|it, _| it.list.both_ways().in_degrees().contains(&0)),
        Row::symptom(CYCLE_UNSEEN, overlooks).stays_on(ring(2)).stays_on(ring(3)),
        Row::trigger(STUCK_ON_CYCLE, without_cycle)
            .rare()
            .if_endless()
            .when(|it, _| !is_possible(&it.list)),
        // Duplicates that pile up in a queue take memory. Trying every path takes none.
        Row::slow(EXPANDED_TWICE, |slow| slow.explosive && slow.shape == "ladder" && slow.hoards),
        Row::slow(UNMARKED_ON_BACKTRACK, |slow| slow.explosive && slow.shape == "ladder"),
    ]);
    rows
}
