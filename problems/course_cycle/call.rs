pub fn call((num_courses, prerequisites): (i32, Vec<Vec<i32>>)) -> bool {
    let can_finish: fn(i32, Vec<Vec<i32>>) -> bool = super::Solution::can_finish;
    can_finish(num_courses, prerequisites)
}
