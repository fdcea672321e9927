//! The mistakes of a search for a shortest path through a maze.

use kata_graph::Coord;
use kata_judge::prelude::*;

use super::layout::{Maze, OPEN};
use super::path::{Path, shortest_path};
use super::shapes::decoys;
use super::text::parse;
use crate::board::mistakes::*;
use crate::mistakes::*;
use crate::paths::{self, PARENT_OVERWRITTEN};

kata_judge::mistakes! {
    DETOUR_RULED_OUT "detour-ruled-out"
    "Direct routes are found, but not one that winds or strays far. A path can cover most of the grid: look for a bound on its length, or on where it may go."
    NOT_REQUEUED "improved-not-requeued"
    "A cheaper way to a waiting cell is recorded, but the cell keeps its old place in the heap and comes out too late. A heap does not reorder an entry, so push the cell again."
    HEURISTIC_OVERESTIMATES "heuristic-overestimates"
    "The search trusts its guess of the distance left over the steps already taken. A* is exact only if the guess is never above the truth, and both count equally."
}

const CLOSED_ON_PUSH: &str = "A cell is settled when it is first queued. That suits BFS, but in a best-first search a cheaper way to a waiting cell can still turn up.";
/// The only way on leads through a cell that a guided search first finds by a detour. Recording
/// the cheaper way to it is enough here, however late the cell comes out.
const FOUND_BY_A_DETOUR: &str = "..##../...##E/S#.##./......";
const ROOM: &str = "......./.S...../......./.....E./.......";
const ONTO_THE_BORDER: &str = ".E./.S./...";
const ONE_STEP: &str = "...../...../..SE./...../.....";

/// For a task whose answer is the path.
pub fn path_rows() -> Vec<Row<Maze, Path>> {
    PathTask::PLAIN.rows()
}

/// A task that has a path in its answer `A`.
pub struct PathTask<A> {
    pub path: fn(&A) -> Path,
    /// Turns a maze of open cells and walls into one of the task's inputs.
    pub input: fn(Maze) -> Maze,
}

impl<A> Clone for PathTask<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for PathTask<A> {}

impl PathTask<Path> {
    pub const PLAIN: Self = Self { path: Path::clone, input: |maze| maze };
}

