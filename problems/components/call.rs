pub fn call((n, edges): (i32, Vec<Vec<i32>>)) -> i32 {
    let count_components: fn(i32, Vec<Vec<i32>>) -> i32 = super::Solution::count_components;
    count_components(n, edges)
}
