use kata_judge::prelude::*;
use kata_kinds::board::mistakes::KEYS_COLLIDE;
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::shapes::{bush, two_hubs};
use kata_kinds::edges::{Argument, Direction, Edges, Network, check_by_proof};

kata_judge::mistakes! {
    ONLY_NEAREST "only-nearest-pipes"
    "Only the pipes at the drain itself are counted. Those farther out have to run towards it too."
    NUMBERS_TRUSTED "numbers-taken-for-distance"
    "A pipe is judged by which of its tanks has the higher number. The numbers do not say which is nearer to the drain."
}

const KIND: Edges = Edges {
    arguments: &[Argument::Count("tanks"), Argument::List("pipes"), Argument::Start("drain")],
    noun: "tank",
    direction: Direction::Forwards,
    ..Edges::LARGE_TREE
};

pub fn exercise() -> Exercise<Network, usize> {
    Exercise::new(KIND, |it| outward(it).links.len())
        .examples(&[
            ("task", "tanks = 5, pipes = [(0,1),(2,1),(2,3),(4,0)], drain = 0"),
            ("three_tanks", "tanks = 3, pipes = [(0,1),(1,2)], drain = 0"),
            ("four_tanks", "tanks = 4, pipes = [(1,0),(1,2),(3,1)], drain = 0"),
        ])
        .checked_by(|it, answer, right| check_by_proof(answer, right, &|| proof(it)))
        .proof(|it, _| proof(it))
        .shapes([
            KIND.scrambled_shape(
                "hub",
                "one tank with a pipe to each of the others",
                4096,
                |size, rng| EdgeList::star(size).flipped(rng),
            ),
            KIND.scrambled_shape(
                "line",
                "one line of tanks, with the drain at its end",
                4096,
                |size, rng| EdgeList::chain(size).flipped(rng),
            ),
            KIND.shape(
                "outwards",
                "one line of tanks, listed from its far end, that runs away from the drain",
                100_000,
                |size, _| EdgeList::chain(size).listed_backwards(),
            ),
            KIND.scrambled_shape("random", "tanks that are joined at random", 4096, |size, rng| {
                bush(size, rng).flipped(rng)
            }),
            KIND.shape(
                "two_hubs",
                "half of the tanks run into the first, and the last runs into the others",
                100_000,
                |size, _| two_hubs(size),
            )
            .map(|it, _| Network { start: it.count() - 1, ..it }),
        ])
        .target("O(n)")
        .mistakes(rows())
}

/// The pipes that run away from the drain.
fn outward(network: &Network) -> EdgeList {
    network.list.leading_away_from(network.start)
}

fn proof(network: &Network) -> Marks {
    let pipes = outward(network).links;
    let listed = words::abridged(pipes.len(), ", ", &|at| format!("{:?}", pipes[at].ends()));
    let caption = match pipes.len() {
        0 => "every pipe runs towards the drain".into(),
        _ => format!("the pipes that run away from the drain are {listed}"),
    };
    let groups = vec![("behind a wrong valve".into(), to_spots(pipes.iter().map(|pipe| pipe.to)))];
    Marks {
        caption,
        groups: if pipes.is_empty() { Vec::new() } else { groups },
        ..Marks::default()
    }
}

/// Goes down the list once, and takes a pipe for outward if its start is known to reach the drain.
fn in_one_pass(network: &Network) -> usize {
    let (mut is_known, mut turned) = (vec![false; network.count()], 0);
    is_known[network.start] = true;
    for pipe in &network.list.links {
        turned += usize::from(is_known[pipe.from]);
        if is_known[pipe.from] || is_known[pipe.to] {
            (is_known[pipe.from], is_known[pipe.to]) = (true, true);
        }
    }
    turned
}

fn reached(list: &EdgeList, drain: usize) -> usize {
    levels(&list.graph(), &[drain]).order.len()
}

/// A search that takes tank 0 for the drain's parent never crosses a pipe between the two.
fn with_zero_for_no_parent(network: &Network) -> usize {
    let (drain, list) = (network.start, &network.list);
    let kept = list.filtered(&|pipe| pipe.ascending().ends() != (0, drain));
    kept.leading_away_from(drain).links.len()
}

/// As many pipes meet at the drain as can, but none joins two numbers that are as far apart.
fn round_the_middle(network: &Network) -> Option<Network> {
    let (count, middle) = (network.count(), network.count() / 2);
    let star = Network::from(EdgeList::star(count));
    Some(star.renumbered(&Vec::from_iter((middle..count).chain(0..middle))))
}

fn rows() -> Vec<Row<Network, usize>> {
    let model = |mistake, solve: fn(&Network) -> usize| Row::model(mistake, solve);
    vec![
        model(EDGES_REVERSED, |it| it.list.links.len() - outward(it).links.len()).advice(
            "This counts the pipes that are right already. On your way out from the drain, which way does a wrong pipe run?",
        ),
        model(START_IGNORED, |it| it.list.leading_away_from(0).links.len()),
        model(EDGES_ONE_WAY, |it| reached(&it.list, it.start) - 1).advice(
            "The search stops at a pipe that points the other way. It has to cross every pipe to see those behind it.",
        ),
        model(EDGES_ONE_WAY, |it| it.count() - reached(&it.list.reversed(), it.start)).advice(
            "This counts the tanks that cannot reach the drain. One turned valve can free many of them, so look at the pipes behind it too.",
        ),
        model(ONLY_NEAREST, |it| it.list.graph()[it.start].len()),
        model(NUMBERS_TRUSTED, |it| it.list.filtered(&|pipe| pipe.from < pipe.to).links.len()),
        model(TOO_FEW_ROUNDS, in_one_pass).advice(
            "One pass down the list works only if the pipes are listed outwards from the drain. They may come in any order.",
        ),
        model(ZERO_AS_NONE, with_zero_for_no_parent).advice(
            "Tank 0 is skipped when it is next to the drain. It is a real tank, so it cannot also stand for \"came from nowhere\".",
        ),
        Row::symptom(KEYS_COLLIDE, |it: &Network, _| {
            it.count() > 100 && it.list == two_hubs(it.count())
        })
        .gone_on(round_the_middle)
        .stays_on(|it| Some(Network { start: 0, ..it.clone() }))
        .advice(PACKED_KEY_ADVICE),
        Row::slow(LINEAR_SCAN, |slow| slow.shape == "hub" && slow.measure == Measure::Steps),
        // Sweeps end at once where the list is in the order in which tanks are reached.
        Row::slow(REPEATED_SWEEPS, |slow| {
            slow.shape == "line" && (slow.is_quick_on)(&EdgeList::chain(slow.size).into())
        }),
    ]
}
