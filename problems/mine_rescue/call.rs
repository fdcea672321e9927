use kata_graph::Coord;

pub fn call(
    (width, cells, [shaft, engineer], charges): (usize, Vec<u8>, [Coord; 2], usize),
) -> Option<usize> {
    let rescue_minutes: fn(&[Vec<char>], usize) -> Option<usize> = super::rescue_minutes;
    let mut plan: Vec<Vec<char>> =
        cells.chunks(width).map(|row| row.iter().map(|&cell| cell.into()).collect()).collect();
    plan[shaft.y][shaft.x] = 'S';
    plan[engineer.y][engineer.x] = 'E';
    rescue_minutes(&plan, charges)
}
