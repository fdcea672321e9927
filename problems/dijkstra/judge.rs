use kata_judge::prelude::*;
use kata_kinds::edge_list::EdgeList;
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::searches::{Guard, Next, search};
use kata_kinds::edges::shapes::{bargains, crowded};
use kata_kinds::edges::{Argument, Direction, Edges, Network, check_by_proof, random};

kata_judge::mistakes! {
    TIMES_SUMMED "times-summed"
    "The times of separate branches are added up. The signal runs down all of them at once, so only the latest arrival counts."
    STALE_ENTRY "stale-entry-counted"
    "The quickest routes are found, but an entry that was later beaten still counts towards the answer. What should happen when a node comes out a second time?"
}

const KIND: Edges = Edges {
    arguments: &[Argument::List("times"), Argument::Count("n"), Argument::Start("k")],
    first: 1,
    direction: Direction::Forwards,
    weights: Some((0, 100)),
    nodes: (2, 100),
    most_links: |_| 6000,
    generate: random::reaching,
    ..Edges::UNDIRECTED
};

pub fn exercise() -> Exercise<Network, i32> {
    // Only where there are about V² links is a scan for the nearest node as good as a heap.
    let about = "a network where each node links to all later ones, and longer jumps are worse";
    let dense = KIND.scrambled_shape("bargains", about, 256, |size, _| bargains(size, 0));
    Exercise::new(KIND, |it| latest(&times(it)))
        .bound(|it| !it.list.links.is_empty())
        .examples(&[
            ("lesson", "times = [[1,2,7],[1,3,2],[3,2,3],[2,4,1],[3,4,8]], n = 4, k = 1"),
            ("one_link", "times = [[2,1,9]], n = 2, k = 2"),
            ("against_the_link", "times = [[2,1,9]], n = 2, k = 1"),
            ("two_branches_at_once", "times = [[2,1,4],[2,3,6]], n = 3, k = 2"),
            ("node_without_links", "times = [[1,3,5],[3,1,5]], n = 3, k = 1"),
            ("ring_that_takes_no_time", "times = [[1,2,0],[2,3,0],[3,1,0]], n = 3, k = 3"),
        ])
        .checked_by(|it, answer, right| check_by_proof(answer, right, &|| proof(it)))
        .proof(|it, _| proof(it))
        .shapes(shapes())
        .target("O(E log V)")
        .accepts_polynomial([dense])
        .mistakes(misread_links(|it| latest(&times(it))))
        .mistakes(slips_around_the_search())
        .mistakes(flawed_searches())
        .mistakes(other_slips())
}

fn times(network: &Network) -> Vec<Option<i32>> {
    network.list.cheapest_from(network.start).cost
}

fn latest(times: &[Option<i32>]) -> i32 {
    times.iter().try_fold(0, |latest, &time| Some(latest.max(time?))).unwrap_or(-1)
}

fn proof(network: &Network) -> Marks {
    let (routes, nodes) = (network.list.cheapest_from(network.start), 0..network.count());
    let unreached = to_spots(nodes.clone().filter(|&node| routes.cost[node].is_none()));
    let name = |node| KIND.name(network, node);
    if let Some(&node) = unreached.first() {
        let caption = format!(
            "no route leads from node {} to node {}",
            name(network.start),
            name(node as usize)
        );
        return Marks {
            caption,
            groups: vec![("never reached".into(), unreached)],
            ..Marks::default()
        };
    }
    // The start loses a tie at time 0.
    let last = nodes.max_by_key(|&node| (routes.cost[node], node != network.start)).unwrap_or(0);
    let (route, time) = (routes.path_to(last), latest(&routes.cost));
    let caption = format!(
        "node {} is reached last, at time {time}, by {}",
        name(last),
        KIND.walk(network, &route)
    );
    Marks { caption, ..Marks::path(route) }
}

