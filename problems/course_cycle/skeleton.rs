pub struct Solution;

impl Solution {
    /// Returns whether all of the courses `0..num_courses` can be taken.
    ///
    /// Each `[a, b]` in `prerequisites` says that `b` must come before `a`, and the two may be the
    /// same course. This is LeetCode 207.
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        todo!("take {num_courses} courses under {prerequisites:?}")
    }
}
