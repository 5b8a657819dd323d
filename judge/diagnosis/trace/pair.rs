//! One table beside the state that its turn calls for.

use super::ENOUGH;
use super::found::{Difference, Step};
use super::learn::{Meaning, Plan};
use super::ours::{self, Comparison, Part};
use super::rhythm::Rhythm;
use super::run::{Showing, Shown};
use itertools::Itertools;
use kit::view::{State, Table, Wanted};
use shared::point::Point;

pub struct Pair<'a> {
    plan: &'a Plan,
    run: &'a Showing,
    pub meaning: &'a Meaning,
    pub part: Part,
    steps: &'a [usize],
    /// How many of the place's turns are still to come after this one, and how many tables. With
    /// fewer than no tables, this one is missing too.
    turns_left: isize,
    tables_left: isize,
    /// The table comes after the textbook solution's last step.
    is_extra: bool,
    pub shown: Option<&'a Shown>,
}

pub enum Sign {
    /// Unless it is settled, it may be meant for a later step, and be wrong for that.
    Right {
        is_settled: bool,
    },
    Wrong {
        difference: Box<Difference>,
        is_sure: bool,
    },
}

pub fn pairs<'a>(plan: &'a Plan, run: &'a Showing) -> impl Iterator<Item = Pair<'a>> {
    let (tables, turns) = (run.at(&plan.place), plan.rhythm.schedule(&run.ours).count());
    // Once the program has ended, a variable keeps its value.
    let kept = tables.last().filter(|_| plan.place.variable().is_some() && run.is_whole);
    plan.rhythm.schedule(&run.ours).enumerate().filter_map(move |(count, (turn, steps))| {
        let [turns_left, tables_left] =
            [turns, tables.len()].map(|all| all as isize - 1 - count as isize);
        let shown = tables.get(count).or(kept).map(|&shown| &run.shown[shown]);
        let meaning = plan.turns.get(&turn)?;
        Some(Pair {
            plan,
            run,
            meaning,
            part: turn.0,
            steps,
            turns_left,
            tables_left,
            is_extra: false,
            shown,
        })
    })
}

impl<'a> Pair<'a> {
    /// The same turn, for a table that comes when we have no step left.
    pub fn after_the_end(self, shown: &'a Shown) -> Self {
        Pair { shown: Some(shown), turns_left: 0, tables_left: 0, is_extra: true, ..self }
    }

