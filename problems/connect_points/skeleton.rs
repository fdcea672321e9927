pub struct Solution;

impl Solution {
    /// Returns the least total cost of joins that leave a route between every two points.
    ///
    /// There are 1 to 1,000 different points, each `[x, y]`. Joining two costs
    /// `|x1 - x2| + |y1 - y2|`. This `impl` block pastes to and from LeetCode 1584.
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        todo!("join {points:?} as cheaply as possible")
    }
}
