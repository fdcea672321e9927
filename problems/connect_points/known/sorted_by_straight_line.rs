// expect: wrong straight-line-order
//! Pays the Manhattan distance, but orders the edges as the crow flies.

pub struct Solution;

struct Edge {
    ends: (usize, usize),
    dx: i64,
    dy: i64,
}

impl Edge {
    fn length(&self) -> i64 {
        self.dx * self.dx + self.dy * self.dy
    }

    fn cost(&self) -> i64 {
        self.dx.abs() + self.dy.abs()
    }
}

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut edges = Vec::new();
        for (i, p) in points.iter().enumerate() {
            for (j, q) in points.iter().enumerate().skip(i + 1) {
                edges.push(Edge {
                    ends: (i, j),
                    dx: (p[0] - q[0]).into(),
                    dy: (p[1] - q[1]).into(),
                });
            }
        }
        edges.sort_by_key(Edge::length);
        let mut colour: Vec<usize> = (0..points.len()).collect();
        let mut total = 0;
        for edge in &edges {
            let (from, to) = (colour[edge.ends.0], colour[edge.ends.1]);
            if from != to {
                colour.iter_mut().filter(|c| **c == from).for_each(|c| *c = to);
                total += edge.cost();
            }
        }
        total as i32
    }
}
