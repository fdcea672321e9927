use kata_graph::Graph;
use kata_judge::prelude::*;
use kata_kinds::adjacency::colouring::{CONFLICT_LOST, ONE_BRANCH_DECIDES};
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::shapes::{bush, crowded};
use kata_kinds::edges::{Edges, Network, check_by_proof, random};

kata_judge::mistakes! {
    PIECES_UNSEEN "pieces-never-checked"
    "A graph in several pieces is taken for a tree. Having no cycle is only half of it: what shows that every node is joined to the rest?"
    ONLY_COUNTED "only-edges-counted"
    "Counting the edges, or the nodes that they touch, is taken for proof. n - 1 edges can also be spent on a cycle, which leaves the graph in pieces."
    PARENT_TAKEN_FOR_CYCLE "parent-taken-for-cycle"
    "Even a single edge is refused. If you search, each node sees the one that it was reached from, and that is no cycle."
}

const KIND: Edges = Edges { generate: random::nearly_tree, ..Edges::UNDIRECTED };

pub fn exercise() -> Exercise<Network, bool> {
    Exercise::new(KIND, |it| has_right_count(&it.list) && has_no_cycle(&it.list))
        .examples(&[
            ("lesson", "n = 4, edges = [[0,1],[2,0],[1,3]]"),
            ("square", "n = 4, edges = [[0,1],[0,2],[1,3],[2,3]]"),
            ("two_pieces", "n = 4, edges = [[0,1],[2,3]]"),
            ("triangle_and_lone_node", "n = 4, edges = [[0,1],[1,2],[2,0]]"),
            ("one_node", "n = 1, edges = []"),
        ])
        .checked_by(|it, answer, right| check_by_proof(answer, right, &|| proof(it)))
        .proof(|it, _| proof(it))
        .shapes(non_trees())
        .shapes(KIND.trees(2000))
        .target("O(V + E)")
        .accepts_polynomial(KIND.trees(4096))
        .mistakes(models())
        .mistakes(flawed_unions(|it, _, joined| {
            has_right_count(&it.list) && !joined.contains(&false)
        }))
        .mistakes(flawed_unions(|_, mut sets, joined| {
            !joined.contains(&false) && sets.groups().len() == 1
        }))
        .mistakes(flawed_unions(|it, mut sets, _| {
            has_right_count(&it.list) && sets.groups().len() == 1
        }))
        .mistakes(depends_on_order().map(|row| row.when(|it, _| has_right_count(&it.list))))
}

fn has_right_count(list: &EdgeList) -> bool {
    list.links.len() + 1 == list.node_count
}

fn has_no_cycle(list: &EdgeList) -> bool {
    list.first_closing_link().is_none()
}

fn proof(network: &Network) -> Marks {
    match network.list.undirected_cycle() {
        Some(cycle) => Marks {
            caption: format!("there is a cycle: {}", KIND.walk(network, &cycle)),
            ..Marks::path(cycle)
        },
        None if has_right_count(&network.list) => {
            Marks { caption: "it is one piece, with no cycle".into(), ..Marks::default() }
        }
        None => KIND.components_marked(network),
    }
}

fn non_trees() -> Vec<Shape<Network>> {
    vec![
        KIND.shape(
            "ladder",
            "a ladder of layers two nodes wide, beside enough lone nodes for n - 1 edges",
            200,
            |size, _| {
                let mut list = EdgeList::ladder(size);
                list.links.truncate(size - 1);
                list
            },
        ),
        KIND.scrambled_shape("ring", "one long cycle, beside a lone node", 2000, |size, _| {
            EdgeList::ring(size - 1).beside(&EdgeList::chain(1))
        }),
        KIND.shape("late", "a chain, and then a triangle of its own", 2000, |size, _| {
            EdgeList::chain(size - 3).beside(&EdgeList::ring(3))
        }),
        KIND.scrambled_shape("halves", "two trees, apart", 2000, |size, rng| {
            bush(size / 2, rng).beside(&bush(size - size / 2, rng))
        }),
        KIND.scrambled_shape(
            "crowded",
            "a graph in one piece, with many cycles",
            2000,
            |size, rng| crowded(&bush(size, rng), size * 5 / 2, rng),
        ),
    ]
}

