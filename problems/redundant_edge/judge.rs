use kata_judge::prelude::*;
use kata_kinds::edge_list::{EdgeList, Link, levels};
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::shapes::bush;
use kata_kinds::edges::{Argument, Direction, Edges, Network, random};
use kata_kinds::union_find::Style;

kata_judge::mistakes! {
    NOT_THE_LAST "not-the-last-edge"
    "The edge is on the cycle, but another edge of the cycle comes after it in the list. The task wants the last."
    OFF_THE_CYCLE "edge-off-the-cycle"
    "It always returns the last edge of the list. That need not be on the cycle, and then removing it cuts the graph in two."
    FIRST_EDGE "first-edge-returned"
    "Even the first edge is taken to close a cycle. Every node starts in a group of its own, and an edge is tested before it is added."
    ROOTS_RETURNED "roots-returned"
    "Both numbers are the same, as the roots of two joined nodes are. Return the edge itself."
    ENDS_SWAPPED "ends-swapped"
    "It is the right edge, with its ends the other way round. Return it as it is written."
}

const KIND: Edges = Edges {
    arguments: &[Argument::List("edges")],
    first: 1,
    direction: Direction::Ascending,
    nodes: (3, 1000),
    tree_plus: Some(1),
    generate: random::tree_and_one,
    ..Edges::UNDIRECTED
};

pub fn exercise() -> Exercise<Network, Vec<i32>> {
    let early =
        KIND.shape("early", "a triangle, listed first, with a tree on it", 1000, |size, rng| {
            EdgeList::ring(3).joined(&bush(size, rng).filtered(&|link| link.to > 2))
        });
    Exercise::new(KIND, solve)
        .examples(&[
            ("lesson", "edges = [[1,2],[3,4],[2,4],[1,3],[2,5]]"),
            ("triangle", "edges = [[2,3],[1,3],[1,2]]"),
            ("cycle_away_from_node_one", "edges = [[3,4],[2,4],[2,3],[1,2]]"),
        ])
        .checked_by(check)
        .proof(|it, _| {
            let cycle = cycle(it);
            Marks { caption: format!("the cycle: {}", KIND.walk(it, &cycle)), ..Marks::path(cycle) }
        })
        .shapes([early])
        .shapes(KIND.trees(1000))
        .target("O(n)")
        .accepts_polynomial(KIND.trees(4096))
        .mistakes(rows())
        .mistakes(flawed_union_finds())
        .mistakes([Row::symptom(NOT_THE_LAST, |it, edge: &Vec<i32>| is_on_cycle(it, edge))])
        .mistakes(depends_on_order())
}

/// The edge at a place in the list, or else the empty list that solutions end with.
fn row(network: &Network, place: Option<usize>) -> Vec<i32> {
    let link = place.map(|place| network.list.links[place]);
    link.map_or(Vec::new(), |link| vec![link.from as i32 + 1, link.to as i32 + 1])
}

fn solve(network: &Network) -> Vec<i32> {
    row(network, network.list.first_closing_link())
}

fn cycle(network: &Network) -> Vec<usize> {
    network.list.undirected_cycle().unwrap_or_default()
}

fn place_of(network: &Network, edge: &[i32]) -> Option<usize> {
    (0..network.count()).find(|&place| row(network, Some(place)) == edge)
}

fn is_on_cycle(network: &Network, edge: &[i32]) -> bool {
    let cycle = cycle(network);
    let link = place_of(network, edge).map(|place| network.list.links[place]);
    link.is_some_and(|link| cycle.contains(&link.from) && cycle.contains(&link.to))
}

fn check(network: &Network, edge: &Vec<i32>, right: &Vec<i32>) -> Result<(), Flaw> {
    if edge == right {
        return Ok(());
    }
    let link = place_of(network, edge).map(|place| network.list.links[place]);
    let fault = match link {
        None => "is not in the list",
        Some(_) if is_on_cycle(network, edge) => {
            "is on the cycle, but is not the last of it in the list"
        }
        Some(_) => "is not on the cycle, so removing it would cut the graph in two",
    };
    let message =
        format!("It returned {}, which {fault}. The answer is {}.", edge.text(), right.text());
    Err(Flaw::at(link.map_or(Vec::new(), |link| vec![link.from, link.to]), message))
}

/// Whether the earlier links lead from one end of this one to the other, if each is one-way.
fn is_reached_forwards(list: &EdgeList, place: usize) -> bool {
    let Link { from, to, .. } = list.links[place];
    let earlier = EdgeList::new(list.node_count, list.links[..place].iter().copied());
    levels(&earlier.graph(), &[from]).order.contains(&to)
}

/// A solution that picks the edge at `place`. If it finds none, it may panic or return anything.
fn model(
    mistake: Mistake,
    place: impl Fn(&EdgeList) -> Option<usize> + Copy + Send + Sync + 'static,
) -> Row<Network, Vec<i32>> {
    let fails = move |it: &Network| place(&it.list) != it.list.first_closing_link();
    Row::fails_where(mistake, fails).when(move |it, ending: &Ending<Vec<i32>>| match ending {
        Ending::Wrong(edge) => place_of(it, edge) == place(&it.list),
        Ending::Panic(message) => place(&it.list).is_none() && !message.contains("index out of"),
        _ => false,
    })
}

/// Each may return the first edge that seems to close a cycle, or the last.
fn flawed_union_finds() -> Vec<Row<Network, Vec<i32>>> {
    let models = |(mistake, style)| {
        let joined = move |list: &EdgeList| unions(list, style).1.into_iter();
        [
            model(mistake, move |list| joined(list).position(|joined| !joined)),
            model(mistake, move |list| joined(list).rposition(|joined| !joined)),
        ]
    };
    Style::flawed().into_iter().flat_map(models).collect()
}

fn rows() -> Vec<Row<Network, Vec<i32>>> {
    vec![
        no_slot_for_last_node(|count| EdgeList::ring(count).ascending()),
        Row::model(COUNTED_FROM_ZERO, |it| solve(it).into_iter().map(|node| node - 1).collect())
            .advice("It is the right edge, with both numbers one too low. The nodes are 1 to n, in the answer too."),
        Row::model(ENDS_SWAPPED, |it| solve(it).into_iter().rev().collect()),
        Row::symptom(
            ROOTS_RETURNED,
            |_, edge: &Vec<i32>| matches!(edge[..], [a, b] if a == b && a > 0),
        ),
        model(FIRST_EDGE, |_| Some(0)),
        model(OFF_THE_CYCLE, |list| Some(list.links.len() - 1)),
        model(SEEN_TAKEN_FOR_JOINED, |list| {
            brings_a_new_node(list).iter().position(|&is_new| !is_new)
        }),
        model(SEEN_TAKEN_FOR_JOINED, |list| {
            brings_a_new_node(list).iter().rposition(|&is_new| !is_new)
        }),
        model(EDGES_ONE_WAY, |list| {
            (0..list.links.len()).find(|&place| is_reached_forwards(list, place))
        }),
        model(EDGES_ONE_WAY, |list| {
            let mut links = list.links.iter().enumerate();
            links.position(|(place, link)| list.links[..place].iter().any(|it| it.to == link.to))
        })
        .advice("The second end of each edge is taken for a child, and a second parent for a cycle. These edges have no direction."),
    ]
}
