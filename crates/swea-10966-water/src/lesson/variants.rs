//! Wrong methods: the textbook's search, with rules that can be swapped.

use super::format;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Offset, Point, SIDES};
use std::collections::VecDeque;

/// What a case inherits from the cases before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    Sum,
    /// A marked cell is not searched, so it adds nothing.
    Marks,
    /// A cell with a distance is not searched, and adds that old distance.
    Distances,
    /// In tables of a fixed size, so that old water beyond the edge does no harm.
    Water,
    /// In tables made for each map, so that old water beyond the edge is a crash.
    WaterInNewTables,
}

/// Which water cells the search starts from.
#[derive(Clone, Copy)]
pub enum Sources {
    All,
    First,
    Last,
    FirstOfEachRow,
    LastOfEachRow,
}

impl Sources {
    /// `water` is in reading order.
    fn among(self, water: &[Point]) -> Vec<Point> {
        let rows = water.chunk_by(|cell, next| cell.row == next.row);
        match self {
            Sources::All => water.to_vec(),
            Sources::First => water.first().copied().into_iter().collect(),
            Sources::Last => water.last().copied().into_iter().collect(),
            Sources::FirstOfEachRow => rows.map(|row| row[0]).collect(),
            Sources::LastOfEachRow => rows.map(|row| row[row.len() - 1]).collect(),
        }
    }
}

/// What becomes of the water that the search does not start from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherWater {
    /// The search passes over it, and it adds nothing.
    Crossed,
    /// The search passes over it, and it adds its distance.
    Land,
    Wall,
    /// Each has a whole search of its own afterwards, with one set of marks.
    InTurn,
}

#[derive(Clone, Copy)]
pub struct Search {
    /// The map as it is read, or `None` for a crash.
    pub reads: fn(Grid<bool>) -> Option<Grid<bool>>,
    pub moves: &'static [Offset],
    pub sources: Sources,
    pub other_water: OtherWater,
    /// What a cell that was reached adds to the sum, from its distance.
    pub adds: fn(u32) -> i64,
    pub kept: Kept,
    /// The number that a case is given, from its right number and T.
    pub number: fn(usize, usize) -> usize,
    /// The text before the sum, from the case's number.
    pub label: fn(usize) -> String,
}

pub const BFS: Search = Search {
    reads: Some,
    moves: &SIDES,
    sources: Sources::All,
    other_water: OtherWater::Crossed,
    adds: i64::from,
    kept: Kept::Nothing,
    number: |case, _| case,
    label: |case| format!("#{case} "),
};

impl Search {
    pub fn run(&self, input: &str) -> Option<String> {
        let maps = format::read(&mut Scanner::new(&mut input.as_bytes())).ok()?.0;
        let maps: Vec<_> = maps.into_iter().map(self.reads).collect::<Option<_>>()?;
        let (rows, cols) = (maps.iter().map(Grid::rows).max()?, maps.iter().map(Grid::cols).max()?);
        let mut distances = Grid::filled(rows, cols, None);
        let (mut water, mut sum, mut output) = (Vec::new(), 0, String::new());
        for (case, is_water) in (1..).zip(&maps) {
            self.forget(&mut distances, &mut water, &mut sum);
            water.extend(is_water.points().filter(|&cell| is_water[cell]));
            let is_outside = |&cell: &Point| is_water.neighbour(cell, (0, 0)).is_none();
            if self.kept == Kept::WaterInNewTables && water.iter().any(is_outside) {
                return None;
            }
            self.search(is_water, &water, &mut distances);
            let is_counted = |&cell: &Point| {
                !is_water[cell]
                    || distances[cell] == Some(0)
                    || self.other_water == OtherWater::Land
            };
            let counted = is_water.points().filter(is_counted).filter_map(|cell| distances[cell]);
            sum += counted.map(self.adds).sum::<i64>();
            output += &format!("{}{sum}\n", (self.label)((self.number)(case, maps.len())));
        }
        Some(output)
    }

    fn forget(&self, distances: &mut Grid<Option<u32>>, water: &mut Vec<Point>, sum: &mut i64) {
        for distance in distances.cells_mut() {
            *distance = match self.kept {
                Kept::Marks => distance.map(|_| 0),
                Kept::Distances => distance.filter(|&distance| distance > 0),
                _ => None,
            };
        }
        if !matches!(self.kept, Kept::Water | Kept::WaterInNewTables) {
            water.clear();
        }
        if self.kept != Kept::Sum {
            *sum = 0;
        }
    }

    fn search(&self, map: &Grid<bool>, water: &[Point], distances: &mut Grid<Option<u32>>) {
        let sources = self.sources.among(water);
        let marked = match self.other_water {
            OtherWater::Crossed | OtherWater::Land => &sources,
            OtherWater::Wall | OtherWater::InTurn => water,
        };
        marked.iter().for_each(|&cell| distances[cell] = Some(0));
        let mut spread = |sources: &[Point]| {
            let mut queue: VecDeque<_> = sources.iter().map(|&cell| (cell, 0)).collect();
            while let Some((cell, distance)) = queue.pop_front() {
                for next in map.neighbours(cell, self.moves) {
                    if distances[next].is_none() {
                        distances[next] = Some(distance + 1);
                        queue.push_back((next, distance + 1));
                    }
                }
            }
        };
        spread(&sources);
        if self.other_water == OtherWater::InTurn {
            water.chunks(1).for_each(spread);
        }
    }
}

/// The same letters, cut into rows of the other length.
pub fn swapped_by_letters(map: Grid<bool>) -> Option<Grid<bool>> {
    let mut swapped = Grid::filled(map.cols(), map.rows(), false);
    swapped.cells_mut().copy_from_slice(map.cells());
    Some(swapped)
}

/// Any other shape runs out of words, or of letters in a word.
pub fn only_square(map: Grid<bool>) -> Option<Grid<bool>> {
    Some(map).filter(|map| map.rows() == map.cols())
}

pub fn only_with_land(map: Grid<bool>) -> Option<Grid<bool>> {
    Some(map).filter(|map| map.cells().contains(&false))
}

/// Water in the last `rows` and the last `cols` is taken for land.
pub fn dry_edge(map: Grid<bool>, rows: usize, cols: usize) -> Option<Grid<bool>> {
    let is_seen = |cell: Point| cell.row + rows < map.rows() && cell.col + cols < map.cols();
    Some(Grid::from_fn(map.rows(), map.cols(), |cell| map[cell] && is_seen(cell)))
}
