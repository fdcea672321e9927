use kata_judge::prelude::*;
use kata_kinds::edge_list::{EdgeList, levels};
use kata_kinds::edges::mistakes::*;
use kata_kinds::edges::shapes::bush;
use kata_kinds::edges::{Argument, Edges, Network};

kata_judge::mistakes! {
    ONE_SITE_ONLY "one-site-only"
    "Where two villages are equally good, only one is returned. The task wants them all."
    PEELED_TOO_FAR "peeled-too-far"
    "Where two villages are equally good, none is returned. Each of the last two is the other's dead end, so stop before they go."
    PEELED_TOO_LITTLE "peeled-too-little"
    "These are the dead ends of an earlier round, so the rounds stop too soon. Go on while more than two villages are left in all, however few of them are dead ends."
    BUSIEST_CHOSEN "busiest-village-chosen"
    "These are the villages with the most roads. Such a village can still be far from one end of the valley."
    TOTAL_MINIMISED "total-distance-minimised"
    "These villages have the least sum of distances. Only the longest delivery counts."
    ALL_FOR_EACH "whole-valley-per-village"
    "The work for each village covers the whole valley, such as a search from it or a pass over all the roads. Most villages can be ruled out without that."
    FAR_END_ASSUMED "far-end-assumed"
    "This is the middle of the longest route from village 0. That village need not be an end of the longest route of all."
}

const KIND: Edges = Edges {
    arguments: &[Argument::Count("villages"), Argument::List("roads")],
    noun: "village",
    ..Edges::LARGE_TREE
};

pub fn exercise() -> Exercise<Network, Vec<usize>> {
    Exercise::new(KIND, |it| middle(&it.list.longest_path()))
        .examples(&[
            ("task", "villages = 6, roads = [(0,1),(1,2),(1,3),(3,4),(3,5)]"),
            ("three_villages", "villages = 3, roads = [(0,1),(1,2)]"),
            ("five_villages", "villages = 5, roads = [(0,1),(0,2),(1,3),(2,4)]"),
        ])
        .checked_by(|it, sites, right| check(it, sites, right))
        .proof(|it, _| {
            let route = it.list.longest_path();
            Marks {
                caption: format!("a longest route: {}", KIND.walk(it, &route)),
                ..Marks::path(route)
            }
        })
        .shapes([
            KIND.scrambled_shape("branches", "villages that are joined at random", 4096, bush),
            KIND.shape(
                "hub",
                "the last village has a road to each of the others",
                66_000,
                |size, rng| EdgeList::star(size).numbered_backwards().flipped(rng),
            ),
            KIND.scrambled_shape(
                "broom",
                "a line of villages, with many more round one end",
                4096,
                |size, _| {
                    EdgeList::chain(size / 2)
                        .joined(&EdgeList::star(size).filtered(&|road| road.to >= size / 2))
                },
            ),
            KIND.shape("line", "one line of villages", 100_000, |size, _| EdgeList::chain(size)),
            KIND.scrambled_shape(
                "winding",
                "a long valley with short side roads",
                4096,
                |size, rng| {
                    EdgeList::new(
                        size,
                        (1..size).map(|to| (rng.usize(to.saturating_sub(4)..to), to)),
                    )
                },
            ),
        ])
        .target("O(n)")
        .mistakes(rows())
}

fn sorted(sites: &[usize]) -> Vec<usize> {
    let mut sites = sites.to_vec();
    sites.sort_unstable();
    sites
}

fn middle(route: &[usize]) -> Vec<usize> {
    sorted(&route[(route.len() - 1) / 2..=route.len() / 2])
}

fn distances(network: &Network, village: usize) -> Vec<u32> {
    levels(&network.list.both_ways().graph(), &[village]).distance
}

fn check(network: &Network, sites: &[usize], right: &[usize]) -> Result<(), Flaw> {
    if sorted(sites) == right {
        return Ok(());
    }
    let longest = |site| {
        words::count(distances(network, site).into_iter().max().unwrap_or(0) as usize, "road")
    };
    let (best, least) = (right[0], longest(right[0]));
    let wrong = sites.iter().find(|site| !right.contains(site));
    Err(match (wrong, right.iter().find(|site| !sites.contains(site))) {
        (Some(site), _) if *site >= network.count() => {
            format!("There is no village {site}.").into()
        }
        (Some(&site), _) => Flaw::at(
            [site],
            format!(
                "From village {site} the longest delivery is {}, but from village {best} it is {least}.",
                longest(site)
            ),
        ),
        (None, Some(&site)) => Flaw::at(
            [site],
            format!(
                "It leaves out village {site}, whose longest delivery of {least} is the least."
            ),
        ),
        (None, None) => "It lists a village twice.".into(),
    })
}

