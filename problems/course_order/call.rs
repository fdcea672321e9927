pub fn call((num_courses, prerequisites): (i32, Vec<Vec<i32>>)) -> Vec<i32> {
    let find_order: fn(i32, Vec<Vec<i32>>) -> Vec<i32> = super::Solution::find_order;
    find_order(num_courses, prerequisites)
}
