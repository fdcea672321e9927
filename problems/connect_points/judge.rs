use std::collections::{BinaryHeap, HashSet};
use std::mem::take;

use kata_judge::prelude::*;
use kata_kinds::mistakes::{INFINITY_TOO_SMALL, NOT_NEAREST_FIRST};
use kata_kinds::points::{Point, Points, cheapest_tree, manhattan, spanning_tree};
use kata_kinds::union_find::{Style, UnionFind};

kata_judge::mistakes! {
    WRONG_DISTANCE "wrong-distance"
    "The cost of a single join is wrong. It is the difference in x plus the difference in y, and each drops its sign before they are added."
    STRAIGHT_LINE_ORDER "straight-line-order"
    "Edges are paid for by Manhattan distance, but chosen by the straight line. The two do not put edges in the same order."
    JOINED_TO_FIRST "joined-to-the-first"
    "Every point pays its distance from the first. That happens if an offer is the whole route, as in Dijkstra's algorithm, if a waiting point never takes a cheaper one, or if the edges are never sorted."
    CHAIN_FOR_TREE "chain-for-tree"
    "Each point is joined to the one that came just before it. Its cheapest edge may lead to any point in the tree, so older offers have to be kept."
    SORTED_NEIGHBOURS "neighbours-in-order-only"
    "Only points that are next to each other in a list are joined. In the plane, no order keeps all near points together."
    JOIN_MISSING "join-missing"
    "The last join is never paid for. It takes n - 1 edges to join n points, and n rounds if the first point has one of its own."
    CYCLE_CLOSED "cycle-closed"
    "The cheapest edges are taken even where they close a cycle, which leaves some points apart. An edge helps only if its ends are not yet joined."
    POINTS_FOR_GROUPS "points-for-groups"
    "An edge is skipped because each end has some edge already. They may be in different groups, and then it is needed."
    JOINED_TWICE "joined-twice"
    "A point is paid for again after it has joined the tree. Its older offers are still in the heap, so skip them as they come out."
    TIES_LOST "equal-edges-lost"
    "It fails only where edges cost the same. A set or a map that is keyed by the cost alone keeps just one of them."
    NEAREST_ONLY "nearest-only"
    "It goes wrong only where crowds of points lie far apart. The edge between two crowds is not among the nearest of either of its ends."
}

const POINTS: Points = Points { most: 1000, reach: 1_000_000 };

type Joins = Vec<(usize, usize)>;

pub fn exercise() -> Exercise<Vec<Point>, i32> {
    Exercise::new(POINTS, |points| least_cost(points))
        .examples(&[
            ("lesson", "points = [[0,0],[2,1],[3,1],[5,3]]"),
            ("negative_coordinates", "points = [[-2,5],[1,-1]]"),
            ("one_point", "points = [[7,7]]"),
            ("a_star_and_not_a_chain", "points = [[2,0],[0,0],[-2,0],[0,2]]"),
            ("two_far_pairs", "points = [[0,0],[20,0],[0,1],[20,2]]"),
            ("opposite_corners", "points = [[-1000000,-1000000],[1000000,1000000]]"),
        ])
        .rule(|points| match points.len() {
            ..=10_000 => Ok(()),
            _ => Err("there are over 10,000 points, and every pair of them is an edge".into()),
        })
        .proof(|points, &total| proof(points, total))
        .target("O(n²), or O(n² log n)")
        .shapes(POINTS.shapes())
        .accepts_polynomial([POINTS.shapes().pop().expect("there are shapes")])
        .mistakes(rows())
}

/// Past the bounds, a total may wrap as it would on the site.
fn cost(points: &[Point], joins: Joins) -> i32 {
    joins.into_iter().map(|(a, b)| manhattan(points[a], points[b])).sum::<i64>() as i32
}

/// A cheapest tree, drawn as a walk that goes down each of its edges and comes back.
fn proof(points: &[Point], total: i32) -> Marks {
    let joins = cheapest_tree(points);
    if total != least_cost(points) {
        return Marks::default();
    }
    let mut walk = vec![0];
    for &(from, to) in &joins {
        let at = walk.iter().position(|&point| point == from).unwrap_or(0);
        walk.splice(at..at, [from, to]);
    }
    let join = |index: usize| {
        let (a, b) = joins[index];
        format!("{a}–{b} for {}", manhattan(points[a], points[b]))
    };
    let caption = match joins.len() {
        0 => "nothing to join".into(),
        count => format!("a cheapest tree: {}", words::abridged(count, ", ", &join)),
    };
    Marks { caption, ..Marks::path(walk) }
}

fn least_cost(points: &[Point]) -> i32 {
    cost(points, cheapest_tree(points))
}

fn untied() -> impl Iterator<Item = Vec<Point>> {
    (0..4).map(|seed| {
        Points::clustered(12, 1 + seed % 3, 9000, 20_000, &mut Rng::with_seed(seed as u64))
    })
}

/// A model for a mistake whose answer can depend on the order of equal edges. It has to give the
/// solution's answer only where no two are equal, and otherwise to err to the same side.
fn model(
    mistake: Mistake,
    total: impl Fn(&[Point]) -> i32 + Copy + Send + Sync + 'static,
) -> Row<Vec<Point>, i32> {
    Row::symptom(mistake, move |points: &Vec<Point>, &given: &i32| {
        let side = given.cmp(&least_cost(points));
        points.len() <= 200 && untied().any(|it| total(&it).cmp(&least_cost(&it)) == side)
    })
    .provided(move |_, _, solution| {
        untied().all(|it| matches!(solution.on(&it), Ending::Right(given) | Ending::Wrong(given) if given == total(&it)))
    })
}

