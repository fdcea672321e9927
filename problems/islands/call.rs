pub fn call(rows: Vec<Vec<u8>>) -> i32 {
    let num_islands: fn(Vec<Vec<char>>) -> i32 = super::Solution::num_islands;
    num_islands(rows.into_iter().map(|row| row.into_iter().map(char::from).collect()).collect())
}
