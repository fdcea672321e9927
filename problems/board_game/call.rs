pub fn call((squares, arrows): (usize, Vec<(usize, usize)>)) -> Option<usize> {
    let luckiest_game: fn(usize, &[(usize, usize)]) -> Option<usize> = super::luckiest_game;
    luckiest_game(squares, &arrows)
}
