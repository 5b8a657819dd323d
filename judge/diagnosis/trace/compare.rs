//! Sets the tables of one run beside our states, turn by turn.

use super::ENOUGH;
use super::found::{Difference, Ending, Step, Trace};
use super::learn::{Meaning, Plan};
use super::ours::{self, Comparison, Ours, Part};
use super::rhythm::Rhythm;
use super::run::Run;
use itertools::Itertools;
use shared::kit::view::{State, Table, Wanted};
use shared::point::Point;
use std::cmp::Reverse;
use std::ptr;

/// One place, followed through a run.
struct Followed<'a> {
    plan: &'a Plan,
    trace: Trace,
    /// The first print that comes regularly and that we could not clear. It may be the wrong one.
    suspect: Option<usize>,
}

/// What one table says.
enum Sign {
    Right { is_settled: bool },
    Wrong { difference: Box<Difference>, is_sure: bool },
}

/// The first table that is wrong, or else the place that was followed furthest. `None` if no place
/// shows a table that could be ours.
pub fn compare<'a>(plans: &'a [Plan], samples: &[Run], run: &Run) -> Option<(&'a Plan, Trace)> {
    // A print in doubt is still shown. Of a variable in doubt, nothing is said.
    let all = plans.iter().filter_map(|plan| follow(plan, run));
    let all = all.filter(|it| it.trace.is_sure || it.trace.variable.is_none()).collect_vec();
    let suspect = all.iter().filter_map(|it| it.suspect).min();
    let starts = run.ours.states.iter().filter(|state| state.round == 0 && !state.is_detour);
    let mut lasting = starts.map(|state| state.view).unique_by(|view| view.is_partial);
    let unseen = lasting.find(|view| !all.iter().any(|it| it.plan.shows(view)));
    let Followed { plan, mut trace, .. } =
        all.into_iter().min_by_key(|Followed { trace, .. }| {
            let place = match &trace.ending {
                Ending::Differs(it) => (it.step.number, it.step.round, 0, it.step.view.is_partial),
                Ending::StopsBefore(step) => (step.number, step.round, 1, step.view.is_partial),
                _ => (usize::MAX, usize::MAX, 2, false),
            };
            let agreed = trace.agreed.as_ref().map(|step| (!step.view.is_partial, step.number));
            (!trace.is_sure, place, Reverse(agreed))
        })?;
    let number = trace.difference().map_or(usize::MAX, |difference| difference.step.number);
    trace.is_sure &= suspect.is_none_or(|suspect| number <= suspect);
    let is_wrong = |run| follow(plan, run).is_some_and(|it| it.trace.is_surely_wrong());
    match &mut trace.ending {
        Ending::Differs(it) if it.step.round > 1 && trace.variable.is_some() => it.unseen = unseen,
        // A fault may hide in what is not compared, or show only on other inputs.
        Ending::Agrees => match samples.iter().filter(|&run| is_wrong(run)).count() {
            0 => {}
            // One print may have been misread.
            1 if trace.variable.is_none() => trace.is_sure = false,
            _ => trace.ending = Ending::IsWrongElsewhere,
        },
        _ => {}
    }
    Some((plan, trace))
}

