use std::collections::VecDeque;

pub fn hose_lengths(town: &[Vec<bool>]) -> Vec<Vec<u32>> {
    let (rows, columns) = (town.len(), town[0].len());
    let mut lengths = vec![vec![u32::MAX; columns]; rows];
    let blocks = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    // Every hydrant is queued before the first step, so the closest gets to each block first.
    let mut queue: VecDeque<_> = blocks.filter(|&(r, c)| town[r][c]).collect();
    queue.iter().for_each(|&(r, c)| lengths[r][c] = 0);
    while let Some((r, c)) = queue.pop_front() {
        let length = lengths[r][c] + 1;
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if r < rows && c < columns && lengths[r][c] == u32::MAX {
                lengths[r][c] = length;
                queue.push_back((r, c));
            }
        }
    }
    lengths
}