fn shapes() -> Vec<Shape<Network>> {
    fn slowest_chain(size: usize) -> EdgeList {
        EdgeList::chain(size).reweighted(&mut |_| 100)
    }
    vec![
        KIND.shape(
            "ladder",
            "a ladder of layers two nodes wide, where all routes tie",
            100,
            |size, _| EdgeList::ladder(size),
        ),
        KIND.shape("chain", "one chain of the slowest links", 100, |size, _| slowest_chain(size)),
        Shape::new(
            "backwards",
            "one chain, numbered and listed from its far end",
            100,
            |size, _| Network::from(EdgeList::chain(size).listed_backwards()).numbered_backwards(),
        ),
        KIND.shape(
            "deaf",
            "a chain, and a last node that sends but never receives",
            100,
            |size, _| slowest_chain(size - 1).joined(&EdgeList::new(size, [(size - 1, 0)])),
        ),
        KIND.scrambled_shape("detours", "a quick chain among slow short cuts", 100, |size, rng| {
            let list = crowded(&EdgeList::chain(size), size * 8, rng);
            list.reweighted(&mut |it| rng.i32(if it.from + 1 == it.to { 0..=1 } else { 60..=100 }))
        }),
        KIND.scrambled_shape(
            "sparse",
            "a random network with three links for each node",
            100,
            |size, rng| {
                crowded(&EdgeList::chain(size), size * 3, rng).reweighted(&mut |_| rng.i32(0..=100))
            },
        ),
        KIND.scrambled_shape(
            "dense",
            "a random network with as many links as are allowed",
            100,
            |size, rng| {
                crowded(&EdgeList::chain(size), 6000, rng).reweighted(&mut |_| rng.i32(1..=100))
            },
        ),
    ]
}

fn from_first(links: &[(usize, usize, i32)]) -> Network {
    let count = links.iter().map(|link| link.0.max(link.1) + 1).max().unwrap_or(1);
    EdgeList::new(count, links.iter().copied()).into()
}

/// Whether the search stays near the sender, whatever it answers. It then works no harder from the
/// head of a chain than from its tail. Nor do sweeps over everything, but their work is not linear.
fn stays_at_the_sender(solution: &Solution<Network, i32>) -> bool {
    let steps =
        |count, start| solution.steps_on(&Network { start, ..EdgeList::chain(count).into() });
    steps(100, 0) < steps(100, 99) + 90 && steps(100, 0) < 3 * steps(50, 0)
}

/// The search is right, and what goes into it or is made of it is not.
fn slips_around_the_search() -> Vec<Row<Network, i32>> {
    let on_return = |it: &Network| {
        let mut times = times(it);
        let back = it.list.links.iter().filter(|link| link.to == it.start);
        times[it.start] = back.filter_map(|link| Some(times[link.from]? + link.weight)).min();
        latest(&times)
    };
    let of_mentioned = |it: &Network| {
        let mentioned = times(it).into_iter().zip(it.list.both_ways().in_degrees());
        latest(&Vec::from_iter(mentioned.filter(|node| node.1 > 0).map(|node| node.0)))
    };
    let is_cut_off = |it: &Network| times(it).contains(&None);
    let gives_up = |_: &Network, ending: &Ending<i32>| matches!(ending, Ending::Wrong(-1));
    vec![
        Row::model(START_NOT_MARKED, on_return).advice(
            "The sender counts as reached only if the signal comes back to it. It has the signal at time 0, and your table has to say so.",
        ),
        Row::ending(NEVER_ADVANCES, gives_up).provided(|_, _, it| stays_at_the_sender(it))
            .advice("The search does not get far from the sender, even on a plain chain. Is the sender skipped as it comes out, or is a neighbour never put in?"),
        Row::fails_where(SPARE_SLOT, move |it| !is_cut_off(it)).when(gives_up),
        Row::fails_where(SPARE_SLOT, |_| true).when(|_, ending| matches!(ending, Ending::Wrong(10_000..))),
        Row::model(COUNTED_FROM_ZERO, |it: &Network| latest(&times(it)[..it.count() - 1])),
        no_slot_for_last_node(EdgeList::chain),
        Row::fails_where(UNREACHED_IGNORED, is_cut_off).if_wrong(),
        Row::model(UNREACHED_IGNORED, of_mentioned),
        Row::model(ZERO_AS_NONE, |it: &Network| latest(&times(&it.with(it.list.filtered(&|link| link.weight > 0))))),
    ]
}

fn flawed_searches() -> Vec<Row<Network, i32>> {
    let mut rows = Vec::new();
    for next in [
        Next::Cheapest,
        Next::Oldest,
        Next::Newest,
        Next::Dearest,
        Next::LowestNode,
        Next::HighestNode,
        Next::LightestLink,
    ] {
        for guard in [Guard::MarkOnPush, Guard::MarkOnPop, Guard::TableAndMark] {
            let mistake =
                if guard == Guard::MarkOnPush { SETTLED_EARLY } else { NOT_NEAREST_FIRST };
            let run = move |it: &Network| search(it, next, guard, usize::MAX);
            rows.push(Row::model(mistake, move |it| latest(&run(it).costs)));
            rows.push(Row::model(mistake, move |it| run(it).cost_of_last_closed().unwrap_or(-1)));
        }
    }
    for guard in [Guard::Table, Guard::MarkOnPop] {
        let popped = move |it: &Network| search(it, Next::Cheapest, guard, usize::MAX).popped;
        let last_out =
            move |it: &Network| popped(it).iter().map(|entry| entry.cost).max().unwrap_or(0);
        let of_reached = |it: &Network| times(it).into_iter().flatten().max().unwrap_or(0);
        rows.extend([
            Row::model(
                STALE_ENTRY,
                move |it| if times(it).contains(&None) { -1 } else { last_out(it) },
            ),
            Row::fails_where(STALE_ENTRY, move |it| {
                times(it).contains(&None) && popped(it).len() >= it.count()
            })
            .if_wrong(),
            Row::model(STALE_ENTRY, move |it| {
                if popped(it).len() != it.count() { -1 } else { of_reached(it) }
            }),
        ]);
    }
    // Every link is offered, even to a settled node.
    rows.push(Row::model(STALE_ENTRY, |it: &Network| {
        let times = times(it);
        let offers = it.list.links.iter().map(|link| Some(times[link.from]? + link.weight));
        if times.contains(&None) { -1 } else { latest(&Vec::from_iter(offers)) }
    }));
    rows
}