    pub fn state(&self) -> &'a State {
        &self.run.ours.states[self.steps[self.meaning.step]]
    }

    /// The program ended before this turn.
    pub fn is_missing(&self) -> bool {
        self.tables_left < 0
    }

    pub fn step(&self) -> Step {
        let &State { view, round, ref step, .. } = self.state();
        let is_between_rounds = self.is_a_variable() && round > 0 && !self.run.ours.is_a_search();
        let name = if is_between_rounds { (view.end_of)(round) } else { step.clone() };
        let (number, label) = self.shown.map_or((0, ""), |shown| (shown.number, &shown.label));
        Step {
            name,
            view,
            round,
            number,
            label: label.into(),
            is_last: self.run.ours.is_final(self.steps[self.meaning.step]),
            state: self.steps[self.meaning.step],
        }
    }

    /// `None` if the table is no such view.
    pub fn examine(&self) -> Option<Sign> {
        let (Pair { meaning, run, steps, .. }, state, step) = (self, self.state(), self.step());
        let table = self.shown?.tables.get(&meaning.reading)?;
        let Comparison { theirs, wrong: mut cells, lacks_the_goal } = Comparison::of(state, table)?;
        // It may stop short of the last step, unless it takes that step on other inputs.
        let may_stop_short = meaning.tally.right_ends < ENOUGH;
        if cells.is_empty() && lacks_the_goal && !may_stop_short {
            cells.push(theirs.bottom_right());
        }
        let is_left_out =
            state.is_needless && may_stop_short && run.ours.is_nearby(step.state, table);
        // A detour looks like a step that was left out, so it excuses nothing.
        let rivals = meaning.rivals.iter().map(|&rival| &run.ours.states[steps[rival]]);
        let rivals = rivals.filter(|it| !it.is_detour || !ours::agrees(it, table)).collect_vec();
        if cells.is_empty() || is_left_out || rivals.iter().any(|it| ours::agrees(it, table)) {
            let last = rivals.iter().rfind(|rival| !rival.is_detour);
            let is_settled = !lacks_the_goal && last.is_none_or(|last| ours::agrees(last, table));
            return Some(Sign::Right { is_settled });
        }

        // Where it may show any of several steps, a cell is wrong if it suits none of them.
        let states = [state].into_iter().chain(rivals);
        let mut states = states.dedup_by(|a, b| a.cells.cells() == b.cells.cells()).collect_vec();
        let suits = |it: Point| {
            states.iter().any(|state| ours::wanted(state, it) == Wanted::Is(theirs[it]))
        };
        let has_a_wrong_cell = !cells.iter().all(|&cell| suits(cell));
        match has_a_wrong_cell {
            true => cells.retain(|&cell| !suits(cell)),
            false => states.truncate(1),
        }
        let ours =
            states.iter().map(|state| (state.step.clone(), ours::padded(state, table))).collect();
        let is_out_of_turn = step.label != meaning.label;
        let is_sure = has_a_wrong_cell
            && !self.may_be_misread()
            && !self.may_be_out_of_step(table, is_out_of_turn)
            && !self.may_differ_at_the_end(table);
        let difference = Difference {
            step,
            shown: table.clone(),
            theirs,
            is_summed_up: self.shown?.has_lists_in_cells || meaning.reading.is_of_records(),
            ours,
            cells,
            is_out_of_turn,
            phases: None,
            writers: Vec::new(),
            unseen: None,
        };
        Some(Sign::Wrong { difference: Box::new(difference), is_sure })
    }

    fn is_a_variable(&self) -> bool {
        self.plan.place.variable().is_some()
    }

    fn may_be_misread(&self) -> bool {
        let mut others =
            self.meaning.rival_readings.iter().filter_map(|it| self.shown?.tables.get(it));
        others.any(|other| ours::agrees(self.state(), other))
    }

    /// A print that could not be read, or an extra one, puts all that follow out of step.
    fn may_be_out_of_step(&self, table: &Table, is_out_of_turn: bool) -> bool {
        let is_miscounted = self.turns_left != self.tables_left;
        let is_ours = |state: &State| ours::is_telling(state) && ours::agrees(state, table);
        match self.plan.rhythm {
            _ if self.is_a_variable() => false,
            // A wrong number of repeats is a fault, and only all the prints show where it is.
            Rhythm::Counts(counts) if counts[Part::Repeat as usize] > 0 => {
                is_miscounted && !self.plan.place.is_every_print()
            }
            _ => is_out_of_turn || is_miscounted && self.run.ours.states.iter().any(is_ours),
        }
    }

    fn may_differ_at_the_end(&self, table: &Table) -> bool {
        let (Showing { ours, is_whole, .. }, Meaning { tally, view, step, .. }) =
            (self.run, self.meaning);
        // A run that was cut short has not shown its last table.
        if self.part == Part::End || ours.is_a_search() {
            return !is_whole;
        }
        // A program may leave its loop once the answer is settled, or use its table up for it.
        let has_left = view.is_partial && (self.is_missing() || self.turns_left > 0);
        let is_used_up = self.turns_left == 0
            && tally.right_ends < ENOUGH
            && (tally.exact >= ENOUGH || ours.is_nearby(self.steps[*step], table));
        // The value at the program's end stands for a round only if that round changed it.
        let is_not_begun = !self.is_missing()
            && !self.is_extra
            && matches!(self.run.at(&self.plan.place), [.., last, end] if last == end);
        self.is_a_variable()
            && *is_whole
            && self.tables_left <= 0
            && (has_left || is_used_up || is_not_begun)
    }
}
