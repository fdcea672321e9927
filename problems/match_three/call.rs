use kata_graph::{Coord, Matrix};

type Played = Option<(Vec<Coord>, Vec<Coord>)>;

pub fn call((board, from, to): (Matrix<u8>, Coord, Coord)) -> Played {
    let play_turn: fn(&Matrix<char>, Coord, Coord) -> Played = super::play_turn;
    play_turn(&board.map(char::from), from, to)
}
