//! Finds a program's table among its variables, and the first round that leaves it wrong.
//!
//! At the top of its main loop, the table is our start, then the end of round 1, and so on. At the
//! program's end it is the end of the last round. A search has only that last table.

use super::found::{Difference, Ending, Step, Trace};
use super::ours::{self, Ours};
use super::reading::Reading;
use super::watched::{self, Mark, Watched};
use super::{ENOUGH, MOSTLY};
use itertools::Itertools;
use shared::kit::view::{Shape, Table, View};
use std::ptr;

pub struct Variable {
    pub name: String,
    /// The top of the main loop.
    mark: Mark,
    reading: Reading,
    view: &'static View,
    tally: Tally,
}

/// How it fits the samples, up to the first wrong round of each.
#[derive(Default)]
struct Tally {
    /// Agreed, where that cannot be chance.
    exact: usize,
    closeness: f64,
    compared: usize,
    /// The last round changed it, and it was right at the program's end.
    right_ends: usize,
    /// A search had the goal's value stored.
    with_the_goal: usize,
}

/// The start, and the end of each round, in one view.
fn rounds(ours: &Ours, view: &View) -> Vec<usize> {
    let is_wanted =
        |&index: &usize| ptr::eq(ours.states[index].view, view) && ours.ends_its_round(index);
    (0..ours.states.len()).filter(is_wanted).collect()
}

/// Each mark, variable, reading and view that begins as a table has to.
fn beginnings(run: &Watched) -> Vec<(Mark, &str, Reading, *const View)> {
    let ours = &run.ours;
    let firsts = ours
        .states
        .iter()
        .filter(|state| ours.is_a_search() || (state.round == 0 && !state.is_detour));
    let all =
        run.candidates().cartesian_product(firsts).filter(
            |&((mark, .., table), state)| match mark {
                None => {
                    ours.is_a_search()
                        && ours::wrong_cells(state, table).is_some()
                        && !ours.is_given(table)
                }
                Some(_) => ours::agrees(state, table),
            },
        );
    all.map(|((mark, name, reading, _), state)| (mark, name, reading, ptr::from_ref(state.view)))
        .collect()
}

/// The best variable for the table that gives the answer, and for each other table.
pub fn learn(samples: &[Watched]) -> Vec<Variable> {
    let all = samples.iter().flat_map(beginnings).collect_vec();
    let views = samples.iter().flat_map(|run| &run.ours.states).map(|state| state.view);
    let mut best = Vec::<Variable>::new();
    let counts = all.iter().counts();
    // In the order of the run, so that of lines that fit alike, the top of the loop is kept.
    for key @ &(mark, name, reading, view) in all.iter().unique() {
        let Some(view) = views.clone().find(|own| ptr::eq(*own, view)) else { continue };
        if counts[key] < ENOUGH.max(samples.len() / 2) {
            continue;
        }
        // From a line before the loop, the program's end would pass for the end of round 1.
        let comes_round = |run: &&Watched| run.times_at(mark) > 1;
        if mark.is_some() && samples.iter().filter(comes_round).count() < ENOUGH {
            continue;
        }
        let mut variable =
            Variable { name: name.into(), mark, reading, view, tally: Tally::default() };
        samples.iter().for_each(|run| variable.count(run));
        match best.iter_mut().find(|old| old.may_hold(view)) {
            Some(old) if variable.score() > old.score() => *old = variable,
            Some(_) => {}
            None => best.push(variable),
        }
    }
    best.retain(Variable::is_surely_the_table);
    best
}

/// The earliest fault in any of them, or else the table that gives the answer.
pub fn compare<'a>(variables: &'a [Variable], run: &Watched) -> Option<(&'a Variable, Trace)> {
    let traces = variables.iter().filter_map(|variable| Some((variable, variable.follow(run)?)));
    let (variable, mut trace) =
        traces.clone().min_by_key(|(variable, trace)| match &trace.ending {
            Ending::Differs(difference) => (difference.step.round, false, variable.view.is_partial),
            Ending::StopsBefore(step) => (step.round, true, variable.view.is_partial),
            _ => (usize::MAX, false, variable.view.is_partial),
        })?;
    if let Ending::Differs(difference) = &mut trace.ending
        && difference.step.round > 1
    {
        let starts = run.ours.states.iter().filter(|state| state.round == 0 && !state.is_detour);
        let mut tables = starts.map(|state| state.view).unique_by(|view| view.is_partial);
        difference.unseen =
            tables.find(|view| traces.clone().all(|(seen, _)| !seen.may_hold(view)));
    }
    Some((variable, trace))
}

impl Variable {
    /// The views that give the answer are one table in several shapes.
    fn may_hold(&self, view: &View) -> bool {
        ptr::eq(self.view, view) || !(self.view.is_partial || view.is_partial)
    }

