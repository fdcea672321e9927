pub struct Solution;

impl Solution {
    /// Returns the least price of a route from `src` to `dst` with at most `k` stops on the way,
    /// or -1 if there is none.
    ///
    /// The cities are `0..n`. Each `[from, to, price]` in `flights` is one-way. This is LeetCode 787.
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        todo!("fly from {src} to {dst} with up to {k} stops, among {n} cities with {flights:?}")
    }
}