/// The villages for which `cost` is least.
fn least_by(network: &Network, cost: &dyn Fn(usize) -> i64) -> Vec<usize> {
    let costs: Vec<_> = (0..network.count()).map(cost).collect();
    let least = costs.iter().min();
    (0..costs.len()).filter(|&village| Some(&costs[village]) == least).collect()
}

/// Whether `sites` are the dead ends that are left after some rounds of removing dead ends.
fn are_dead_ends_of_a_round(network: &Network, sites: &[usize]) -> bool {
    let rounds = std::iter::successors(Some(network.list.both_ways()), |list| {
        let roads = list.in_degrees();
        Some(list.filtered(&|road| roads[road.from] > 1 && roads[road.to] > 1))
    });
    rounds.take(network.count()).any(|list| {
        let roads = list.in_degrees();
        (0..roads.len()).filter(|&village| roads[village] == 1).eq(sorted(sites))
    })
}

fn rows() -> Vec<Row<Network, Vec<usize>>> {
    // The order of an answer is free, so these cannot be plain models.
    let model = |mistake, solve: fn(&Network) -> Vec<usize>| {
        Row::fails_where(mistake, move |it: &Network| solve(it) != middle(&it.list.longest_path()))
            .when(move |it, ending: &Ending<Vec<usize>>| matches!(ending, Ending::Wrong(sites) if sorted(sites) == solve(it)))
    };
    let is_one_of_two = |it: &Network, sites: &Vec<usize>| matches!(sites[..], [site] if middle(&it.list.longest_path()).contains(&site));
    let is_beside_the_best = |it: &Network, sites: &Vec<usize>| {
        let best = middle(&it.list.longest_path());
        sites.len() == 2 && best.iter().any(|site| sites.contains(site))
    };
    vec![
        Row::fails_where(LONE_NODE, |it: &Network| it.count() == 1)
            .advice("It fails only on a single village. That has no road, and is still the best site."),
        model(PEELED_TOO_FAR, |it| {
            Some(middle(&it.list.longest_path())).filter(|sites| sites.len() == 1).unwrap_or_default()
        }),
        Row::symptom(ONE_SITE_ONLY, is_one_of_two),
        model(BUSIEST_CHOSEN, |it| {
            let roads = it.list.both_ways().in_degrees();
            least_by(it, &|village| -(roads[village] as i64))
        }),
        model(TOTAL_MINIMISED, |it| least_by(it, &|village| distances(it, village).into_iter().map(i64::from).sum())),
        Row::symptom(FAR_END_ASSUMED, |it: &Network, sites: &Vec<usize>| {
            let from_first = levels(&it.list.both_ways().graph(), &[0]);
            let farthest = from_first.distance.iter().max();
            let mut ends = (0..it.count()).filter(|&end| Some(&from_first.distance[end]) == farthest);
            ends.any(|end| middle(&from_first.path_to(end)) == sorted(sites))
        }),
        Row::symptom(PEELED_TOO_LITTLE, |it: &Network, sites: &Vec<usize>| {
            it.count() <= 100 && !sites.is_empty() && are_dead_ends_of_a_round(it, sites)
        }),
        Row::symptom(LEVELS_RUN_TOGETHER, is_beside_the_best).stays_on(|_| Some(EdgeList::star(4).into())).advice(
            "It stops with two villages left, even where one of them is a dead end of the round in hand. Remove a whole round before you count what is left.",
        ),
        Row::slow(ALL_FOR_EACH, |slow| slow.shape == "branches" && !slow.explosive),
        Row::slow(LINEAR_SCAN, |slow| slow.shape == "hub" && slow.measure == Measure::Steps),
        Row::slow(REPEATED_SWEEPS, |slow| slow.shape == "broom" && slow.measure == Measure::Steps),
    ]
}
