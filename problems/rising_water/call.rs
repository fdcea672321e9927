pub fn call(grid: Vec<Vec<i32>>) -> i32 {
    let swim_in_water: fn(Vec<Vec<i32>>) -> i32 = super::Solution::swim_in_water;
    swim_in_water(grid)
}
