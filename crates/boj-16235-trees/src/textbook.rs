//! BOJ 16235: the four seasons, on trees counted by cell and age.
//!
//! Keep counts, not individuals: `min(count, food / age)` trees of a cohort survive, however many
//! there are. Seedlings are always the youngest, so a deque stays in eating order with no sorting.
//! Only spring reads the food, so once it is done the other three seasons could run in any order.
//!
//! O(K N²) time for each living cohort of a cell.

use crate::solution::{Land, MAX_AGE, read};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{AROUND, Point};
use shared::stdio;
use std::collections::VecDeque;
use std::io::Write;
use std::process::ExitCode;

pub const FIRST_FOOD: usize = 5;
pub const SEEDING_PERIOD: usize = 5;

/// The trees of one age in one cell.
#[derive(Clone, Copy)]
pub struct Cohort {
    pub age: usize,
    pub count: usize,
}

pub struct Plot {
    pub food: usize,
    /// Youngest first.
    pub living: VecDeque<Cohort>,
    /// This spring's dead.
    pub dead: Vec<Cohort>,
}

#[derive(Clone, Copy)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub struct Step<'a> {
    pub year: usize,
    pub after: Season,
    pub plots: &'a Grid<Plot>,
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |land| trees_alive(land, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    solve: impl FnOnce(&Land) -> usize,
) -> Result<()> {
    Ok(writeln!(output, "{}", solve(&read(input)?))?)
}

pub fn trees_alive(land: &Land, mut report: impl FnMut(Step)) -> usize {
    let mut plots = plant(land);
    for year in 1..=land.years {
        plots.cells_mut().iter_mut().for_each(spring);
        report(Step { year, after: Season::Spring, plots: &plots });
        plots.cells_mut().iter_mut().for_each(summer);
        report(Step { year, after: Season::Summer, plots: &plots });
        autumn(&mut plots);
        report(Step { year, after: Season::Autumn, plots: &plots });
        winter(&mut plots, &land.supply);
        report(Step { year, after: Season::Winter, plots: &plots });
    }
    count_living(&plots)
}

pub fn plant(land: &Land) -> Grid<Plot> {
    let mut plots =
        land.supply.map(|_| Plot { food: FIRST_FOOD, living: VecDeque::new(), dead: Vec::new() });
    for age in 1..=MAX_AGE {
        for tree in land.trees.iter().filter(|tree| tree.age == age) {
            let cell = Point { row: tree.row, col: tree.col };
            plots[cell].living.push_back(Cohort { age, count: 1 });
        }
    }
    plots
}

/// Youngest first, each tree eats its age and grows a year older, or dies.
pub fn spring(plot: &mut Plot) {
    for cohort in &mut plot.living {
        let fed = cohort.count.min(plot.food / cohort.age);
        if fed < cohort.count {
            plot.dead.push(Cohort { age: cohort.age, count: cohort.count - fed });
        }
        plot.food -= fed * cohort.age;
        cohort.count = fed;
        cohort.age += 1;
    }
    plot.living.retain(|cohort| cohort.count > 0);
}

/// Each dead tree adds half its age, rounded down.
pub fn summer(plot: &mut Plot) {
    for cohort in &plot.dead {
        plot.food += cohort.count * (cohort.age / 2);
    }
    plot.dead.clear();
}

/// Each tree whose age is a multiple of 5 seeds its eight neighbours.
pub fn autumn(plots: &mut Grid<Plot>) {
    let mut seedlings = plots.map(|_| 0);
    for cell in plots.points() {
        for cohort in &plots[cell].living {
            if cohort.age % SEEDING_PERIOD == 0 {
                for neighbour in plots.neighbours(cell, &AROUND) {
                    seedlings[neighbour] += cohort.count;
                }
            }
        }
    }
    for cell in plots.points() {
        if seedlings[cell] > 0 {
            plots[cell].living.push_front(Cohort { age: 1, count: seedlings[cell] });
        }
    }
}

pub fn winter(plots: &mut Grid<Plot>, supply: &Grid<u16>) {
    for cell in plots.points() {
        plots[cell].food += usize::from(supply[cell]);
    }
}

pub fn count_living(plots: &Grid<Plot>) -> usize {
    let mut total = 0;
    for plot in plots.cells() {
        for cohort in &plot.living {
            total += cohort.count;
        }
    }
    total
}
