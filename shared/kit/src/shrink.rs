//! Makes a failing input smaller: the moves from which each problem builds its own steps.

use crate::reshape::Reshape;
use shared::grid::Grid;
use std::fmt::Display;
use std::iter;
use std::ops::Range;

/// What came of trying a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    /// It is legal and fails as the original did, so it is the new best.
    Keep,
    Discard,
    /// Shrinking has to end.
    Stop,
}

/// Judges a candidate, which may be illegal.
pub type Tester<'a> = &'a mut dyn FnMut(&str) -> Trial;

/// Every edit must make the input smaller or simpler, or leave it alone, so that shrinking ends.
pub struct Shrinker<'a, T> {
    best: T,
    text: String,
    tester: Tester<'a>,
    stopped: bool,
}

impl<'a, T: Clone + Display> Shrinker<'a, T> {
    /// Offers `tester` ever smaller variants of `best`, until none of the `steps` helps.
    pub fn run(best: T, tester: Tester<'a>, steps: [fn(&mut Shrinker<T>); 2]) {
        let mut shrinker = Shrinker { text: best.to_string(), best, tester, stopped: false };
        while steps.iter().any(|&step| shrinker.helps(step)) {}
    }

    pub fn best(&self) -> &T {
        &self.best
    }

    /// Applies `edit` to blocks of the `count` items: all of them, then halves, down to single ones.
    pub fn blocks(&mut self, count: impl Fn(&T) -> usize, edit: impl Fn(&mut T, Range<usize>)) {
        let mut size = count(&self.best);
        while size > 0 {
            let mut start = 0;
            while !self.stopped && start < count(&self.best) {
                let block = start..count(&self.best).min(start + size);
                if !self.attempt(|instance| edit(instance, block)) {
                    start += size;
                }
            }
            size /= 2;
        }
    }

    /// Cuts blocks of rows, then of columns, out of a grid.
    pub fn rows_and_columns<C: Copy>(
        &mut self,
        get: impl Fn(&T) -> &Grid<C>,
        set: impl Fn(&mut T, Grid<C>),
    ) {
        self.blocks(|old| get(old).rows(), |old, rows| set(old, get(old).without(rows, 0..0)));
        self.blocks(|old| get(old).cols(), |old, cols| set(old, get(old).without(0..0, cols)));
    }

    /// Applies `edit` to each of the `count` items.
    pub fn each(&mut self, count: impl Fn(&T) -> usize, edit: impl Fn(&mut T, usize)) {
        let mut index = 0;
        while !self.stopped && index < count(&self.best) {
            if !self.attempt(|instance| edit(instance, index)) {
                index += 1;
            }
        }
    }

    /// Lowers one number: to 0 or 1, or else by half, by a quarter, and so on down to by one.
    pub fn lower(&mut self, get: impl Fn(&T) -> usize, set: impl Fn(&mut T, usize)) {
        loop {
            let value = get(&self.best);
            let cuts =
                iter::successors(Some(value / 2), |cut| Some(cut / 2)).take_while(|&cut| cut > 0);
            let mut lower = (0..value.min(2)).chain(cuts.map(|cut| value - cut));
            if !lower.any(|lower| self.attempt(|instance| set(instance, lower))) {
                return;
            }
        }
    }

    fn attempt(&mut self, edit: impl FnOnce(&mut T)) -> bool {
        if self.stopped {
            return false;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let text = candidate.to_string();
        // Even an unchanged input goes to the tester, which alone knows when to stop.
        let trial = (self.tester)(&text);
        self.stopped = trial == Trial::Stop;
        let is_better = trial == Trial::Keep && text != self.text;
        if is_better {
            (self.best, self.text) = (candidate, text);
        }
        is_better
    }

    fn helps(&mut self, steps: fn(&mut Shrinker<T>)) -> bool {
        let before = self.text.clone();
        steps(self);
        self.text != before
    }
}
