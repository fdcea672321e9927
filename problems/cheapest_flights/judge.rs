use kata_judge::prelude::*;
use kata_kinds::edge_list::{EdgeList, Link, levels};
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::searches::{Guard, Next, search};
use kata_kinds::edges::shapes::{bargains, crowded};
use kata_kinds::edges::{Argument, Direction, Edges, Network, check_by_proof, random};

kata_judge::mistakes! {
    ONE_FLIGHT_TOO_FEW "one-flight-too-few"
    "The answer is right for one stop fewer. A route with k stops has k + 1 flights."
    ONE_FLIGHT_TOO_MANY "one-flight-too-many"
    "The answer is right for one stop more. A route may have k + 1 flights, and no more."
    LIMIT_IGNORED "stop-limit-ignored"
    "The answer is the cheapest route of all, however many stops it has."
    READS_OWN_PRICES "round-reads-own-prices"
    "A price that was lowered in one round is built on in the same round, so a round can add several flights. Go on only from the prices as they were before it."
    ROUNDS_FORGOTTEN "earlier-rounds-forgotten"
    "Only routes with exactly k stops count. One with fewer is allowed too, so a price has to last from round to round."
    OFFER_OVERWRITTEN "cheaper-offer-overwritten"
    "Within a round, a later flight into a city replaces a cheaper one. Compare each offer with the best so far, and not with the price from before the round."
    MEMO_BY_CITY "memo-ignores-stops"
    "What was worked out for a city is used again when a different number of flights is left. The answer depends on both."
    DEARER_DROPPED "dearer-route-dropped"
    "A route into a city is dropped because a cheaper one is known. The dearer one may have made fewer stops, and be the only one that can go on."
}

const KIND: Edges = Edges {
    arguments: &[
        Argument::Count("n"),
        Argument::List("flights"),
        Argument::Start("src"),
        Argument::Goal("dst"),
        Argument::Limit("k"),
    ],
    direction: Direction::Forwards,
    weights: Some((1, 10_000)),
    nodes: (2, 100),
    most_links: |count| count * (count - 1) / 2,
    generate: random::reaching,
    ..Edges::UNDIRECTED
};

pub fn exercise() -> Exercise<Network, i32> {
    // With few rounds and about V² flights, a matrix is as good as lists.
    let about = "a network where each city has flights to all later ones, with few stops allowed";
    let dense = Shape::new("few_stops", about, 256, |size, rng| {
        Network { limit: 5, ..Network::across(bargains(size, 1)) }.scrambled(rng)
    });
    Exercise::new(KIND, solve)
        .examples(&[
            (
                "lesson",
                "n = 4, flights = [[0,1,1],[1,2,1],[2,3,1],[0,2,5]], src = 0, dst = 3, k = 1",
            ),
            (
                "stops_to_spare",
                "n = 4, flights = [[0,1,1],[1,2,1],[2,3,1],[0,2,5]], src = 0, dst = 3, k = 3",
            ),
            (
                "no_direct_flight",
                "n = 4, flights = [[0,1,1],[1,2,1],[2,3,1],[0,2,5]], src = 0, dst = 3, k = 0",
            ),
            ("against_the_flight", "n = 2, flights = [[0,1,7]], src = 1, dst = 0, k = 1"),
            ("no_flights", "n = 2, flights = [], src = 0, dst = 1, k = 0"),
        ])
        .checked_by(|it, answer, right| check_by_proof(answer, right, &|| proof(it)))
        .proof(|it, _| proof(it))
        .random_sizes(&[(7, 900), (14, 500), (24, 100)])
        .shapes(shapes())
        .target("O(k (V + E))")
        .accepts_polynomial([dense])
        .mistakes(misread_links(solve))
        .mistakes(rows())
}

fn price(network: &Network, most_flights: usize) -> i32 {
    let route = network.list.cheapest_within(network.start, network.goal, most_flights);
    route.map_or(-1, |(price, _)| price)
}

fn solve(network: &Network) -> i32 {
    price(network, network.limit + 1)
}

fn proof(network: &Network) -> Marks {
    let Network { list, start, goal, limit, .. } = network;
    let told = |route: &[usize]| {
        format!("{}, with {}", KIND.walk(network, route), words::count(route.len() - 2, "stop"))
    };
    let (caption, route) = match list.cheapest_within(*start, *goal, limit + 1) {
        Some((price, route)) => {
            (format!("the cheapest route within the limit is {}, for {price}", told(&route)), route)
        }
        None => match levels(&list.graph(), &[*start]).path_to(*goal) {
            route if route.len() > 1 => {
                (format!("even the most direct route is {}", told(&route)), route)
            }
            _ => {
                let [start, goal] = [start, goal].map(|&city| KIND.name(network, city));
                (format!("no route leads from {start} to {goal}"), Vec::new())
            }
        },
    };
    Marks { caption, ..Marks::path(route) }
}

