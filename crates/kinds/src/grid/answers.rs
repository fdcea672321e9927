//! Answers that are grids themselves.

use borsh::BorshDeserialize;
use kata_judge::Json;
use kata_judge::prelude::*;

use crate::board::Board;

/// Rows of letters. `call` sends each as a `u32`, since borsh has no `char`.
#[derive(Clone, Debug, PartialEq)]
pub struct Letters(pub Vec<Vec<i32>>);

impl Letters {
    fn chars(&self) -> Vec<Vec<char>> {
        let letter =
            |&code: &i32| char::from_u32(code as u32).unwrap_or(char::REPLACEMENT_CHARACTER);
        self.0.iter().map(|row| row.iter().map(letter).collect()).collect()
    }
}

impl Answer for Letters {
    fn encode(&self) -> Vec<u8> {
        self.0.encode()
    }

    fn decode(bytes: &[u8]) -> Self {
        Self(BorshDeserialize::try_from_slice(bytes).expect("the worker sends rows of letters"))
    }

    fn text(&self) -> String {
        self.chars().to_text()
    }

    fn json(&self) -> Json {
        self.chars().to_json()
    }
}

/// The first spot where `answer` and `right` differ, and what each holds there. It is an error if
/// the answer is not of the board's shape.
pub fn first_difference<T: Copy + PartialEq>(
    board: &Board,
    answer: &[Vec<T>],
    right: &[Vec<T>],
) -> Result<Option<(usize, T, T)>, Flaw> {
    if answer.len() != right.len() {
        let rows = words::count(answer.len(), "row");
        return Err(format!("The answer has {rows}, but must have {}.", right.len()).into());
    }
    let Some(y) = (0..right.len()).find(|&y| answer[y] != right[y]) else {
        return Ok(None);
    };
    if answer[y].len() != board.width {
        let cells = words::count(answer[y].len(), "cell");
        return Err(format!("Row {y} has {cells}, but must have {}.", board.width).into());
    }
    let x = (0..board.width).find(|&x| answer[y][x] != right[y][x]);
    Ok(x.map(|x| (y * board.width + x, answer[y][x], right[y][x])))
}
