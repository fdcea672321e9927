pub fn call(grid: Vec<Vec<i32>>) -> i32 {
    let oranges_rotting: fn(Vec<Vec<i32>>) -> i32 = super::Solution::oranges_rotting;
    oranges_rotting(grid)
}
