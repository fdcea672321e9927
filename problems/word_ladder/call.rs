pub fn call((begin_word, end_word, word_list): (String, String, Vec<String>)) -> i32 {
    let ladder_length: fn(String, String, Vec<String>) -> i32 = super::Solution::ladder_length;
    ladder_length(begin_word, end_word, word_list)
}
