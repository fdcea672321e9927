pub fn call(words: Vec<String>) -> String {
    let alien_order: fn(Vec<String>) -> String = super::Solution::alien_order;
    alien_order(words)
}
