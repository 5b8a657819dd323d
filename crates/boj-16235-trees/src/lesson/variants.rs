//! Wrong methods: the textbook's years, with seasons that can be swapped.

use crate::solution::{Land, Tree, read};
use crate::textbook::{self, Cohort, FIRST_FOOD, Plot, SEEDING_PERIOD};
use kit::reshape::Reshape;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{AROUND, Offset, Point};
use smallvec::SmallVec;

/// Some mistakes make food from nothing. A program that lists this many trees has long since failed.
const MOST_TREES: usize = 100_000_000;

#[derive(Clone, Copy)]
pub struct Forest {
    /// The land as it is read, or `None` for a crash.
    pub reads: fn(Land) -> Option<Land>,
    /// From a cell's winter supply.
    pub first_food: fn(usize) -> usize,
    pub spring: fn(&mut Plot),
    pub summer: fn(&mut Plot),
    /// How many times a cell seeds its neighbours.
    pub parents: fn(&Plot) -> usize,
    /// Which cells of the 3×3 square around a parent get a seedling.
    pub seeds: fn(Offset) -> bool,
    /// Whether a negative row or column counts from the end, as in Python.
    pub wraps: bool,
    /// Whether a cell seeds its neighbours before the next cell has had its spring.
    pub seeds_at_once: bool,
    /// Whether a cell gets its supply, from whether it has trees as spring begins and in winter.
    pub is_supplied: fn(bool, bool) -> bool,
    /// Whether a year that begins with no tree is a crash.
    pub needs_a_tree: bool,
}

pub const SEASONS: Forest = Forest {
    reads: Some,
    first_food: |_| FIRST_FOOD,
    spring: textbook::spring,
    summer: textbook::summer,
    parents: |plot| aged(plot, |age| age % SEEDING_PERIOD == 0),
    seeds: |to| to != (0, 0),
    wraps: false,
    seeds_at_once: false,
    is_supplied: |_, _| true,
    needs_a_tree: false,
};

impl Forest {
    pub fn run(&self, input: &str) -> Option<String> {
        let land = (self.reads)(read(&mut Scanner::new(&mut input.as_bytes())).ok()?)?;
        let mut plots = textbook::plant(&land);
        for cell in plots.points() {
            plots[cell].food = (self.first_food)(land.supply[cell].into());
        }
        let seeded = Grid::from_fn(plots.rows(), plots.cols(), |cell| self.seeded(&plots, cell));
        let mut seedlings = plots.map(|_| 0);
        for _ in 0..land.years {
            let had_trees = plots.map(|plot| !plot.living.is_empty());
            if self.needs_a_tree && !had_trees.cells().contains(&true) {
                return None;
            }
            for cell in plots.points() {
                if self.seeds_at_once {
                    sprout(&mut plots[cell], &mut seedlings[cell]);
                }
                (self.spring)(&mut plots[cell]);
                (self.summer)(&mut plots[cell]);
                let parents = (self.parents)(&plots[cell]);
                if parents > MOST_TREES {
                    return None;
                }
                seeded[cell].iter().for_each(|&neighbour| seedlings[neighbour] += parents);
            }
            for cell in plots.points() {
                sprout(&mut plots[cell], &mut seedlings[cell]);
                if (self.is_supplied)(had_trees[cell], !plots[cell].living.is_empty()) {
                    plots[cell].food += usize::from(land.supply[cell]);
                }
            }
        }
        Some(format!("{}\n", textbook::count_living(&plots)))
    }

    fn seeded(&self, plots: &Grid<Plot>, from: Point) -> SmallVec<[Point; 9]> {
        let side = plots.rows();
        let along = |place: usize, by: isize| match usize::try_from(place as isize + by) {
            Ok(place) => (place < side).then_some(place),
            Err(_) => self.wraps.then_some(side - 1),
        };
        let offsets = AROUND.into_iter().chain([(0, 0)]).filter(|&to| (self.seeds)(to));
        let cell = |(down, right)| {
            Some(Point { row: along(from.row, down)?, col: along(from.col, right)? })
        };
        offsets.filter_map(cell).collect()
    }
}

fn sprout(plot: &mut Plot, seedlings: &mut usize) {
    if *seedlings > 0 {
        plot.living.push_front(Cohort { age: 1, count: std::mem::take(seedlings) });
    }
}

