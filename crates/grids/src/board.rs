use kata_graph::Coord;
use kata_judge::paths::UNREACHED;
use kata_judge::shrink::cuts;
use kata_judge::{Rng, Space, words};

/// A rectangle of cells, row by row. Each is the ASCII character that it is printed as.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub width: usize,
    pub cells: Vec<u8>,
}

impl Board {
    pub fn filled(width: usize, height: usize, cell: u8) -> Self {
        Self { width, cells: vec![cell; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, cell: &mut dyn FnMut(usize, usize) -> u8) -> Self {
        Self {
            width,
            cells: (0..height)
                .flat_map(|y| (0..width).map(move |x| (x, y)))
                .map(|(x, y)| cell(x, y))
                .collect(),
        }
    }

    /// Every board of up to `most_cells` cells over `alphabet`, smallest first.
    pub fn every(most_cells: usize, alphabet: &[u8]) -> impl Iterator<Item = Self> {
        let kinds = alphabet.len();
        let shapes = (1..=most_cells).flat_map(|size| {
            (1..=size)
                .rev()
                .filter(move |width| size % width == 0)
                .map(move |width| (width, size as u32))
        });
        shapes.flat_map(move |(width, size)| {
            (0..kinds.pow(size)).map(move |code| Self {
                width,
                cells: (0..size).map(|at| alphabet[code / kinds.pow(at) % kinds]).collect(),
            })
        })
    }

    /// A width and height with at most `size` cells: mostly squarish, sometimes thin.
    pub fn random_sides(size: usize, rng: &mut Rng) -> (usize, usize) {
        let square = size.isqrt();
        let short = if rng.u8(..4) == 0 {
            rng.usize(1..=square)
        } else {
            rng.usize((square * 2).div_ceil(3)..=square)
        };
        if rng.bool() { (short, size / short) } else { (size / short, short) }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn coord(&self, spot: usize) -> Coord {
        Coord { x: spot % self.width, y: spot / self.width }
    }

    pub fn spot(&self, Coord { x, y }: Coord) -> Option<usize> {
        (x < self.width && y < self.height()).then(|| y * self.width + x)
    }

    /// As in "(2,0)".
    pub fn name(&self, spot: usize) -> String {
        format!("({},{})", spot % self.width, spot / self.width)
    }

    #[inline]
    pub fn neighbours(&self, spot: usize) -> impl Iterator<Item = usize> + use<> {
        let x = spot % self.width;
        let steps = [
            (x + 1 < self.width, spot + 1),
            (spot + self.width < self.cells.len(), spot + self.width),
            (x > 0, spot.wrapping_sub(1)),
            (spot >= self.width, spot.wrapping_sub(self.width)),
        ];
        steps.into_iter().filter(|step| step.0).map(|step| step.1)
    }

    /// Each spot's fewest steps from any of `sources`, or [`UNREACHED`]. `can_step` is given the
    /// cell that a step leaves and the one that it enters.
    pub fn distances(&self, sources: &[usize], can_step: impl Fn(u8, u8) -> bool) -> Vec<u32> {
        let mut distance = vec![UNREACHED; self.cells.len()];
        let mut queue = std::collections::VecDeque::from(sources.to_vec());
        sources.iter().for_each(|&source| distance[source] = 0);
        while let Some(spot) = queue.pop_front() {
            self.neighbours(spot).for_each(|next| {
                if distance[next] == UNREACHED && can_step(self.cells[spot], self.cells[next]) {
                    distance[next] = distance[spot] + 1;
                    queue.push_back(next);
                }
            });
        }
        distance
    }

    pub fn rows(&self) -> Vec<Vec<u8>> {
        self.cells.chunks(self.width).map(<[u8]>::to_vec).collect()
    }

    /// The spots that hold `cell`, in reading order.
    pub fn spots_of(&self, cell: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&spot| self.cells[spot] == cell).collect()
    }

    /// The same board with a ring of `border` all round it.
    pub fn framed(&self, border: u8) -> Self {
        Self::from_fn(self.width + 2, self.height() + 2, &mut |x, y| {
            self.spot(Coord { x: x.wrapping_sub(1), y: y.wrapping_sub(1) })
                .map_or(border, |spot| self.cells[spot])
        })
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height(), self.width, &mut |x, y| self.cells[x * self.width + y])
    }

    /// Boards with fewer rows or columns, and where `points` went. A point in a stretch that is
    /// cut out moves to the next cell that remains.
    pub fn fewer_lines<'a>(
        &'a self,
        points: Vec<Coord>,
    ) -> impl Iterator<Item = (Self, Vec<Coord>)> + 'a {
        let (width, height) = (self.width, self.height());
        let mut all: Vec<_> =
            cuts(width).map(|cut| (cut, 0..0)).chain(cuts(height).map(|cut| (0..0, cut))).collect();
        all.retain(|(columns, rows)| columns.len() < width && rows.len() < height);
        all.sort_by_key(|(columns, rows)| {
            std::cmp::Reverse(columns.len() * height + rows.len() * width)
        });
        all.into_iter().map(move |(columns, rows)| {
            let before = |at: usize, cut: &std::ops::Range<usize>| {
                if at < cut.start { at } else { at + cut.len() }
            };
            let after = |at: usize, cut: &std::ops::Range<usize>, length: usize| {
                (at - (at.clamp(cut.start, cut.end) - cut.start)).min(length - 1)
            };
            let board = Self::from_fn(width - columns.len(), height - rows.len(), &mut |x, y| {
                self.cells[before(y, &rows) * width + before(x, &columns)]
            });
            let moved = points
                .iter()
                .map(|point| Coord {
                    x: after(point.x, &columns, board.width),
                    y: after(point.y, &rows, board.height()),
                })
                .collect();
            (board, moved)
        })
    }

    /// Boards where some of the cells that `is_busy` have become `plain`.
    pub fn plainer(&self, plain: u8, is_busy: fn(u8) -> bool) -> impl Iterator<Item = Self> + '_ {
        let busy: Vec<_> =
            (0..self.cells.len()).filter(|&spot| is_busy(self.cells[spot])).collect();
        cuts(busy.len()).map(move |cut| {
            let mut board = self.clone();
            busy[cut].iter().for_each(|&spot| board.cells[spot] = plain);
            board
        })
    }

    pub fn summary(&self) -> String {
        let side = |length: usize| words::number(length as u64);
        format!(
            "{}, {} wide and {} high",
            words::count(self.cells.len(), "cell"),
            side(self.width),
            side(self.height())
        )
    }

    pub fn space(&self) -> Space {
        Space::Grid {
            width: self.width,
            cells: String::from_utf8_lossy(&self.cells).into(),
            labels: Vec::new(),
        }
    }
}

/// How many cells a search with these [distances](Board::distances) gets to on its way to `goal`.
pub fn reached_before(distances: &[u32], goal: usize) -> usize {
    distances.iter().filter(|&&steps| steps != UNREACHED && steps <= distances[goal]).count()
}
