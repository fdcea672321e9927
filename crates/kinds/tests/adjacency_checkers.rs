//! The checkers, against other libraries and against brute force.

use std::collections::BTreeSet;

use kata_graph::Graph;
use kata_judge::{Flaw, Rng};
use kata_kinds::adjacency::traversal::{check_breadth_first, check_depth_first};
use kata_kinds::adjacency::{Query, route};
use kata_kinds::edge_list::EdgeList;
use kata_kinds::paths::Question;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Dfs, Walker};
use rstest::rstest;

type Checker = fn(&Query, &[usize]) -> Result<(), Flaw>;
type Orders = BTreeSet<Vec<usize>>;

fn random(count: u64, most_nodes: usize) -> impl Iterator<Item = Query> {
    let exercise = route::exercise(route::any);
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        exercise.random_input(rng.usize(1..=most_nodes), &mut rng)
    })
}

fn in_petgraph(graph: &Graph) -> DiGraph<(), (), usize> {
    let mut copy = DiGraph::default();
    for _ in 0..graph.node_count() {
        copy.add_node(());
    }
    copy.extend_with_edges(EdgeList::of_graph(graph).links.iter().map(|link| link.ends()));
    copy
}

/// Every sequence of up to `longest` numbers below `bound`, repeats included.
fn sequences(bound: usize, longest: u32) -> impl Iterator<Item = Vec<usize>> {
    (0..=longest).flat_map(move |length| {
        (0..bound.pow(length))
            .map(move |code| (0..length).map(|at| code / bound.pow(at) % bound).collect())
    })
}

fn permutations(items: &BTreeSet<usize>) -> Orders {
    items.iter().fold(Orders::from([Vec::new()]), |shorter, &item| {
        let insertions = |order: Vec<usize>| {
            (0..=order.len()).map(move |at| [&order[..at], &[item], &order[at..]].concat())
        };
        shorter.into_iter().flat_map(insertions).collect()
    })
}

/// What a recursive search from `node` makes of `so_far`, under every order of neighbours.
fn depth_first_orders(graph: &Graph, node: usize, so_far: &[usize]) -> Orders {
    if so_far.contains(&node) {
        return Orders::from([so_far.to_vec()]);
    }
    let entered = [so_far, &[node]].concat();
    let waiting = graph[node].iter().copied().filter(|next| !entered.contains(next)).collect();
    let follow = |list: Vec<usize>| {
        list.into_iter().fold(Orders::from([entered.clone()]), |orders, next| {
            orders.iter().flat_map(|order| depth_first_orders(graph, next, order)).collect()
        })
    };
    permutations(&waiting).into_iter().flat_map(follow).collect()
}

/// The task leaves the order within a level free, which is more than a queue can give.
fn level_orders(graph: &Graph, start: usize, so_far: &[usize]) -> Orders {
    let mut level: BTreeSet<_> =
        so_far.iter().flat_map(|&node| &graph[node]).copied().chain([start]).collect();
    level.retain(|node| !so_far.contains(node));
    if level.is_empty() {
        return Orders::from([so_far.to_vec()]);
    }
    permutations(&level)
        .iter()
        .flat_map(|level| level_orders(graph, start, &[so_far, level].concat()))
        .collect()
}

#[rstest]
#[case::depth_first(check_depth_first, depth_first_orders)]
#[case::breadth_first(check_breadth_first, level_orders)]
fn exactly_the_orders_of_brute_force_are_accepted(
    #[case] check: Checker,
    #[case] right_orders: fn(&Graph, usize, &[usize]) -> Orders,
) {
    for input in random(250, 6) {
        let right = right_orders(&input.graph, input.start, &[]);
        let reached = right.first().unwrap().iter().copied().collect();
        // Short sequences bring the repeats, gaps and strays that no permutation has.
        let candidates = permutations(&reached).into_iter().chain(sequences(input.size() + 1, 3));
        let accepted: Orders = candidates.filter(|order| check(&input, order).is_ok()).collect();
        assert_eq!(accepted, right, "{input:?}");
    }
}

#[test]
fn petgraphs_orders_are_accepted_until_a_node_is_dropped_or_repeated() {
    let mut rng = Rng::with_seed(1);
    for input in random(300, 80) {
        let (graph, start) = (in_petgraph(&input.graph), NodeIndex::new(input.start));
        let searches: [(Checker, Vec<usize>); 2] = [
            (
                check_depth_first,
                Dfs::new(&graph, start).iter(&graph).map(NodeIndex::index).collect(),
            ),
            (
                check_breadth_first,
                Bfs::new(&graph, start).iter(&graph).map(NodeIndex::index).collect(),
            ),
        ];
        for (check, order) in searches {
            assert_eq!(check(&input, &order), Ok(()), "{input:?}");
            let at = rng.usize(..order.len());
            for spoilt in
                [[&order[..at], &order[at + 1..]].concat(), [&order[..], &[order[at]]].concat()]
            {
                assert!(check(&input, &spoilt).is_err(), "{spoilt:?} on {input:?}");
            }
        }
    }
}

#[test]
fn pathfindings_answers_are_accepted_and_their_opposites_are_not() {
    for input in random(400, 80) {
        let (src, dst) = (input.start, input.target);
        let next = |&node: &usize| input.graph[node].to_vec();
        let shortest = pathfinding::prelude::bfs(&src, next, |&node| node == dst);
        let any = pathfinding::prelude::dfs(src, next, |&node| node == dst);
        let (any_path, shortest_path) = (route::any(&input), route::shortest(&input));
        let accepts =
            |path: &route::Path, question: &Question| question.check(path.as_deref()).is_ok();
        let is_as_short = any.as_ref().map(Vec::len) == shortest.as_ref().map(Vec::len);
        let opposite = shortest.is_none().then(|| vec![src, dst]);
        assert!(accepts(&shortest, &shortest_path), "{input:?}");
        assert!(accepts(&any, &any_path), "{input:?}");
        assert_eq!(accepts(&any, &shortest_path), is_as_short, "{input:?}");
        assert!(!accepts(&opposite, &any_path), "{input:?}");
    }
}

#[test]
fn exactly_the_simple_paths_are_accepted() {
    for input in random(100, 4) {
        let is_simple_path = |path: &Vec<usize>| {
            path.iter().all(|&node| node < input.size())
                && [path.first(), path.last()] == [Some(&input.start), Some(&input.target)]
                && path.windows(2).all(|step| input.graph[step[0]].contains(&step[1]))
                && BTreeSet::from_iter(path).len() == path.len()
        };
        let candidates = || sequences(input.size() + 1, 4);
        let accepted = |question: Question| -> Orders {
            candidates().filter(|path| question.check(Some(path)).is_ok()).collect()
        };
        let mut right: Orders = candidates().filter(is_simple_path).collect();
        assert_eq!(accepted(route::any(&input)), right, "{input:?}");
        let fewest = right.iter().map(Vec::len).min();
        right.retain(|path| Some(path.len()) == fewest);
        assert_eq!(accepted(route::shortest(&input)), right, "{input:?}");
    }
}

#[test]
fn a_flaw_points_at_the_first_bad_item() {
    let edges = [(0, 1), (0, 2), (1, 3)];
    let flaw = check_depth_first(&Query::new(4, &edges, [0, 0]), &[0, 1, 2, 3]);
    assert_eq!(flaw.unwrap_err().spots, [2]);
    let flaw = route::any(&Query::new(4, &edges, [0, 3])).check(Some(&[0, 2, 3]));
    assert_eq!(flaw.unwrap_err().message, "Move 2 goes from 2 to 3, but there is no such edge.");
}