/// How many of the living trees have such an age.
pub fn aged(plot: &Plot, is_such: fn(usize) -> bool) -> usize {
    plot.living.iter().filter(|cohort| is_such(cohort.age)).map(|cohort| cohort.count).sum()
}

pub fn ages_that_seed(plot: &Plot) -> usize {
    plot.living.iter().filter(|cohort| cohort.age % SEEDING_PERIOD == 0).count()
}

pub fn transposed(land: Land) -> Option<Land> {
    Some(Land { supply: land.supply.transposed(), ..land })
}

/// Rows and columns that count from 1 index a roomy array from 0, so some trees are never seen.
pub fn shifted(land: Land) -> Option<Land> {
    let shift = |tree: &Tree| {
        let cell = land.supply.neighbour(Point { row: tree.row, col: tree.col }, (1, 1))?;
        Some(Tree { row: cell.row, col: cell.col, ..*tree })
    };
    Some(Land { trees: land.trees.iter().filter_map(shift).collect(), ..land })
}

/// As [`shifted`], in an array of just N, where such a tree is a crash.
pub fn shifted_with_no_room(land: Land) -> Option<Land> {
    let planted = land.trees.len();
    shifted(land).filter(|land| land.trees.len() == planted)
}

pub fn oldest_first(plot: &mut Plot) {
    plot.living.make_contiguous().reverse();
    textbook::spring(plot);
    plot.living.make_contiguous().reverse();
}

/// Once a tree starves, all that come after it die too.
pub fn oldest_first_until_one_starves(plot: &mut Plot) {
    let mut is_over = false;
    for cohort in plot.living.iter_mut().rev() {
        let fed = if is_over { 0 } else { cohort.count.min(plot.food / cohort.age) };
        is_over |= fed < cohort.count;
        plot.dead.push(Cohort { count: cohort.count - fed, ..*cohort });
        plot.food -= fed * cohort.age;
        *cohort = Cohort { age: cohort.age + 1, count: fed };
    }
    plot.living.retain(|cohort| cohort.count > 0);
}

/// A tree eats only if some food would be left.
pub fn never_the_last_food(plot: &mut Plot) {
    let spared = plot.food.min(1);
    plot.food -= spared;
    textbook::spring(plot);
    plot.food += spared;
}

/// Where no tree survives, the old list stays. Its trees give food all the same if they `rot`.
pub fn never_emptied(plot: &mut Plot, rot: bool) {
    let before = plot.living.clone();
    textbook::spring(plot);
    if plot.living.is_empty() {
        plot.living = before;
        plot.dead.retain(|_| rot);
    }
}

pub fn rotting_at_once(plot: &mut Plot) {
    for cohort in &mut plot.living {
        let mut fed = 0;
        for _ in 0..cohort.count {
            if plot.food >= cohort.age {
                plot.food -= cohort.age;
                fed += 1;
            } else {
                plot.food += cohort.age / 2;
            }
        }
        *cohort = Cohort { age: cohort.age + 1, count: fed };
    }
    plot.living.retain(|cohort| cohort.count > 0);
}

/// A summer in which each dead cohort adds what `food` makes of its age and its count.
pub fn rot(plot: &mut Plot, food: fn(usize, usize) -> usize) {
    plot.food += plot.dead.drain(..).map(|dead| food(dead.age, dead.count)).sum::<usize>();
}

/// Adds half the sum of the ages, and tells whether half a unit was lost.
fn rot_together(plot: &mut Plot) -> bool {
    let ages: usize = plot.dead.drain(..).map(|dead| dead.age * dead.count).sum();
    plot.food += ages / 2;
    ages % 2 == 1
}

pub fn halving_the_sum(plot: &mut Plot) {
    rot_together(plot);
}

/// No tree can eat half a unit, so it waits among the dead for another half.
pub fn keeping_fractions(plot: &mut Plot) {
    if rot_together(plot) {
        plot.dead.push(Cohort { age: 1, count: 1 });
    }
}

/// All that the dead have given so far stays among them, as trees of age 2 that give 1 each.
pub fn rotting_every_year(plot: &mut Plot) {
    let before = plot.food;
    textbook::summer(plot);
    plot.dead.push(Cohort { age: 2, count: plot.food - before });
}
