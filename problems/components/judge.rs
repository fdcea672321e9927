use kata_judge::prelude::*;
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::edges::courses::END_SKIPPED;
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::shapes::{bush, crowded};
use kata_kinds::edges::{Edges, Network, check_by_proof};
use kata_kinds::union_find::{Style, UnionFind};

const KIND: Edges = Edges::UNDIRECTED;

pub fn exercise() -> Exercise<Network, i32> {
    Exercise::new(KIND, |it| count(&it.list))
        .examples(&[
            ("lesson", "n = 7, edges = [[0,1],[2,3],[1,3],[0,2],[4,6]]"),
            ("higher_end_first", "n = 3, edges = [[2,0],[1,2]]"),
            ("no_edges", "n = 2, edges = []"),
            ("triangle_and_pair", "n = 5, edges = [[0,2],[1,3],[2,4],[0,4]]"),
        ])
        .checked_by(|it, answer, right| {
            check_by_proof(answer, right, &|| KIND.components_marked(it))
        })
        .proof(|it, _| KIND.components_marked(it))
        .shapes(shapes())
        .target("O(V + E)")
        .accepts_polynomial(
            KIND.trees(4096).into_iter().chain([pairs_apart(8192)]).collect::<Vec<_>>(),
        )
        .mistakes(models())
        .mistakes(flawed_unions(|it, _, joined| after_merges(it, &joined)))
        .mistakes(flawed_unions(|_, sets, _| roots(&sets)))
        .mistakes(flawed_unions(|_, mut sets, _| sets.groups().len() as i32))
        .mistakes(Style::all(None).map(counts_parents))
        .mistakes(depends_on_order())
}

fn count(list: &EdgeList) -> i32 {
    list.components().len() as i32
}

fn pairs_apart(size: usize) -> Shape<Network> {
    KIND.scrambled_shape("couples", "many components of two nodes each", size, |size, _| {
        EdgeList::chain(size).filtered(&|link| link.from % 2 == 0)
    })
}

fn shapes() -> Vec<Shape<Network>> {
    let mut shapes = vec![
        KIND.shape("ladder", "a ladder of layers two nodes wide", 128, |size, _| {
            EdgeList::ladder(size)
        }),
        KIND.shape("dense", "a graph with as many edges as are allowed", 100, |size, rng| {
            crowded(&EdgeList::chain(size), 5000, rng)
        }),
        KIND.shape("lone", "nodes with no edges", 2000, |size, _| EdgeList {
            node_count: size,
            links: Vec::new(),
        }),
        pairs_apart(2000),
    ];
    shapes.extend(KIND.trees(2000));
    shapes.push(KIND.scrambled_shape("sparse", "two random graphs, apart", 2000, |size, rng| {
        let mut half = |count| crowded(&bush(count, rng), count * 5 / 2, rng);
        half(size / 2).beside(&half(size - size / 2))
    }));
    shapes
}

fn after_merges(network: &Network, joined: &[bool]) -> i32 {
    network.count() as i32 - joined.iter().filter(|&&joined| joined).count() as i32
}

fn roots(sets: &UnionFind) -> i32 {
    sets.parent.iter().enumerate().filter(|&(node, &parent)| node == parent).count() as i32
}

/// The unions are right, but then different parents are counted, and not different roots.
fn counts_parents(style: Style) -> Row<Network, i32> {
    Row::model(FIND_STOPS_SHORT, move |it: &Network| {
        let parent = unions(&it.list, style).0.parent;
        (0..it.count()).filter(|node| parent.contains(node)).count() as i32
    })
}

/// How many searches it takes when each follows the links only forwards.
fn searches(list: &EdgeList) -> i32 {
    let forest = levels(&list.graph(), &Vec::from_iter(0..list.node_count));
    forest.distance.iter().filter(|&&distance| distance == 0).count() as i32
}

fn models() -> Vec<Row<Network, i32>> {
    let model = |mistake, solve: fn(&Network) -> i32| Row::model(mistake, solve);
    // Searches from all the other nodes miss this one only if it is alone.
    fn uncounted(list: &EdgeList, node: usize) -> i32 {
        count(list) - i32::from(list.components().contains(&vec![node]))
    }
    let skipped = "No search begins at the first node, or none at the last. The nodes are 0 to n - 1, so check the range of that loop.";
    vec![
        model(ONE_TOO_MANY, |it| count(&it.list) + 1),
        model(COUNTED_PER_NODE, |it| it.count() as i32)
            .advice("The answer is always the number of nodes. The count should go up once for each search, or down once for each merge."),
        model(END_SKIPPED, |it| uncounted(&it.list, 0)).advice(skipped),
        model(END_SKIPPED, |it| uncounted(&it.list, it.count() - 1)).advice(skipped),
        model(MERGE_COUNTED_TWICE, |it| it.count() as i32 - it.list.links.len() as i32),
        model(MERGE_COUNTED_TWICE, |it| {
            it.count().saturating_sub(it.list.links.len()).max(1) as i32
        }),
        model(LONE_NODE, |it| without_lone_nodes(&it.list).map_or(0, |list| count(&list))),
        model(LONE_NODE, |it| if it.list.links.is_empty() { 1 } else { count(&it.list) }),
        model(LONE_NODE, |it| if it.list.links.is_empty() { 0 } else { count(&it.list) }),
        model(NEVER_ADVANCES, |it| {
            let (graph, mut starts) = (it.list.both_ways().graph(), Vec::new());
            for node in 0..it.count() {
                starts
                    .extend(graph[node].iter().all(|next| !starts.contains(next)).then_some(node));
            }
            starts.len() as i32
        }),
        model(EDGES_ONE_WAY, |it| searches(&it.list)),
        model(EDGES_ONE_WAY, |it| searches(&it.list.reversed())),
        model(EDGES_OVERWRITTEN, |it| searches(&last_links_only(&it.list.both_ways())))
            .advice(ONE_EDGE_EACH),
        model(SEEN_TAKEN_FOR_JOINED, |it| after_merges(it, &brings_a_new_node(&it.list))),
    ]
}
