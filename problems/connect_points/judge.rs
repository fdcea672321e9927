use kata_judge::prelude::*;
use kata_kinds::mistakes::{INFINITY_TOO_SMALL, NOT_NEAREST_FIRST};
use kata_kinds::points::{Point, Points, cheapest_tree, manhattan, spanning_tree};

kata_judge::mistakes! {
    WRONG_DISTANCE "wrong-distance"
    "The tree is a cheapest one, but by another distance. A join costs the difference in x plus the difference in y, and each drops its sign before they are added."
    STRAIGHT_LINE_ORDER "straight-line-order"
    "Edges are paid for by Manhattan distance, but chosen by the straight line. The two do not put edges in the same order."
    JOINED_TO_FIRST "joined-to-the-first"
    "Every point pays its distance from the first. That happens if an offer is the whole route, as in Dijkstra's algorithm, or if a waiting point never takes a cheaper one."
    CHAIN_FOR_TREE "chain-for-tree"
    "Each point is joined to the one that came just before it. Its cheapest edge may lead to any point in the tree, so older offers have to be kept."
    SORTED_NEIGHBOURS "neighbours-in-order-only"
    "Only points that are next to each other in a list are joined. In the plane, no order keeps all near points together."
    CYCLE_CLOSED "cycle-closed"
    "The cheapest edges are taken even where they close a cycle, which leaves some points apart. An edge helps only if its ends are not yet joined."
    POINTS_FOR_GROUPS "points-for-groups"
    "An edge is skipped because each end has some edge already. They may be in different groups, and then it is needed."
    NEAREST_ONLY "nearest-only"
    "It goes wrong only where crowds of points lie far apart. The edge between two crowds is not among the nearest of either of its ends."
}

const POINTS: Points = Points { most: 1000, reach: 1_000_000 };

type Joins = Vec<(usize, usize)>;

pub fn exercise() -> Exercise<Vec<Point>, i32> {
    Exercise::new(POINTS, |points| cost(points, cheapest_tree(points)))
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
        .proof(proof)
        .target("O(n²), or O(n² log n)")
        .shapes(POINTS.shapes())
        .accepts_polynomial([POINTS.shapes().pop().expect("there are shapes").sized(320)])
        .mistakes(rows())
}

/// Past the bounds, a total may wrap as it would on the site.
fn cost(points: &[Point], joins: Joins) -> i32 {
    joins.into_iter().map(|(a, b)| manhattan(points[a], points[b])).sum::<i64>() as i32
}

