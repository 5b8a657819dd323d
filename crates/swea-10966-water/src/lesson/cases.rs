//! The generators and the shrinking steps.

use super::format::{self, Maps};
use crate::solution::MAX_SIDE;
use kit::generate::{Generator, Rng, maybe_transposed, pick};
use kit::instance::Instance;
use kit::reshape::Reshape;
use kit::shrink::Shrinker;
use rand::RngExt;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::Point;
use std::iter;
use std::ops::RangeInclusive;

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: one_line,
    Tiny: diagonal_water,
    Tiny: same_size_again,
    Medium: medium,
    Medium: long_strip,
    Large: many_cases,
    Slowest: far_corner,
    Slowest: scattered_water,
];

/// Full-size maps in one input. More would only test how fast a language reads.
const FULL_MAPS: usize = 3;

impl Instance for Maps {
    fn read(input: &mut Scanner) -> Result<Self> {
        format::read(input)
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        shrinker.blocks(|maps| maps.0.len(), |maps, cases| drop(maps.0.drain(cases)));
        // A row is one word, so a tall map is far shorter on its side.
        shrinker.each(
            |maps| maps.0.len(),
            |maps, case| {
                if maps.0[case].rows() > maps.0[case].cols() {
                    maps.0[case] = maps.0[case].transposed();
                }
            },
        );
        for case in 0..shrinker.best().0.len() {
            shrinker.rows_and_columns(|maps| &maps.0[case], |maps, map| maps.0[case] = map);
        }
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        for case in 0..shrinker.best().0.len() {
            shrinker.blocks(
                |maps| maps.0[case].cells().len(),
                |maps, cells| maps.0[case].cells_mut()[cells].fill(false),
            );
        }
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }
}

fn map(rng: &mut Rng, rows: usize, cols: usize, water: f64) -> Grid<bool> {
    let mut map = Grid::from_fn(rows, cols, |_| rng.random_bool(water));
    map.cells_mut()[rng.random_range(..rows * cols)] = true;
    map
}

fn random_maps(rng: &mut Rng, count: usize, sides: RangeInclusive<usize>) -> Maps {
    let one = || {
        let (rows, cols) = (rng.random_range(sides.clone()), rng.random_range(sides.clone()));
        let water = pick(rng, &[0.0, 0.02, 0.1, 0.3, 0.9]);
        map(rng, rows, cols, water)
    };
    Maps(iter::repeat_with(one).take(count).collect())
}

fn tiny(rng: &mut Rng) -> Maps {
    random_maps(rng, 5, 1..=5)
}

fn one_line(rng: &mut Rng) -> Maps {
    let length = rng.random_range(1..=12);
    let line = map(rng, 1, length, 0.1);
    Maps(vec![line.transposed(), line])
}

/// Most cells would be nearer to the water by a diagonal step.
fn diagonal_water(rng: &mut Rng) -> Maps {
    let side = rng.random_range(2..=5);
    Maps(vec![map(rng, side, side, 0.0)])
}

/// Whatever is kept from the wet map spoils the dry one after it.
fn same_size_again(rng: &mut Rng) -> Maps {
    let (rows, cols) = (rng.random_range(2..=4), rng.random_range(2..=4));
    Maps([0.6, 0.0, 0.2].map(|water| map(rng, rows, cols, water)).to_vec())
}

fn medium(rng: &mut Rng) -> Maps {
    random_maps(rng, 3, 10..=40)
}

/// Distances beyond a byte, or beyond a small "infinity", in a short input.
fn long_strip(rng: &mut Rng) -> Maps {
    let end = Point { row: 0, col: pick(rng, &[0, MAX_SIDE - 1]) };
    let strip = Grid::from_fn(rng.random_range(1..=3), MAX_SIDE, |cell| cell == end);
    Maps(vec![maybe_transposed(rng, strip)])
}

fn many_cases(rng: &mut Rng) -> Maps {
    random_maps(rng, 20, 1..=150)
}

/// The largest sum, and the end of a search from each land cell.
fn far_corner(rng: &mut Rng) -> Maps {
    let one = || {
        let [row, col] = [(); 2].map(|()| pick(rng, &[0, MAX_SIDE - 1]));
        Grid::from_fn(MAX_SIDE, MAX_SIDE, |cell| cell == Point { row, col })
    };
    Maps(iter::repeat_with(one).take(FULL_MAPS).collect())
}

/// The longest queue, and the end of a search from each water cell.
fn scattered_water(rng: &mut Rng) -> Maps {
    Maps(iter::repeat_with(|| map(rng, MAX_SIDE, MAX_SIDE, 0.2)).take(FULL_MAPS).collect())
}
