//! Different points in the plane.

use std::collections::HashSet;

use kata_judge::prelude::*;
use kata_judge::reader::{Refusal, Source};
use kata_judge::shrink::cuts;

use crate::board::Alphabet;

/// `[x, y]`.
pub type Point = [i32; 2];

/// Choosing the edges to draw takes cubic time.
const MOST_DRAWN_WITH_EDGES: usize = 200;
const EXAMPLE: &str = "`points = [[0,0],[2,1]]`, or one `x y` to a line";

#[derive(Clone, Copy)]
pub struct Points {
    pub most: usize,
    /// No coordinate is further from 0.
    pub reach: i32,
}

pub fn manhattan([ax, ay]: Point, [bx, by]: Point) -> i64 {
    i64::from(ax.abs_diff(bx)) + i64::from(ay.abs_diff(by))
}

pub fn name([x, y]: Point) -> String {
    format!("({x},{y})")
}

/// `count` different points. `next` is asked again whenever it repeats one.
pub fn distinct(count: usize, next: &mut dyn FnMut() -> Point) -> Vec<Point> {
    let mut seen = HashSet::new();
    std::iter::repeat_with(next).filter(|&point| seen.insert(point)).take(count).collect()
}

/// Prim's algorithm, as the joins `(from, to)` in the order in which they are made. The lowest `offer` is taken.
pub fn spanning_tree(points: &[Point], offer: fn(Point, Point) -> i64) -> Vec<(usize, usize)> {
    let mut waiting: Vec<_> = (1..points.len()).map(|to| (i64::MAX, to, 0)).collect();
    let (mut joins, mut last) = (Vec::new(), 0);
    while !waiting.is_empty() {
        let mut least = 0;
        for at in 0..waiting.len() {
            let to = waiting[at].1;
            waiting[at] = waiting[at].min((offer(points[last], points[to]), to, last));
            least = if waiting[at] < waiting[least] { at } else { least };
        }
        let (_, to, from) = waiting.swap_remove(least);
        joins.push((from, to));
        last = to;
    }
    joins
}

/// The joins of a minimum spanning tree by Manhattan distance.
pub fn cheapest_tree(points: &[Point]) -> Vec<(usize, usize)> {
    spanning_tree(points, manhattan)
}

impl Points {
    /// `count` points in groups, each of which is a square of this `side` somewhere within `reach`.
    pub fn clustered(
        count: usize,
        groups: usize,
        side: i32,
        reach: i32,
        rng: &mut Rng,
    ) -> Vec<Point> {
        // With room to spare, so that a new point is soon found.
        let side = side.max(count.isqrt() as i32 + 1);
        let reach = reach.max((side + 1) / 2);
        let mut corner = || [(); 2].map(|()| rng.i32(-reach..=reach - side));
        let corners: Vec<_> = (0..groups).map(|_| corner()).collect();
        distinct(count, &mut || corners[rng.usize(..groups)].map(|at| at + rng.i32(0..=side)))
    }

    pub fn shapes(self) -> Vec<Shape<Vec<Point>>> {
        let Self { most, reach } = self;
        let shuffled = |mut points: Vec<Point>, rng: &mut Rng| {
            rng.shuffle(&mut points);
            points
        };
        let line = |size, _: &mut Rng| (0..size as i32).map(|at| [at, -at]).collect();
        let lattice = move |size: usize, _: &mut Rng| {
            let side = (size - 1).isqrt() as i32 + 1;
            let place = |at: i32| at * (2 * reach / (side - 1)) - reach;
            (0..size as i32).map(|at| [place(at % side), place(at / side)]).collect()
        };
        let corners = move |size, rng: &mut Rng| {
            distinct(size, &mut || {
                let sign = if rng.bool() { 1 } else { -1 };
                [(); 2].map(|()| sign * (reach - rng.i32(0..40)))
            })
        };
        vec![
            Shape::new(
                "line",
                "points in a line, listed from one end to the other",
                most / 4,
                line,
            ),
            Shape::new("lattice", "evenly spaced points that fill the plane", most / 4, lattice)
                .map(shuffled),
            Shape::new("corners", "two crowds in opposite corners of the plane", most / 2, corners),
            Shape::new("scatter", "points strewn over the whole plane", most, move |size, rng| {
                distinct(size, &mut || [(); 2].map(|()| rng.i32(-reach..=reach)))
            }),
        ]
    }
}

impl Kind for Points {
    type Input = Vec<Point>;