fn squared(a: Point, b: Point) -> i64 {
    i64::from(a[0] - b[0]).pow(2) + i64::from(a[1] - b[1]).pow(2)
}

fn cheapest_first(points: &[Point]) -> Joins {
    let mut pairs: Joins = (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    pairs.sort_by_key(|&(a, b)| manhattan(points[a], points[b]));
    pairs
}

/// A chain through the points, once `arrange` has chosen each from those that are left.
fn chain(points: &[Point], arrange: fn(&[Point], &mut [Point])) -> i32 {
    let mut points = points.to_vec();
    for at in 0..points.len() {
        let (chosen, left) = points.split_at_mut(at);
        arrange(chosen, left);
    }
    cost(&points, (1..points.len()).map(|at| (at - 1, at)).collect())
}

/// Prim's algorithm on a heap that skips no offer. It goes on until `progress`, of the offers paid
/// and the points joined, is the number of points.
fn paying_every_offer(points: &[Point], progress: fn(usize, usize) -> usize) -> i32 {
    let (mut heap, mut tree, mut paid) = (BinaryHeap::from([(0, 0)]), HashSet::new(), Vec::new());
    while progress(paid.len(), tree.len()) < points.len()
        && let Some((offer, from)) = heap.pop()
    {
        tree.insert(from);
        paid.push(-offer as i32);
        let outside = (0..points.len()).filter(|to| !tree.contains(to));
        heap.extend(outside.map(|to| (-manhattan(points[from], points[to]), to)));
    }
    paid.iter().sum()
}

fn rows() -> Vec<Row<Vec<Point>, i32>> {
    let mut rows = vec![
        // Two points leave nothing to choose. No join, or the same one twice, is another mistake.
        Row::symptom(WRONG_DISTANCE, |_, _| true).provided(|_, _, it| {
            [[40, 700], [40, -700], [-40, 700], [-40, -700]].into_iter().any(|other| {
                matches!(it.on(&vec![[1, 2], other]), Ending::Wrong(given @ -999_999..999_999)
                    if i64::from(given) % manhattan([1, 2], other) != 0)
            })
        }),
        model(NOT_NEAREST_FIRST, |points| {
            cost(points, spanning_tree(points, |a, b| -manhattan(a, b)))
        }),
        model(NOT_NEAREST_FIRST, |points| {
            let nearest = |to| (0..to).map(|from| cost(points, vec![(from, to)])).min();
            (1..points.len()).filter_map(nearest).sum()
        }),
        model(JOINED_TWICE, |points| paying_every_offer(points, |_, joined| joined)),
        model(JOINED_TWICE, |points| paying_every_offer(points, |paid, _| paid)),
        model(STRAIGHT_LINE_ORDER, |points| cost(points, spanning_tree(points, squared))),
        model(JOINED_TO_FIRST, |points| {
            cost(points, (1..points.len()).map(|to| (0, to)).collect())
        }),
        model(SORTED_NEIGHBOURS, |points| chain(points, |_, _| {})),
        model(SORTED_NEIGHBOURS, |points| chain(points, |_, left| left.sort())),
        model(CHAIN_FOR_TREE, |points| {
            chain(points, |chosen, left| {
                left.sort_by_key(|&it| chosen.last().map(|&last| manhattan(last, it)))
            })
        }),
        model(JOIN_MISSING, |points| {
            let dearest =
                cheapest_tree(points).into_iter().map(|join| cost(points, vec![join])).max();
            least_cost(points) - dearest.unwrap_or(0)
        }),
        model(JOIN_MISSING, |points| {
            cost(points, cheapest_tree(points)[..points.len() - 2].into())
        }),
        model(CYCLE_CLOSED, |points| {
            cost(points, cheapest_first(points)[..points.len() - 1].into())
        }),
        model(POINTS_FOR_GROUPS, |points| {
            let (mut is_new, mut joins) = (vec![true; points.len()], cheapest_first(points));
            joins.retain(|&(a, b)| take(&mut is_new[a]) | take(&mut is_new[b]));
            cost(points, joins)
        }),
        Row::ending(INFINITY_TOO_SMALL, |points: &Vec<Point>, _| least_cost(points) >= 1000)
            .gone_on(|points| Some((0..points.len() as i32).map(|at| [at % 31, at / 31]).collect()))
            .stays_on(|_| Some(vec![[-POINTS.reach; 2], [POINTS.reach; 2]])),
        Row::symptom(TIES_LOST, |_, _| true)
            .provided(|_, _, it| untied().all(|points| it.passes(&points)))
            .stays_on(|_| Some(vec![[0, 0], [1, 0], [2, 0]])),
        Row::symptom(NEAREST_ONLY, |points: &Vec<Point>, &given| given < least_cost(points))
            .gone_on(|points| {
                Some((0..points.len().max(200) as i32).map(|at| [at * 7, at % 2]).collect())
            })
            .stays_on(|_| Some((0..200).map(|at| [at / 2 + at % 2 * 1000, 0]).collect())),
    ];
    // Kruskal's algorithm may list a pair either way round, and may stop at n - 1 edges.
    for (mistake, style) in Style::flawed() {
        rows.extend([0, 1, 2, 3].map(|way| {
            model(mistake, move |points| {
                let (mut groups, mut joins) =
                    (UnionFind::styled(points.len(), style), cheapest_first(points));
                joins.retain(
                    |&(a, b)| if way < 2 { groups.union(a, b) } else { groups.union(b, a) },
                );
                joins.truncate(if way % 2 == 0 { points.len() - 1 } else { usize::MAX });
                cost(points, joins)
            })
        }));
    }
    rows
}
