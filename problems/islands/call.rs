pub fn call(rows: Vec<Vec<i32>>) -> i32 {
    let num_islands: fn(Vec<Vec<char>>) -> i32 = super::Solution::num_islands;
    let digit = |cell: i32| char::from(b'0' + cell as u8);
    num_islands(rows.into_iter().map(|row| row.into_iter().map(digit).collect()).collect())
}