fn reached(list: &EdgeList) -> Vec<usize> {
    levels(&list.graph(), &[0]).order
}

/// A recursive search for a cycle, where `merge` folds each deeper call's news into what is known.
fn searches_with(list: &EdgeList, stops_at_parent: bool, merge: fn(bool, bool) -> bool) -> bool {
    type Slips = (bool, fn(bool, bool) -> bool);
    fn visit(graph: &Graph, seen: &mut [bool], [parent, node]: [usize; 2], slips: Slips) -> bool {
        let (stops_at_parent, merge) = slips;
        seen[node] = true;
        let tried = graph[node].iter().take_while(|&&next| !stops_at_parent || next != parent);
        tried.filter(|&&next| next != parent).fold(true, |is_fine, &next| {
            !seen[next] && merge(is_fine, visit(graph, seen, [node, next], slips))
        })
    }
    let graph = list.both_ways().graph();
    let mut seen = vec![false; list.node_count];
    visit(&graph, &mut seen, [0, 0], (stops_at_parent, merge)) && !seen.contains(&false)
}

fn models() -> Vec<Row<Network, bool>> {
    let model = |mistake, solve: fn(&EdgeList) -> bool| {
        Row::model(mistake, move |it: &Network| solve(&it.list))
    };
    vec![
        model(PARENT_TAKEN_FOR_CYCLE, |list| list.node_count == 1),
        model(ONLY_COUNTED, has_right_count),
        model(ONLY_COUNTED, |list| {
            has_right_count(list) && without_lone_nodes(list).is_none_or(|kept| kept == *list)
        }),
        model(CYCLE_UNSEEN, |list| list.first_cut_off().is_none()).advice(
            "A graph in one piece is taken for a tree, whatever cycles it has. Count its edges, or notice an edge between nodes that are already joined and pass that news to the top.",
        ),
        model(CONFLICT_LOST, |list| searches_with(list, false, |known, _| known)).advice(
            "A cycle is reported only when it runs through the search's first node. What happens to the news of one that is found further down?",
        ),
        model(ONE_BRANCH_DECIDES, |list| searches_with(list, false, |_, deeper| deeper)).advice(
            "A cycle is found, but a later neighbour's result replaces the news. One cycle settles the answer.",
        ),
        model(PIECES_UNSEEN, has_no_cycle),
        model(LONE_NODE, |list| list.links.is_empty() || has_right_count(list) && has_no_cycle(list)),
        model(PIECES_UNSEEN, |list| {
            let reached = reached(&list.both_ways());
            has_no_cycle(&list.filtered(&|link| reached.contains(&link.from)))
        }),
        model(LONE_NODE, |list| has_right_count(list) && has_no_cycle(list) && list.node_count > 1),
        model(LONE_NODE, |list| without_lone_nodes(list).is_none_or(|it| has_right_count(&it) && has_no_cycle(&it))),
        model(LONE_NODE, |list| without_lone_nodes(list).is_some_and(|it| has_right_count(&it) && has_no_cycle(&it))),
        model(EDGES_ONE_WAY, |list| has_right_count(list) && reached(list).len() == list.node_count),
        model(EDGES_OVERWRITTEN, |list| {
            has_right_count(list) && reached(&last_links_only(&list.both_ways())).len() == list.node_count
        }).advice(ONE_EDGE_EACH),
        model(NEIGHBOURS_SKIPPED, |list| searches_with(list, true, |known, deeper| known && deeper))
            .advice("The neighbours that come after the parent are never followed. Skip the parent with `continue`, and go on with the rest."),
        model(SEEN_TAKEN_FOR_JOINED, |list| has_right_count(list) && !brings_a_new_node(list).contains(&false)),
    ]
}