impl<A: 'static> PathTask<A> {
    pub fn rows(self) -> Vec<Row<Maze, A>> {
        let stock = paths::rows(
            |maze: &Maze| maze.question(maze.steps()),
            move |maze, answer| (self.path)(answer).map(|path| maze.spots(&path)),
        );
        let tables = [
            self.bad_moves(),
            self.endless(),
            stock,
            self.borders(),
            self.detours(),
            self.lost_cells(),
        ];
        tables.into_iter().flatten().collect()
    }

    /// A real path that is too long.
    pub fn detour(self, mistake: Mistake) -> Row<Maze, A> {
        self.looks(mistake, Maze::is_route)
    }

    fn looks(self, mistake: Mistake, fits: fn(&Maze, &[Coord]) -> bool) -> Row<Maze, A> {
        Row::symptom(mistake, move |maze, answer| {
            (self.path)(answer).is_some_and(|it| fits(maze, &it))
        })
    }

    /// Whichever way up the maze is.
    fn passes(self, solution: &Solution<Maze, A>, maze: Maze) -> bool {
        maze.any_way_up().into_iter().all(|maze| solution.passes(&(self.input)(maze)))
    }

    fn framed(self, maze: &Maze) -> Option<Maze> {
        (maze.size() <= 2000).then(|| (self.input)(maze.framed()))
    }

    /// What the path itself shows.
    fn bad_moves(self) -> Vec<Row<Maze, A>> {
        fn only_odd_moves(path: &[Coord], is_odd: impl Fn(usize, usize) -> bool) -> bool {
            let moves =
                path.windows(2).map(|it| (it[0].x.abs_diff(it[1].x), it[0].y.abs_diff(it[1].y)));
            let odd: Vec<_> = moves.filter(|(dx, dy)| dx + dy != 1).collect();
            !odd.is_empty() && odd.into_iter().all(|(dx, dy)| is_odd(dx, dy))
        }
        vec![
            self.looks(XY_SWAPPED, |maze, path| {
                let swapped = path.iter().map(|cell| Coord { x: cell.y, y: cell.x }).collect();
                maze.check_path(&Some(swapped), &shortest_path(maze)).is_ok()
            }),
            self.looks(OFF_THE_BORDER, |maze, path| maze.spots(path).contains(&usize::MAX)),
            self.looks(THROUGH_A_WALL, |maze, path| {
                let is_closed =
                    |&spot: &usize| maze.board.cells.get(spot).is_some_and(|&it| it != OPEN);
                maze.spots(path).iter().filter(|&&spot| spot != maze.start).any(is_closed)
                    && path.first() == Some(&maze.ends()[0])
            }),
            self.looks(DIAGONAL_STEP, |_, path| only_odd_moves(path, |dx, dy| (dx, dy) == (1, 1))),
            self.looks(WRAPS_AROUND, |maze, path| {
                let (right, bottom) = (maze.board.width - 1, maze.board.height() - 1);
                only_odd_moves(path, |dx, dy| {
                    dx + dy > 0 && ((dx == right && dy <= 1) || (dx, dy) == (0, bottom))
                })
            }),
        ]
    }

    fn borders(self) -> Vec<Row<Maze, A>> {
        let square = || parse("S../.#./..E");
        vec![
            Row::trigger(XY_SWAPPED, move |maze: &Maze| maze.squared().map(self.input)).provided(
                move |_, _, it| self.passes(it, square()) && !self.passes(it, parse(ROOM).framed()),
            ),
            Row::trigger(OFF_THE_BORDER, move |maze| self.framed(maze))
                .if_panic("out of bounds")
                .provided(move |_, _, it| !self.passes(it, square())),
        ]
    }

    fn endless(self) -> Vec<Row<Maze, A>> {
        // It runs on for ever in the first maze, and not in the second, which has no room for that.
        let circles = |mistake, searching, [roomy, tight]: [&'static str; 2]| {
            Row::ending(mistake, move |_, ending| matches!(ending, Ending::Endless { searching: it } if *it == searching))
                .provided(move |_, _, it| it.never_ends(&(self.input)(parse(roomy))) && self.passes(it, parse(tight)))
        };
        vec![
            circles(NEVER_MARKED, true, ["S..#..E", "S#E"]),
            // The trail back runs in a circle. If two steps are too few for that, it is not the start's doing.
            circles(START_NOT_MARKED, false, ["S.E", "SE"]),
            circles(PARENT_OVERWRITTEN, false, ["S...E", "S.E"]),
        ]
    }

    fn detours(self) -> Vec<Row<Maze, A>> {
        // A best-first search gives itself away by leaving the far side of a corridor unread.
        let is_guided = move |solution: &Solution<Maze, A>| {
            let reads = |maze: Maze| solution.reads_on(&(self.input)(maze));
            let roomy = Maze::corridor(100, 100, 0);
            reads(roomy.half_turned()).max(reads(roomy)) * 2 < reads(Maze::corridor(0, 100, 0)) * 3
        };
        let resists_decoys = move |solution: &Solution<Maze, A>| {
            decoys().iter().all(|maze| solution.passes(&(self.input)(maze.clone())))
        };
        vec![
            self.detour(STACK_FOR_QUEUE).provided(move |_, _, it| {
                !is_guided(it) && !self.passes(it, parse("S..../.###./E...."))
            }),
            self.detour(NOT_REQUEUED).provided(move |_, _, it| {
                is_guided(it) && self.passes(it, parse(FOUND_BY_A_DETOUR)) && resists_decoys(it)
            }),
            self.detour(MARKED_ON_PUSH)
                .advice(CLOSED_ON_PUSH)
                .provided(move |_, _, it| is_guided(it) && resists_decoys(it)),
            self.detour(HEURISTIC_OVERESTIMATES).provided(move |_, _, it| is_guided(it)),
        ]
    }

    /// Why a search may never get to a cell that it should.
    fn lost_cells(self) -> Vec<Row<Maze, A>> {
        let finds_nothing = move |_: &Maze, ending: &Ending<A>| matches!(ending, Ending::Wrong(it) if (self.path)(it).is_none());
        let gives_up = |mistake, fits: fn(&Maze) -> bool| {
            Row::ending(mistake, move |maze, ending| finds_nothing(maze, ending) && fits(maze))
        };
        let stalls = [0, 1].map(|steps| {
            Row::fails_where(NEVER_ADVANCES, move |maze: &Maze| maze.steps() > Some(steps))
                .when(finds_nothing)
                .provided(move |_, _, it| {
                    parse(ROOM)
                        .framed()
                        .any_way_up()
                        .into_iter()
                        .all(|maze| it.fails(&(self.input)(maze)))
                })
        });
        let flawed_moves = flawed_moves().map(|(mistake, moves)| {
            let steps = move |maze: &Maze| {
                maze.steps_in(
                    &maze.board.distances_by(moves, &[maze.start], |_, next| next == OPEN),
                )
            };
            Row::fails_where(mistake, move |maze| steps(maze) != maze.steps()).when(
                move |maze, ending| {
                    let moves = |answer| (self.path)(answer).map(|path| path.len().wrapping_sub(1));
                    matches!(ending, Ending::Wrong(answer) if moves(answer) == steps(maze))
                },
            )
        });
        let others = [
            // Only a key that is made of x and y fails beside the start, far from any wall or border.
            Row::symptom(KEYS_COLLIDE, move |maze: &Maze, answer| {
                !(self.path)(answer).is_some_and(|path| maze.is_route(&path))
            })
            .provided(move |_, _, it| {
                self.passes(it, parse("..S..E").framed())
                    && !self.passes(it, parse("...../...E./..S../...../....."))
            }),
            gives_up(STOPS_EARLY, |_| true).provided(move |_, _, it| {
                let at_a_wall = !self.passes(it, parse("..S..E").framed());
                let at_the_border =
                    self.passes(it, parse(ROOM).framed()) && !self.passes(it, parse(ROOM));
                self.passes(it, parse(ONE_STEP)) && (at_a_wall || at_the_border)
            }),
            Row::trigger(BORDER_AVOIDED, move |maze| self.framed(maze)).if_wrong().provided(
                move |_, _, it| {
                    self.passes(it, parse(ROOM)) && !self.passes(it, parse(ONTO_THE_BORDER))
                },
            ),
            // It gets onto the border, but the step that would leave the grid cuts the others short.
            Row::trigger(STOPS_EARLY, move |maze| self.framed(maze)).if_wrong().provided(
                move |_, _, it| {
                    let along =
                        ["#S.E#/#####", "#E.S#/#####"].map(|rows| self.passes(it, parse(rows)));
                    self.passes(it, parse(ONTO_THE_BORDER)) && along.contains(&false)
                },
            ),
            // A limit that is a plain number would also stop a way that is as long, but straight.
            gives_up(DETOUR_RULED_OUT, winds)
                .gone_on(move |maze| Some((self.input)(Maze::corridor(0, maze.steps()?, 0))))
                .stays_on(|maze| Some(maze.transposed()))
                .stays_on(|maze| Some(maze.half_turned())),
            gives_up(COUNTER_TOO_NARROW, is_narrow).provided(move |maze, _, it| {
                let walks = |steps| self.passes(it, Maze::corridor(0, steps, 0));
                let mut limits = [7, 8, 15, 16].into_iter().map(|bits| 1 << bits);
                limits
                    .any(|limit| maze.size() + 4 >= limit && walks(limit - 4) && !walks(limit + 4))
            }),
            // No way of searching depends on how the maze lies, but a key made of x and y does.
            gives_up(KEYS_COLLIDE, |maze| longer_side(maze) >= 10 && is_narrow(maze)).provided(
                move |maze, _, it| {
                    it.passes(&maze.transposed())
                        || self.framed(maze).is_some_and(|maze| it.passes(&maze))
                },
            ),
            self.detour(KEYS_COLLIDE)
                .when(|maze, _| longer_side(maze) >= 10)
                .gone_on(move |maze| self.framed(maze)),
            gives_up(FIXED_CAPACITY, |maze| maze.steps() >= Some(100))
                .stays_on(move |maze| {
                    Some((self.input)(Maze::corridor(0, maze.steps()?, 0).transposed()))
                })
                .gone_on(move |maze| Some((self.input)(Maze::corridor(0, maze.steps()? / 2, 0)))),
            gives_up(FIXED_CAPACITY, |maze| {
                maze.size() > 2000
                    && !is_narrow(maze)
                    && maze.board.spots_of(OPEN).len() * 2 < maze.size()
            }),
        ];
        stalls.into_iter().chain(flawed_moves).chain(others).collect()
    }
}

fn longer_side(maze: &Maze) -> usize {
    maze.board.width.max(maze.board.height())
}

/// Whether a search of it never has many cells waiting.
fn is_narrow(maze: &Maze) -> bool {
    maze.size() <= 400.max(3 * longer_side(maze))
}

fn winds(maze: &Maze) -> bool {
    let straight = maze.straight(maze.start, maze.end);
    maze.steps().is_some_and(|steps| steps * 2 >= straight * 3 && steps * 10 >= maze.size())
}
