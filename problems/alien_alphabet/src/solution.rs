pub struct Solution;

impl Solution {
    /// Returns the letters that `words` use, each once, in any order under which the list is
    /// sorted, or an empty string if there is no such order.
    ///
    /// There are 1 to 100 words of 1 to 100 small letters. This is LeetCode 269.
    pub fn alien_order(words: Vec<String>) -> String {
        todo!("find an alphabet that sorts {words:?}")
    }
}
