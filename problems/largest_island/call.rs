pub fn call(grid: Vec<Vec<i32>>) -> i32 {
    let max_area_of_island: fn(Vec<Vec<i32>>) -> i32 = super::Solution::max_area_of_island;
    max_area_of_island(grid)
}