/// No large input has many routes with equally many flights. The site accepts solutions that follow
/// them all, so that shows only in the cost.
fn shapes() -> Vec<Shape<Network>> {
    let dearest_chain = |size| EdgeList::chain(size).reweighted(&mut |_| 10_000);
    let at_random = |size, most, rng: &mut Rng| {
        let list = crowded(&EdgeList::chain(size), (KIND.most_links)(size).min(most), rng);
        Network::across(list.reweighted(&mut |_| rng.i32(1..=10_000)))
    };
    vec![
        Shape::new(
            "chain",
            "one chain of the dearest flights, with just enough stops",
            100,
            move |size, rng| {
                Network { limit: size - 2, ..Network::across(dearest_chain(size)) }.scrambled(rng)
            },
        ),
        Shape::new(
            "short",
            "one chain of the dearest flights, with one stop too few",
            100,
            move |size, _| Network { limit: size - 3, ..Network::across(dearest_chain(size)) },
        ),
        Shape::new(
            "jumps",
            "a cheap chain, and dearer flights from its start into it",
            100,
            |size, rng| {
                let jumps = EdgeList::star(size).reweighted(&mut |link| 3 * link.to as i32);
                let list = EdgeList::chain(size).joined(&jumps).simple();
                Network { limit: size * 3 / 4, ..Network::across(list) }.scrambled(rng)
            },
        ),
        Shape::new(
            "returns",
            "a chain with flights both ways, and none to the goal",
            100,
            |size, _| {
                Network::across(EdgeList {
                    node_count: size,
                    ..EdgeList::chain(size - 1).both_ways()
                })
            },
        ),
        Shape::new(
            "cut_off",
            "a random network with no flight to the goal",
            100,
            move |size, rng| {
                let network = at_random(size, size * 4, rng);
                network.with(network.list.filtered(&|link| link.to != size - 1)).scrambled(rng)
            },
        ),
        Shape::new(
            "dense",
            "a random network with as many flights as are allowed",
            100,
            move |size, rng| at_random(size, usize::MAX, rng).scrambled(rng),
        ),
    ]
}

type Prices = [Option<i32>];

/// Bellman-Ford, where `relax` is given the prices from before the round, those so far, and a flight.
fn in_rounds(
    network: &Network,
    keeps: bool,
    relax: fn(&Prices, &Prices, Link) -> Option<i32>,
) -> i32 {
    let mut prices = vec![None; network.count()];
    prices[network.start] = Some(0);
    for _ in 0..=network.limit {
        let before = prices.clone();
        if !keeps {
            prices.fill(None);
        }
        for &link in &network.list.links {
            prices[link.to] = relax(&before, &prices, link).or(prices[link.to]);
        }
    }
    prices[network.goal].unwrap_or(-1)
}

/// The price by `link`, from its start's price in `read`, if that beats its end's in `beaten`.
fn offer(read: &Prices, beaten: &Prices, link: Link) -> Option<i32> {
    Some(read[link.from]? + link.weight).filter(|&it| beaten[link.to].is_none_or(|best| it < best))
}

/// Takes a level at a time, but goes on from each city's latest price.
fn by_levels(network: &Network) -> i32 {
    let (mut prices, mut level) = (vec![None; network.count()], vec![network.start]);
    prices[network.start] = Some(0);
    for _ in 0..=network.limit {
        for from in std::mem::take(&mut level) {
            for &link in network.list.links.iter().filter(|link| link.from == from) {
                if let Some(price) = offer(&prices, &prices, link) {
                    prices[link.to] = Some(price);
                    level.extend((!level.contains(&link.to)).then_some(link.to));
                }
            }
        }
    }
    prices[network.goal].unwrap_or(-1)
}

/// A recursion that remembers one answer for each city.
fn by_memo(
    network: &Network,
    memo: &mut [Option<Option<i32>>],
    city: usize,
    left: usize,
) -> Option<i32> {
    if city == network.goal || left == 0 {
        return (city == network.goal).then_some(0);
    }
    let best = memo[city].unwrap_or_else(|| {
        let leaving = network.list.links.iter().filter(|link| link.from == city);
        leaving.filter_map(|it| Some(it.weight + by_memo(network, memo, it.to, left - 1)?)).min()
    });
    *memo[city].insert(best)
}

