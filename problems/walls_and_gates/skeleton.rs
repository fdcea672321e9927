pub struct Solution;

impl Solution {
    /// Changes each room to the fewest steps from it to a gate, if it has a way to one.
    ///
    /// `rooms[row][column]` is -1 for a wall, 0 for a gate and `i32::MAX` for a room. Steps go up,
    /// down, left and right. There are 1 to 250 rows and 1 to 250 columns. This is LeetCode 286.
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        todo!("fill in {} rows", rooms.len())
    }
}