/// It is right once nodes and links come in order of arrival, and wrong on a chain that does not.
fn too_few_rounds() -> Row<Network, i32> {
    let in_order = |it: &Network| {
        let routes = it.list.cheapest_from(it.start);
        let mut nodes = Vec::from_iter(0..it.count());
        nodes.sort_by_key(|&node| {
            routes.cost[node].map_or(usize::MAX, |_| routes.path_to(node).len())
        });
        let mut labels = vec![0; it.count()];
        nodes.into_iter().enumerate().for_each(|(place, node)| labels[node] = place);
        let mut network = it.renumbered(&labels);
        network.list.links.sort_unstable();
        Some(network)
    };
    let row =
        Row::trigger(TOO_FEW_ROUNDS, in_order).rare().if_wrong().provided(|_, _, solution| {
            let chain = Network::from(EdgeList::chain(100));
            let others = [
                chain.with(chain.list.listed_backwards()),
                chain.scrambled(&mut Rng::with_seed(0)),
            ];
            solution.passes(&chain) && others.iter().any(|chain| solution.fails(chain))
        });
    row.advice("A chain is right when it is written in order, but not when it is listed or numbered in another. Sweeps must go on until nothing changes, and Floyd–Warshall needs the middle node in its outermost loop.")
}

fn other_slips() -> Vec<Row<Network, i32>> {
    let gives = |links: &'static [_], wrong| {
        move |_: &Network, _: &Ending<i32>, solution: &Solution<Network, i32>| matches!(solution.on(&from_first(links)), Ending::Wrong(answer) if answer == wrong)
    };
    let is_one_link =
        |it: &Network, &answer: &i32| it.list.links.iter().any(|link| link.weight == answer);
    let without_zeroes =
        |it: &Network| it.changed_to(it.list.reweighted(&mut |link| link.weight.max(1)));
    let has_cycle = |it: &Network, _: &Ending<i32>| it.list.directed_cycle().is_some();
    let without_cycles = |it: &Network| it.changed_to(it.list.ascending().simple());
    vec![
        Row::symptom(NOT_ACCUMULATED, is_one_link)
            .provided(gives(&[(0, 1, 2), (1, 2, 3), (2, 3, 4)], 4)),
        Row::symptom(NOT_ACCUMULATED, |_, &answer| answer >= 0)
            .provided(gives(&[(0, 1, 2), (1, 2, 3), (2, 3, 4)], 7))
            .advice("On a chain only the last two links count. Is a node queued with its link's time, and not with its total?"),
        Row::symptom(TIMES_SUMMED, |it, &answer| answer > latest(&times(it)))
            .provided(gives(&[(0, 1, 2), (0, 2, 3)], 5)),
        too_few_rounds(),
        infinity_too_small(Network::from),
        Row::trigger(ZERO_AS_NONE, without_zeroes).if_wrong().provided(|_, _, solution| {
            let zero_first = [(0, 1, 0), (1, 2, 1), (2, 1, 1)];
            solution.fails(&from_first(&zero_first[..1]))
                || solution.fails(&from_first(&zero_first))
        }),
        Row::trigger(ROUTE_NOT_PRUNED, without_zeroes).rare().if_endless().when(has_cycle),
        Row::trigger(NEVER_MARKED, without_cycles).rare().if_endless().when(has_cycle),
        // The ladder's routes all tie, so there the fault is to follow a route that is no better.
        Row::slow(EXPANDED_TWICE, |slow| slow.explosive && slow.shape == "ladder" && slow.hoards),
        Row::slow(ROUTE_NOT_PRUNED, |slow| slow.explosive && slow.shape == "ladder"),
    ]
}
