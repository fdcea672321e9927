pub fn call(mut rooms: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    // Not a function pointer, so that a solution may take a slice, as clippy advises.
    let () = super::Solution::walls_and_gates(&mut rooms);
    rooms
}
