pub fn call(points: Vec<Vec<i32>>) -> i32 {
    let min_cost_connect_points: fn(Vec<Vec<i32>>) -> i32 =
        super::Solution::min_cost_connect_points;
    min_cost_connect_points(points)
}
