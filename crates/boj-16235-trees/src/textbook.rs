//! The four seasons, on trees counted by cell and age.
//!
//! Keep counts, not individuals: `min(count, food / age)` trees of a cohort survive, however many
//! there are. Seedlings are always the youngest, so a deque stays in eating order with no sorting.
//! Only spring reads the food, so once it is done the other three seasons could run in any order.

use crate::frames;
use crate::solution::{FIRST_FOOD, Land, SEEDING_PERIOD};
use itertools::Itertools;
use shared::film::Film;
use shared::grid::Grid;
use shared::point::{AROUND, Point};
use smallvec::SmallVec;
use std::collections::VecDeque;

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
    /// This spring's dead; seldom more than a few cohorts.
    pub dead: SmallVec<[Cohort; 4]>,
}

pub fn trees_alive(land: &Land, film: &mut Film) -> usize {
    let mut plots = plant(land);
    film.record(|| frames::start(&plots));
    for year in 1..=land.years {
        plots.cells_mut().iter_mut().for_each(spring);
        film.record(|| frames::spring(year, &plots));
        plots.cells_mut().iter_mut().for_each(summer);
        film.record(|| frames::summer(year, &plots));
        autumn(&mut plots);
        film.record(|| frames::autumn(year, &plots));
        winter(&mut plots, &land.supply);
        film.record(|| frames::winter(year, &plots));
    }
    count_living(&plots)
}

fn plant(land: &Land) -> Grid<Plot> {
    Grid::from_fn(land.supply.rows(), land.supply.cols(), |Point { row, col }| {
        let here = land.trees.iter().filter(|tree| (tree.row, tree.col) == (row, col));
        let ages = here.map(|tree| tree.age).sorted().dedup_with_count();
        let living = ages.map(|(count, age)| Cohort { age, count }).collect();
        Plot { food: FIRST_FOOD.into(), living, dead: SmallVec::new() }
    })
}

/// Youngest first, each tree eats its age and grows a year older, or dies.
fn spring(plot: &mut Plot) {
    plot.living.retain_mut(|cohort| {
        let fed = cohort.count.min(plot.food / cohort.age);
        if fed < cohort.count {
            plot.dead.push(Cohort { age: cohort.age, count: cohort.count - fed });
        }
        plot.food -= fed * cohort.age;
        *cohort = Cohort { age: cohort.age + 1, count: fed };
        fed > 0
    });
}

/// Each dead tree adds half its age, rounded down.
fn summer(plot: &mut Plot) {
    plot.food += plot.dead.drain(..).map(|cohort| cohort.count * (cohort.age / 2)).sum::<usize>();
}

/// Each tree whose age is a multiple of 5 seeds its eight neighbours.
fn autumn(plots: &mut Grid<Plot>) {
    let mut seedlings = plots.map(|_| 0);
    for cell in plots.points() {
        for parents in plots[cell].living.iter().filter(|cohort| cohort.age % SEEDING_PERIOD == 0) {
            for neighbour in plots.neighbours(cell, &AROUND) {
                seedlings[neighbour] += parents.count;
            }
        }
    }
    for cell in plots.points().filter(|&cell| seedlings[cell] > 0) {
        plots[cell].living.push_front(Cohort { age: 1, count: seedlings[cell] });
    }
}

fn winter(plots: &mut Grid<Plot>, supply: &Grid<u16>) {
    for cell in plots.points() {
        plots[cell].food += usize::from(supply[cell]);
    }
}

pub fn count_living(plots: &Grid<Plot>) -> usize {
    plots.cells().iter().flat_map(|plot| &plot.living).map(|cohort| cohort.count).sum()
}
