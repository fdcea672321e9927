use std::collections::BTreeSet;

use kata_judge::prelude::*;
use kata_kinds::adjacency::{Query, Undirected};
use kata_kinds::board::{Board, Moves};
use kata_kinds::edge_list::EdgeList;
use kata_kinds::edges::mistakes::unions;
use kata_kinds::edges::random::even_tree;
use kata_kinds::mistakes::*;
use kata_kinds::union_find::Style;

kata_judge::mistakes! {
    TABLE_AS_MAP "table-taken-as-map"
    "This is the number of islands of `true` in the table. Its cells are cables and not places, so two cells that touch need have nothing to do with each other."
}

const ONE_WAY_ADVICE: &str = "The search goes only towards higher numbers. A message may have to pass through a higher computer to reach a lower one, so read the whole row.";
const LINK_LOST_ADVICE: &str = "Some cables end up joining nothing. A union has to link one root to the other, and not the computers themselves, and every cable in a row needs one.";
const PARENTS_ADVICE: &str = "The different parents are counted, but a parent need not be a root. Count the computers that are their own parent, or call `find` on each.";

const EXAMPLES: &[(&str, &str)] = &[
    ("five_computers", "cabled = [[0,0,0,1,0],[0,0,1,0,0],[0,1,0,0,0],[1,0,0,0,1],[0,0,0,1,0]]"),
    ("one_cable", "cabled = [[0,1],[1,0]]"),
    ("two_cables", "cabled = [[0,1,0,0],[1,0,0,0],[0,0,0,1],[0,0,1,0]]"),
];

pub fn exercise() -> Exercise<Query, usize> {
    let kind = Undirected::new(&["cabled"], "`cabled = [[0,1],[1,0]]`", 0..=1000);
    Exercise::new(kind.matrix_of("computer"), |input| input.pieces().len())
        .examples(EXAMPLES)
        .target("O(n²)")
        .proof(|input, _| {
            let groups = input
                .pieces()
                .into_iter()
                .zip(1..)
                .map(|(computers, number)| (format!("network {number}"), to_spots(computers)));
            Marks { groups: groups.collect(), ..Marks::default() }
        })
        .shapes(shapes())
        .mistakes(mistakes())
}

fn shapes() -> Vec<Shape<Query>> {
    let shape = |name, about, size, build: fn(usize) -> EdgeList| {
        Shape::new(name, about, size, move |size, _| Query::undirected(&build(size)))
    };
    vec![
        shape(
            "rows",
            "rows of two computers, each cabled to the whole of the next",
            256,
            EdgeList::ladder,
        ),
        shape("full", "an office with a cable between every pair", 320, |size| {
            EdgeList::pairs(size, |a, b| a < b)
        }),
        shape(
            "halves",
            "two halves of an office, with every cable from one to the other",
            256,
            |size| {
                EdgeList::pairs(size, |a, b| a < b)
                    .filtered(&|cable| cable.from < size / 2 && cable.to >= size / 2)
            },
        ),
        shape("bare", "an office with no cables", 1000, |size| {
            EdgeList::chain(size).filtered(&|_| false)
        }),
        shape("hub", "one computer that is cabled to all the others", 300, EdgeList::star),
        Shape::new(
            "doubling",
            "pairs of computers, pairs of those pairs, and so on",
            256,
            |size, rng| Query::undirected(&even_tree(size, rng)),
        ),
        Shape::new("line", "one line of computers, numbered at random", 1000, |size, rng| {
            Query::scrambled(&EdgeList::chain(size), rng)
        }),
    ]
}

fn mistakes() -> Vec<Row<Query, usize>> {
    let lone =
        |input: &Query| (0..input.size()).filter(|&node| input.graph[node].is_empty()).count();
    let mut rows = vec![
        Row::model(ONE_TOO_MANY, |input: &Query| input.pieces().len() + 1),
        Row::model(LONE_NODE, move |input: &Query| input.pieces().len() - lone(input)),
        Row::model(MERGE_COUNTED_TWICE, |input: &Query| {
            input.size().saturating_sub(input.graph.edge_count() / 2)
        }),
        Row::model(EDGES_ONE_WAY, |input: &Query| {
            input.with_links(&input.links().ascending()).pieces().len()
        })
        .advice(ONE_WAY_ADVICE),
        Row::model(NEVER_ADVANCES, direct_cables_only),
        Row::model(TABLE_AS_MAP, |input: &Query| {
            let table = Board::from_fn(input.size().max(1), input.size(), &mut |x, y| {
                input.graph[y].contains(&x).into()
            });
            table.regions(Moves::FOUR, 1).len()
        }),
        Row::ending(NEVER_MARKED, |input: &Query, _| input.size() <= 8)
            .if_endless()
            .gone_on(|input| input.without(&|_| true)),
    ];
    // A solution reads the whole table or either half, and counts the roots or the merges.
    let halves: [fn(usize, usize) -> bool; 3] = [|_, _| true, |a, b| a < b, |a, b| a > b];
    for is_read in halves {
        let run = move |input: &Query, style| {
            unions(&input.links().sorted().filtered(&|cable| is_read(cable.from, cable.to)), style)
        };
        for style in Style::all(None) {
            rows.push(
                Row::model(FIND_STOPS_SHORT, move |input| {
                    BTreeSet::from_iter(run(input, style).0.parent).len()
                })
                .advice(PARENTS_ADVICE),
            );
        }
        for (mut mistake, style) in Style::flawed() {
            // To stop at a row's first cable gives the very same counts.
            if mistake == UNION_SKIPS_ROOT {
                mistake.advice = LINK_LOST_ADVICE;
            }
            rows.push(Row::model(mistake, move |input| {
                run(input, style)
                    .0
                    .parent
                    .into_iter()
                    .zip(0..)
                    .filter(|(parent, node)| parent == node)
                    .count()
            }));
            rows.push(Row::model(mistake, move |input: &Query| {
                input.size().saturating_sub(
                    run(input, style).1.into_iter().filter(|&merged| merged).count(),
                )
            }));
        }
    }
    rows
}

fn direct_cables_only(input: &Query) -> usize {
    let mut seen = vec![false; input.size()];
    let begins_one = |&node: &usize| {
        let is_new = !seen[node];
        input.graph[node].iter().for_each(|&next| seen[next] |= is_new);
        is_new
    };
    (0..input.size()).filter(begins_one).count()
}