    fn tables<'a>(&self, run: &'a Watched) -> Vec<Option<&'a Table>> {
        run.tables(self.mark, &self.name, self.reading)
    }

    fn count(&mut self, run: &Watched) {
        let (ours, tables) = (&run.ours, self.tables(run));
        let tally = &mut self.tally;
        for (index, table) in rounds(ours, self.view).into_iter().zip(&tables) {
            let (state, Some(table)) = (&ours.states[index], table) else { return };
            let fit = ours.fit(index, table);
            if let Some(closeness) = fit.closeness.filter(|_| state.round > 0) {
                if ours::is_telling(state) {
                    tally.exact += usize::from(fit.agrees);
                    tally.with_the_goal +=
                        usize::from(fit.agrees && !ours::lacks_the_goal(state, table));
                    tally.closeness += closeness;
                    tally.compared += 1;
                }
                let is_the_end = run.has_ended && tables.last() == Some(&Some(table));
                tally.right_ends += usize::from(fit.agrees && is_the_end);
            }
            if !fit.agrees {
                return;
            }
        }
    }

    fn score(&self) -> (usize, f64) {
        (self.tally.exact, self.tally.closeness)
    }

    fn is_surely_the_table(&self) -> bool {
        let Tally { exact, closeness, compared, .. } = self.tally;
        // Any list of unlike numbers is close to a list of groups.
        let may_be_close = !matches!(self.view.shape, Shape::List(_)) && compared >= ENOUGH;
        exact >= ENOUGH || (may_be_close && closeness >= MOSTLY * compared as f64)
    }

    /// `None` where we cannot be sure.
    pub fn follow(&self, run: &Watched) -> Option<Trace> {
        let (ours, tables, view) = (&run.ours, self.tables(run), self.view);
        let (rounds, last) = (rounds(ours, view), (*tables.last()?)?);
        let step = |index: usize| {
            let state = &ours.states[index];
            let name = if ours.is_a_search() || state.round == 0 {
                state.step.clone()
            } else {
                (view.end_of)(state.round)
            };
            Step { name, view, round: state.round, number: 0, label: String::new(), state: index }
        };
        let trace = |right: usize, ending| {
            let agreed = right.checked_sub(1).map(|right| step(rounds[right]));
            Some(Trace { variable: Some(self.name.clone()), agreed, ending, is_sure: true })
        };
        for (right, &index) in rounds.iter().enumerate() {
            if right >= tables.len() && !run.has_ended {
                return trace(right, Ending::StopsBefore(step(index)));
            }
            let (state, table) =
                (&ours.states[index], tables.get(right).map_or(Some(last), |table| *table)?);
            let (theirs, mut cells) = ours::wrong_cells(state, table)?;
            if cells.is_empty() && ours::lacks_the_goal(state, table) {
                cells.push((self.tally.with_the_goal >= ENOUGH).then(|| theirs.bottom_right())?);
            }
            if cells.is_empty() {
                continue;
            }
            let is_the_end = run.has_ended && right + 1 >= tables.len() && !ours.is_a_search();
            // A program may leave its loop once the answer is settled, or use the table up for it.
            let may_differ_at_the_end = match right + 1 == rounds.len() {
                false => view.is_partial,
                true => {
                    (self.tally.right_ends < ENOUGH || right >= tables.len() && view.is_partial)
                        && (self.tally.exact >= ENOUGH
                            || ours.neighbours(index).any(|other| ours::agrees(other, table)))
                }
            };
            if is_the_end && may_differ_at_the_end {
                return None;
            } else if right >= tables.len() {
                return trace(right, Ending::StopsBefore(step(index)));
            }
            let (step, ours) = (step(index), state.cells.clone());
            let difference = Difference {
                step,
                theirs,
                ours,
                cells,
                is_out_of_turn: false,
                writers: None,
                unseen: None,
            };
            return trace(right, Ending::Differs(Box::new(difference)));
        }
        let is_kept = ours::agrees(&ours.states[*rounds.last()?], last);
        let is_proven = !ours.is_a_search() || self.tally.exact >= ENOUGH;
        trace(rounds.len(), if is_kept { Ending::Agrees } else { Ending::GoesOn })
            .filter(|_| is_proven)
    }

    /// `stderr` is from a run that followed this variable.
    pub fn writers(
        &self,
        ours: &Ours,
        stderr: &str,
        difference: &Difference,
    ) -> Option<Vec<usize>> {
        let state = difference.step.state;
        let index = rounds(ours, self.view).iter().position(|&own| own == state)?;
        let cell = |table: &Table| {
            Some(ours::wrong_cells(&ours.states[state], table)?.0[difference.cells[0]])
        };
        watched::writers(ours, stderr, (self.mark, self.reading, index), cell)
    }
}
