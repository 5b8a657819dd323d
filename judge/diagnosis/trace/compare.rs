//! Sets the tables of one run beside our states, turn by turn.

use super::ENOUGH;
use super::found::{Ending, Step, Trace};
use super::learn::Plan;
use super::ours::{self, Part};
use super::pair::{Sign, pairs};
use super::run::Run;
use itertools::Itertools;
use std::cmp::Reverse;
use std::ptr;

/// One place, followed through a run.
struct Followed<'a> {
    plan: &'a Plan,
    trace: Trace,
    /// The first print that comes regularly and that we could not clear. It may be the wrong one.
    suspect: Option<usize>,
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
    let Followed { plan, mut trace, .. } = all.into_iter().min_by_key(|it| rank(&it.trace))?;
    let number = trace.difference().map_or(usize::MAX, |difference| difference.step.number);
    trace.is_sure &= suspect.is_none_or(|suspect| number <= suspect);
    let is_wrong = |run| {
        follow(plan, run).is_some_and(|it| it.trace.is_sure && it.trace.difference().is_some())
    };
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

/// The earliest fault comes first. In a tie, the table that gives the answer does.
fn rank(trace: &Trace) -> impl Ord + use<> {
    let place = match &trace.ending {
        Ending::Differs(it) => (it.step.number, it.step.round, 0, it.step.view.is_partial),
        Ending::StopsBefore(step) if trace.variable.is_some() => {
            (0, step.round, 1, step.view.is_partial)
        }
        Ending::StopsBefore(step) => (usize::MAX, step.state, 1, false),
        _ => (usize::MAX, usize::MAX, 2, false),
    };
    let agreed = trace.agreed.as_ref().map(|step| (!step.view.is_partial, step.number));
    (!trace.is_sure, place, Reverse(agreed))
}

fn follow<'a>(plan: &'a Plan, run: &Run) -> Option<Followed<'a>> {
    let (mut agreed, mut ending, mut suspect) = (None::<Step>, Ending::Agrees, None);
    let (mut is_sure, mut unsettled) = (plan.is_steady && plan.is_known(), None::<Step>);
    for pair in pairs(plan, run) {
        let (is_known, step) = (pair.meaning.is_known, pair.step());
        let Some(shown) = pair.shown else {
            if !is_known || (run.is_whole && pair.part == Part::End) {
                continue;
            }
            ending = Ending::StopsBefore(step);
            break;
        };
        match pair.examine() {
            None => is_sure &= !is_known,
            Some(Sign::Right { is_settled }) => {
                // If the next round is right, so was the step before it.
                unsettled.take_if(|old| ptr::eq(old.view, step.view) && old.round < step.round);
                unsettled = if is_settled { unsettled } else { Some(step.clone()) };
                // Of two tables that are right, the one that gives the answer says more.
                let says_more = |last: &Step| {
                    !last.view.is_partial && step.view.is_partial && last.round == step.round
                };
                if (is_known || step.round == 0) && !agreed.as_ref().is_some_and(says_more) {
                    agreed = Some(step);
                }
            }
            _ if !is_known && shown.is_given(&run.ours) => {}
            _ if !is_known && plan.is_known() => _ = suspect.get_or_insert(step.number),
            Some(Sign::Wrong { difference, is_sure: is_surely_wrong }) => {
                is_sure &= is_surely_wrong;
                ending = match pair.is_missing() {
                    true => Ending::StopsBefore(step),
                    false => Ending::Differs(difference),
                };
                break;
            }
        }
    }
    if let (Ending::Agrees, Some(last)) = (&ending, &agreed) {
        let is_cleared;
        (ending, is_cleared) = after_the_last_turn(plan, run, last)?;
        is_sure &= is_cleared;
    }
    is_sure &= unsettled.is_none();
    let trace = Trace { variable: plan.place.variable().map(Into::into), agreed, ending, is_sure };
    let doubted = trace.difference().map(|it| it.step.number).filter(|_| !is_sure);
    let suspect = suspect.or(unsettled.map(|step| step.number)).or(doubted);
    let has_news = trace.agreed.is_some() || trace.difference().is_some();
    has_news.then_some(Followed { plan, trace, suspect: suspect.filter(|_| plan.is_steady) })
}

/// All agreed, up to `last`. Also whether that clears the table.
fn after_the_last_turn(plan: &Plan, run: &Run, last: &Step) -> Option<(Ending, bool)> {
    let (ours, tables, is_a_print) =
        (&run.ours, run.at(&plan.place), plan.place.variable().is_none());
    let meaning = plan.turns.values().find(|meaning| ptr::eq(meaning.view, last.view))?;
    let table = tables.last().and_then(|&it| run.shown[it].tables.get(&meaning.reading));
    let has_changed = table.is_none_or(|table| !ours::agrees(&ours.states[last.state], table));
    let goes_on = tables.len() > plan.rhythm.schedule(ours).count() && (is_a_print || has_changed);
    let is_cleared = match ours.is_a_search() {
        true => run.is_whole && (is_a_print || meaning.tally.exact >= ENOUGH),
        // A table from before the last step does not show what the answer is taken from.
        false => last.view.is_partial || ours.is_final(last.state),
    };
    Some((if goes_on { Ending::GoesOn } else { Ending::Agrees }, is_cleared))
}
