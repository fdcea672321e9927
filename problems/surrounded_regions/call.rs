pub fn call(rows: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let letters = |row: Vec<i32>| row.into_iter().map(|cell| char::from(cell as u8)).collect();
    let mut board: Vec<Vec<char>> = rows.into_iter().map(letters).collect();
    // Not a function pointer, so that a solution may take a slice, as clippy advises.
    let () = super::Solution::solve(&mut board);
    board.into_iter().map(|row| row.into_iter().map(|letter| letter as i32).collect()).collect()
}
