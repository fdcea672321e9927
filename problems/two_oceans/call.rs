pub fn call(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let pacific_atlantic: fn(Vec<Vec<i32>>) -> Vec<Vec<i32>> = super::Solution::pacific_atlantic;
    pacific_atlantic(heights)
}