fn rows() -> Vec<Row<Network, i32>> {
    let model = |mistake, solve: fn(&Network) -> i32| Row::model(mistake, solve);
    let mut rows = vec![
        model(ONE_FLIGHT_TOO_FEW, |it| price(it, it.limit)),
        model(ONE_FLIGHT_TOO_MANY, |it| price(it, it.limit + 2)),
        model(LIMIT_IGNORED, |it| price(it, it.count())),
        model(READS_OWN_PRICES, |it| in_rounds(it, true, |_, now, link| offer(now, now, link))),
        model(READS_OWN_PRICES, by_levels),
        model(MEMO_BY_CITY, |it| by_memo(it, &mut vec![None; it.count()], it.start, it.limit + 1).unwrap_or(-1)),
        model(SETTLED_EARLY, |it| {
            (1..=it.limit + 1).map(|most| price(it, most)).find(|&price| price >= 0).unwrap_or(-1)
        }),
        model(NOT_NEAREST_FIRST, |it| {
            let popped = search(it, Next::Dearest, Guard::MarkOnPop, it.limit + 1).popped;
            popped.iter().find(|entry| entry.node == it.goal).map_or(-1, |entry| entry.cost)
        }),
        model(ROUNDS_FORGOTTEN, |it| in_rounds(it, false, offer)),
        model(OFFER_OVERWRITTEN, |it| in_rounds(it, true, |old, _, link| offer(old, old, link))),
        Row::fails_where(NUMBER_FOR_NONE, |it| solve(it) == -1).when(|_, ending| matches!(ending, Ending::Wrong(0 | 10_001..))).advice("It is right wherever there is a route. Where there is none, the task asks for -1, whatever stands for that in your table."),
        infinity_too_small(Network::across),
        Row::slow(ROUTE_NOT_PRUNED, |slow| slow.explosive).advice(
            "Every route is followed to its end. Of those that reach one city with the same number of flights, only one cheapest needs to go on.",
        ),
    ];
    let searches = [
        (DEARER_DROPPED, Next::Cheapest, Guard::Table),
        (DEARER_DROPPED, Next::Cheapest, Guard::MarkOnPop),
        (DEARER_DROPPED, Next::Cheapest, Guard::TableAndMark),
        (DEARER_DROPPED, Next::Newest, Guard::Table),
        (SETTLED_EARLY, Next::Cheapest, Guard::MarkOnPush),
        (SETTLED_EARLY, Next::Oldest, Guard::MarkOnPush),
        (SETTLED_EARLY, Next::Oldest, Guard::TableAndMark),
    ];
    rows.extend(searches.map(|(mistake, next, guard)| {
        Row::model(mistake, move |it: &Network| {
            search(it, next, guard, it.limit + 1).costs[it.goal].unwrap_or(-1)
        })
    }));
    // Where all fares are alike the cheapest route has the fewest stops, so none is dropped wrongly.
    let same_fares = |it: &Network| it.changed_to(it.list.reweighted(&mut |_| 1));
    let dropped = Row::trigger(DEARER_DROPPED, same_fares)
        .when(|it, ending| matches!(ending, Ending::Wrong(price) if *price < 0 || (0..*price).contains(&solve(it))))
        .gone_on(|it| Some(Network { limit: it.count() - 1, ..it.clone() }));
    let gives = |links: &'static [(usize, usize, i32)], wrong| {
        move |_: &Network, _: &Ending<i32>, solution: &Solution<Network, i32>| {
            let network = Network::across(EdgeList::new(4, links.iter().copied()));
            matches!(solution.on(&network), Ending::Wrong(price) if price == wrong)
        }
    };
    rows.extend([
        dropped.rare(),
        Row::symptom(NOT_ACCUMULATED, |it, price| (0..solve(it)).contains(price))
            .provided(gives(&[(0, 1, 2), (1, 3, 7)], 7))
            .advice("On a chain the answer is the last flight's fare. A route costs the price so far plus the fare."),
        // Two routes with equally many stops, of which the dearer is found first.
        Row::symptom(SETTLED_EARLY, |it, &price| solve(it) > 0 && price > solve(it))
            .provided(gives(&[(0, 1, 1), (0, 2, 2), (1, 3, 9), (2, 3, 1)], 10)),
    ]);
    rows
}
