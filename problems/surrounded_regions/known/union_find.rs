// expect: pass
//! Joins the border to one extra node, with union-find.

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let outside = rows * columns;
        let mut parent: Vec<usize> = (0..=outside).collect();
        for (r, c) in
            (0..outside).map(|at| (at / columns, at % columns)).filter(|&(r, c)| board[r][c] == 'O')
        {
            for (y, x) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
                let other = match board.get(y).and_then(|row| row.get(x)) {
                    None => outside,
                    Some('O') => y * columns + x,
                    _ => continue,
                };
                let (a, b) =
                    (Self::root(&mut parent, r * columns + c), Self::root(&mut parent, other));
                parent[a] = b;
            }
        }
        for at in 0..outside {
            if Self::root(&mut parent, at) != Self::root(&mut parent, outside) {
                board[at / columns][at % columns] = 'X';
            }
        }
    }

    fn root(parent: &mut [usize], at: usize) -> usize {
        if parent[at] != at {
            parent[at] = Self::root(parent, parent[at]);
        }
        parent[at]
    }
}