    fn unit(&self) -> &'static str {
        "point"
    }

    fn largest(&self) -> usize {
        self.most
    }

    /// The points are the rows of a board that is two wide.
    fn read(&self, source: &Source) -> Result<Vec<Point>, Refusal> {
        Source::forbid(source.from.or(source.to), "--from or --to")?;
        let legend = "whole numbers within the task's limits";
        let alphabet =
            Alphabet { letter: |_| None, numbers: Some(-self.reach..=self.reach), legend };
        let (board, fields) = alphabet.read(source.text, &["points"], EXAMPLE)?;
        fields.finish(EXAMPLE)?;
        if board.width != 2 {
            let found = words::count(board.width, "number");
            return Err(format!("a point has {found} here, and needs two, as in {EXAMPLE}").into());
        }
        Ok(board.cells.as_chunks().0.to_vec())
    }

    fn print(&self, points: &Vec<Point>) -> String {
        format!("points = {}", format!("{points:?}").replace(' ', ""))
    }

    fn encode(&self, points: &Vec<Point>) -> Vec<u8> {
        let rows: Vec<&[i32]> = points.iter().map(|point| &point[..]).collect();
        borsh::to_vec(&rows).expect("points fit in memory")
    }

    fn size(&self, points: &Vec<Point>) -> usize {
        points.len()
    }

    /// Every pair is an edge.
    fn work(&self, points: &Vec<Point>) -> usize {
        points.len() * (points.len() + 1) / 2
    }

    fn check_rules(&self, points: &Vec<Point>) -> Result<(), String> {
        let mut seen = HashSet::new();
        match points.iter().find(|&point| !seen.insert(point)) {
            Some(&point) => Err(format!("the point {} is there twice", name(point))),
            None => Ok(()),
        }
    }

    fn within_bounds(&self, points: &Vec<Point>) -> bool {
        !points.is_empty() && points.as_flattened().iter().all(|at| at.abs() <= self.reach)
    }

    /// Fewer points, then all nearer to 0, and then one coordinate nearer.
    fn smaller<'a>(&'a self, points: &'a Vec<Point>) -> Box<dyn Iterator<Item = Vec<Point>> + 'a> {
        let fewer =
            cuts(points.len()).map(|cut| [&points[..cut.start], &points[cut.end..]].concat());
        let halved = points.iter().map(|point| point.map(|at| at / 2)).collect();
        let nearer = (0..2 * points.len().min(10)).flat_map(move |index| {
            let at = points.as_flattened()[index];
            let rounded = [100_000, 1000, 10].map(|unit| at / unit * unit);
            [0, at / 2].into_iter().chain(rounded).map(move |nearer| {
                let mut points = points.clone();
                points.as_flattened_mut()[index] = nearer;
                points
            })
        });
        Box::new(fewer.chain([halved]).chain(nearer).filter(move |other| other != points))
    }

    /// The edges between all pairs would hide the picture. One is left out if a third point is
    /// nearer to both of its ends, since it is then in no cheapest tree.
    fn scene(&self, points: &Vec<Point>) -> Scene {
        let drawn = if points.len() <= MOST_DRAWN_WITH_EDGES { points.len() } else { 0 };
        let apart = |a: usize, b: usize| manhattan(points[a], points[b]);
        let pairs = (0..drawn).flat_map(|a| (a + 1..drawn).map(move |b| (a, b)));
        let pairs =
            pairs.filter(|&(a, b)| (0..drawn).all(|c| apart(a, c).max(apart(c, b)) >= apart(a, b)));
        let edge = |(a, b)| Edge(a as u32, b as u32, apart(a, b).try_into().ok());
        let labels = (0..points.len()).map(|index| index.to_string()).collect();
        let space = Space::Graph { labels, edges: pairs.map(edge).collect(), directed: false };
        Scene { space, starts: Vec::new(), goals: Vec::new() }
    }

    fn explored(&self, points: &Vec<Point>) -> usize {
        points.len()
    }

    /// Every list of up to three points around the origin.
    fn tiny(&self) -> Vec<Vec<Point>> {
        let places: Vec<_> =
            [0, 1, -2].into_iter().flat_map(|x| [0, 1, -2].map(|y| [x, y])).collect();
        let longer = |lists: &Vec<Vec<Point>>| {
            let extended = |list| places.iter().map(move |&place| [list, &[place][..]].concat());
            Some(lists.iter().map(Vec::as_slice).flat_map(extended).collect())
        };
        std::iter::successors(Some(vec![Vec::new()]), longer).skip(1).take(3).flatten().collect()
    }

    /// Close enough for ties, or far apart, in one crowd or several.
    fn random(&self, size: usize, rng: &mut Rng) -> Vec<Point> {
        let reach = [5, 20, 20, 1000, self.reach][rng.usize(..5)];
        let (groups, side) =
            if rng.bool() { (1, 2 * reach) } else { (rng.usize(2..=4), reach / 8) };
        let mut points = Self::clustered(size, groups, side, reach, rng);
        if rng.u8(..8) == 0 {
            points.sort_unstable();
        }
        points
    }

    fn random_sizes(&self) -> Vec<(usize, usize)> {
        vec![(6, 800), (12, 300), (40, 30), (100, 4)]
    }
}
