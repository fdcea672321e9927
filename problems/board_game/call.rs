type Arrow = (usize, usize);

pub fn call((squares, arrows): (usize, Vec<Arrow>)) -> Option<usize> {
    let luckiest_game: fn(usize, &[Arrow]) -> Option<usize> = super::luckiest_game;
    luckiest_game(squares, &arrows)
}