fn follow<'a>(plan: &'a Plan, run: &Run) -> Option<Followed<'a>> {
    let (ours, tables, variable) = (&run.ours, run.at(&plan.place), plan.place.variable());
    let turns = plan.rhythm.schedule(ours).count();
    let (mut agreed, mut ending, mut suspect) = (None::<Step>, Ending::Agrees, None);
    let mut is_sure = plan.is_steady && plan.is_known();
    // A table that agreed may have been meant for a later step. A later round would settle that.
    let mut unsettled = None::<(&State, usize)>;
    for (count, (turn, steps)) in plan.rhythm.schedule(ours).enumerate() {
        let Some(meaning) = plan.turns.get(&turn) else { continue };
        let (index, is_over) = (steps[meaning.step], count >= tables.len());
        let state = &ours.states[index];
        // Once the program has ended, a variable keeps its value.
        let is_kept = variable.is_some() && run.is_whole && count + 1 >= tables.len();
        let shown = if is_kept { tables.last() } else { tables.get(count) };
        let shown = shown.map(|&shown| &run.shown[shown]);
        let step = Step {
            name: match variable {
                Some(_) if state.round > 0 && !ours.is_a_search() => {
                    (state.view.end_of)(state.round)
                }
                _ => state.step.clone(),
            },
            view: state.view,
            round: state.round,
            number: shown.map_or(if variable.is_some() { 0 } else { usize::MAX }, |it| it.number),
            label: shown.map(|shown| shown.label.clone()).unwrap_or_default(),
            state: index,
        };
        let Some(shown) = shown else {
            if !meaning.is_known || (run.is_whole && turn.0 == Part::End) {
                continue;
            }
            ending = Ending::StopsBefore(step);
            break;
        };
        let table = shown.tables.get(&meaning.reading);
        let Some((table, sign)) =
            table.and_then(|it| Some((it, examine(meaning, ours, steps, it, &step)?)))
        else {
            is_sure &= !meaning.is_known;
            continue;
        };
        match sign {
            Sign::Right { is_settled } => {
                unsettled
                    .take_if(|(old, _)| ptr::eq(old.view, state.view) && old.round < state.round);
                unsettled = if is_settled { unsettled } else { Some((state, shown.number)) };
                // Of two tables that are right, the one that gives the answer says more.
                let says_less = |last: &Step| {
                    !last.view.is_partial && state.view.is_partial && last.round == state.round
                };
                if (meaning.is_known || state.round == 0) && !agreed.as_ref().is_some_and(says_less)
                {
                    agreed = Some(step);
                }
            }
            Sign::Wrong { .. } if !meaning.is_known && shown.is_given(ours) => {}
            Sign::Wrong { .. } if !meaning.is_known && plan.is_known() => {
                suspect.get_or_insert(shown.number);
            }
            Sign::Wrong { mut difference, is_sure: is_surely_wrong } => {
                // A table that could not be read, or an extra one, puts all that follow out of step.
                difference.is_out_of_turn = shown.label != meaning.label;
                let is_ours = |state: &State| ours::is_telling(state) && ours::agrees(state, table);
                let is_in_step = match plan.rhythm {
                    _ if variable.is_some() => true,
                    Rhythm::Counts([_, _, 1..=2, ..]) => {
                        plan.place.is_every_print() || turns == tables.len()
                    }
                    _ if difference.is_out_of_turn => false,
                    _ => turns == tables.len() || !ours.states.iter().any(is_ours),
                };
                // A run that was cut short has not shown its last table.
                let is_last = turn.0 == Part::End || ours.is_a_search();
                // We may have learnt the wrong way to read it.
                let is_misread = shown.tables.values().any(|other| {
                    other.cells() != table.cells()
                        && ours::is_telling(state)
                        && ours::agrees(state, other)
                });
                is_sure &=
                    is_surely_wrong && !is_misread && is_in_step && (run.is_whole || !is_last);
                // A program may leave its loop once the answer is settled, or use the table up for it.
                if is_kept && !ours.is_a_search() {
                    let Meaning { tally, view, .. } = meaning;
                    let is_used_up = count + 1 == turns
                        && tally.right_ends < ENOUGH
                        && (tally.exact >= ENOUGH || ours.is_nearby(index, table));
                    is_sure &= !is_used_up && !(view.is_partial && (is_over || count + 1 < turns));
                }
                ending =
                    if is_over { Ending::StopsBefore(step) } else { Ending::Differs(difference) };
                break;
            }
        }
    }
    if let (Ending::Agrees, Some(last)) = (&ending, &agreed) {
        let meaning = plan.turns.values().find(|meaning| ptr::eq(meaning.view, last.view))?;
        let table = tables.last().and_then(|&it| run.shown[it].tables.get(&meaning.reading));
        let is_kept = table.is_some_and(|table| ours::agrees(&ours.states[last.state], table));
        if tables.len() > turns && !(variable.is_some() && is_kept) {
            ending = Ending::GoesOn;
        }
        // A table from before the last step does not show what the answer is taken from.
        is_sure &= last.view.is_partial || ours.is_final(last.state);
        is_sure &= !ours.is_a_search()
            || run.is_whole && (variable.is_none() || meaning.tally.exact >= ENOUGH);
    }
    is_sure &= unsettled.is_none();
    let trace = Trace { variable: variable.map(Into::into), agreed, ending, is_sure };
    let doubted = trace.difference().map(|it| it.step.number).filter(|_| !is_sure);
    let suspect = suspect.or(unsettled.map(|(_, number)| number)).or(doubted);
    let has_news = trace.agreed.is_some() || trace.difference().is_some();
    has_news.then_some(Followed { plan, trace, suspect: suspect.filter(|_| plan.is_steady) })
}

/// `None` if the table is no such view.
fn examine(
    meaning: &Meaning,
    ours: &Ours,
    steps: &[usize],
    table: &Table,
    step: &Step,
) -> Option<Sign> {
    let state = &ours.states[step.state];
    let Comparison { theirs, wrong: mut cells, lacks_the_goal } = Comparison::of(state, table)?;
    // It may stop short of the last step, unless it takes that step on other inputs.
    let may_stop_short = meaning.tally.right_ends < ENOUGH;
    if cells.is_empty() && lacks_the_goal && !may_stop_short {
        cells.push(theirs.bottom_right());
    }
    let is_left_out = state.is_needless && may_stop_short && ours.is_nearby(step.state, table);
    // A detour looks like a step that was left out, so it excuses nothing.
    let rivals = meaning.rivals.iter().map(|&rival| &ours.states[steps[rival]]);
    let rivals = rivals.filter(|it| !it.is_detour || !ours::agrees(it, table)).collect_vec();
    if cells.is_empty() || is_left_out || rivals.iter().any(|rival| ours::agrees(rival, table)) {
        let last = rivals.iter().rfind(|rival| !rival.is_detour);
        let is_settled = !lacks_the_goal && last.is_none_or(|last| ours::agrees(last, table));
        return Some(Sign::Right { is_settled });
    }
    // Where it may show any of several steps, a cell is wrong if it suits none of them.
    let states =
        [state].into_iter().chain(rivals).dedup_by(|a, b| a.cells.cells() == b.cells.cells());
    let mut states = states.collect_vec();
    let suits = |cell: Point| states.iter().any(|it| it.cells[cell] == Wanted::Is(theirs[cell]));
    let is_sure = !cells.iter().all(|&cell| suits(cell));
    cells.retain(|&cell| !is_sure || !suits(cell));
    states.truncate(if is_sure { states.len() } else { 1 });
    let ours = states.iter().map(|it| (it.step.clone(), it.cells.clone())).collect();
    let difference = Difference {
        step: step.clone(),
        theirs,
        ours,
        cells,
        is_out_of_turn: false,
        writers: None,
        unseen: None,
    };
    Some(Sign::Wrong { difference: Box::new(difference), is_sure })
}