/// A cheapest tree, drawn as a walk that goes down each of its edges and comes back.
fn proof(points: &Vec<Point>, &total: &i32) -> Marks {
    let joins = cheapest_tree(points);
    if total != cost(points, joins.clone()) {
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

fn rows() -> Vec<Row<Vec<Point>, i32>> {
    // A model is too costly to try on a large input, and no mistake needs one to show.
    let model = |mistake, total: fn(&[Point]) -> i32| {
        Row::model(
            mistake,
            move |points: &Vec<Point>| if points.len() <= 200 { total(points) } else { 0 },
        )
    };
    let offering = |mistake, offer: fn(Point, Point) -> i64| {
        Row::model(mistake, move |points: &Vec<Point>| {
            let joins = spanning_tree(points, offer).into_iter();
            joins.map(|(from, to)| offer(points[from], points[to]).abs()).sum::<i64>() as i32
        })
    };
    fn apart(a: Point, b: Point) -> [i64; 2] {
        [i64::from(a[0] - b[0]), i64::from(a[1] - b[1])]
    }
    fn cheapest_first(points: &[Point]) -> Joins {
        let mut pairs: Joins =
            (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        pairs.sort_by_key(|&(a, b)| manhattan(points[a], points[b]));
        pairs
    }
    fn in_order(points: &[Point]) -> i32 {
        cost(points, (1..points.len()).map(|at| (at - 1, at)).collect())
    }
    // Equal edges can be taken in any order, so these are held only to the direction of the error.
    let misses = |mistake, total: fn(&[Point]) -> i32, telling: &'static [Point]| {
        Row::symptom(mistake, move |points: &Vec<Point>, &given: &i32| {
            let right = cost(points, cheapest_tree(points));
            points.len() <= 200 && (given < right) == (total(telling) < cost(telling, cheapest_tree(telling)))
        })
        .provided(move |_, _, it| matches!(it.on(&telling.into()), Ending::Wrong(given) if given == total(telling)))
    };
    // No two of its edges cost the same, and each mistake gives it a total of its own.
    const TELLING: &[Point] = &[
        [0, 0],
        [0, 400],
        [300, 210],
        [1, 13],
        [-20, 35],
        [1000, -707],
        [1050, -701],
        [-90, 470],
        [7, -150],
    ];
    vec![
        offering(WRONG_DISTANCE, |a, b| apart(a, b).iter().sum::<i64>().abs()),
        offering(WRONG_DISTANCE, |a, b| apart(a, b).iter().map(|it| it * it).sum()),
        offering(WRONG_DISTANCE, |a, b| apart(a, b).iter().map(|it| it * it).sum::<i64>().isqrt()),
        offering(WRONG_DISTANCE, |a, b| apart(a, b)[0].abs().max(apart(a, b)[1].abs())),
        offering(WRONG_DISTANCE, |a, b| 2 * apart(a, b)[0].abs()),
        offering(NOT_NEAREST_FIRST, |a, b| -manhattan(a, b)),
        model(JOINED_TO_FIRST, |points| {
            cost(points, (1..points.len()).map(|to| (0, to)).collect())
        }),
        model(SORTED_NEIGHBOURS, in_order),
        model(SORTED_NEIGHBOURS, |points| {
            let mut sorted = points.to_vec();
            sorted.sort_unstable();
            in_order(&sorted)
        }),
        model(CYCLE_CLOSED, |points| {
            cost(points, cheapest_first(points)[..points.len() - 1].into())
        }),
        misses(
            STRAIGHT_LINE_ORDER,
            |points| {
                cost(
                    points,
                    spanning_tree(points, |a, b| apart(a, b).iter().map(|it| it * it).sum()),
                )
            },
            TELLING,
        ),
        misses(
            CHAIN_FOR_TREE,
            |points| {
                let mut chain = points.to_vec();
                for at in 1..chain.len() {
                    let last = chain[at - 1];
                    chain[at..].sort_by_key(|&point| manhattan(last, point));
                }
                in_order(&chain)
            },
            TELLING,
        ),
        misses(
            POINTS_FOR_GROUPS,
            |points| {
                let (mut has_edge, mut joins) = (vec![false; points.len()], cheapest_first(points));
                joins.retain(|&(a, b)| {
                    !(std::mem::replace(&mut has_edge[a], true)
                        & std::mem::replace(&mut has_edge[b], true))
                });
                cost(points, joins)
            },
            TELLING,
        ),
        // Two points are enough for a small infinity, and too few for any other mistake here.
        Row::ending(INFINITY_TOO_SMALL, |points: &Vec<Point>, _| {
            cheapest_tree(points).iter().any(|&(a, b)| manhattan(points[a], points[b]) >= 1000)
        })
        .gone_on(|_| Some(TELLING.iter().map(|point| point.map(|at| at / 5)).collect()))
        .stays_on(|_| Some(vec![[-POINTS.reach; 2], [POINTS.reach; 2]])),
        Row::symptom(NEAREST_ONLY, |points: &Vec<Point>, &given| {
            points.len() > 4 && given < cost(points, cheapest_tree(points))
        })
        .provided(|points, _, it| {
            it.passes(&(0..points.len() as i32).map(|at| [at * 7, at % 2]).collect())
        })
        .stays_on(|points| Some(points.iter().rev().copied().collect()))
        .stays_on(|_| Some((0..200).map(|at| [at / 2 + at % 2 * 1000, 0]).collect())),
    ]
}
