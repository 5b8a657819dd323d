//! Sets the tables of one run beside our states, turn by turn.

use super::ENOUGH;
use super::found::{Conclusion, Step, Trace};
use super::learn::Plan;
use super::ours::Part;
use super::pair::{Sign, pairs};
use super::run::Showing;
use itertools::Itertools;
use kit::tr;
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
pub fn compare<'a>(
    plans: &[&'a Plan],
    samples: &[Showing],
    run: &Showing,
) -> Option<(&'a Plan, Trace)> {
    // A print in doubt is still shown. Of a variable in doubt, nothing is said.
    let all =
        plans.iter().filter_map(|plan| follow(plan, run, is_harmless_at_the_end(plan, samples)));
    let all = all.filter(|it| it.trace.is_sure || it.trace.variable.is_none()).collect_vec();
    let suspect = all.iter().filter_map(|it| it.suspect).min();
    let starts = run.ours.states.iter().filter(|state| state.round == 0 && !state.is_detour);
    let mut lasting = starts.map(|state| state.view).unique_by(|view| view.is_partial);
    let unseen = lasting.find(|view| !all.iter().any(|it| it.plan.shows(view)));
    let Followed { plan, mut trace, .. } = all.into_iter().min_by_key(|it| rank(&it.trace))?;
    let number = trace.difference().map_or(usize::MAX, |difference| difference.step.number);
    trace.is_sure &= suspect.is_none_or(|suspect| number <= suspect);
    let is_wrong = |run| {
        follow(plan, run, is_harmless_at_the_end(plan, samples))
            .is_some_and(|it| it.trace.is_sure && it.trace.difference().is_some())
    };
    match &mut trace.conclusion {
        Conclusion::Differs(it) if it.step.round > 1 && trace.variable.is_some() => {
            it.unseen = unseen
        }
        // A fault may hide in what is not compared, or show only on other inputs.
        Conclusion::Agrees => match samples.iter().filter(|&run| is_wrong(run)).count() {
            0 => {}
            // One print may have been misread.
            1 if trace.variable.is_none() => trace.is_sure = false,
            _ => trace.conclusion = Conclusion::IsWrongElsewhere,
        },
        _ => {}
    }
    Some((plan, trace))
}

/// The earliest fault comes first. In a tie, the table that gives the answer does.
fn rank(trace: &Trace) -> impl Ord + use<> {
    let place = match &trace.conclusion {
        Conclusion::Differs(it) => (it.step.number, it.step.round, 0, it.step.view.is_partial),
        Conclusion::StopsBefore(step) if trace.variable.is_some() => {
            (0, step.round, 1, step.view.is_partial)
        }
        Conclusion::StopsBefore(step) => (usize::MAX, step.state, 1, false),
        _ => (usize::MAX, usize::MAX, 2, false),
    };
    let agreed = trace.agreed.as_ref().map(|step| (!step.view.is_partial, step.number));
    (!trace.is_sure, place, Reverse(agreed))
}

/// Whether on the samples that it passes, its table goes wrong in the last round and never sooner.
/// Then the difference does not reach the answer.
fn is_harmless_at_the_end(plan: &Plan, samples: &[Showing]) -> bool {
    let passed = samples.iter().filter(|run| run.has_passed && run.ours.last_round() > 1);
    let is_at_the_end = |run: &Showing| {
        Some(follow(plan, run, false)?.trace.difference()?.step.round == run.ours.last_round())
    };
    let differences = passed.filter_map(is_at_the_end).collect_vec();
    differences.len() >= ENOUGH && !differences.contains(&false)
}

fn follow<'a>(plan: &'a Plan, run: &Showing, spares_the_end: bool) -> Option<Followed<'a>> {
    let (mut agreed, mut conclusion, mut suspect) = (None::<Step>, Conclusion::Agrees, None);
    let (mut is_sure, mut unsettled) = (plan.is_steady && plan.is_known(), None::<Step>);
    for pair in pairs(plan, run) {
        let (is_known, step) = (pair.meaning.is_known, pair.step());
        let Some(shown) = pair.shown else {
            if !is_known || (run.is_whole && pair.part == Part::End) {
                continue;
            }
            conclusion = Conclusion::StopsBefore(step);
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
            _ if spares_the_end && step.round == run.ours.last_round() => {}
            _ if !is_known && shown.is_given(&run.ours) => {}
            _ if !is_known && plan.is_known() => _ = suspect.get_or_insert(step.number),
            Some(Sign::Wrong { difference, is_sure: is_surely_wrong }) => {
                is_sure &= is_surely_wrong;
                conclusion = match pair.is_missing() {
                    true => Conclusion::StopsBefore(step),
                    false => Conclusion::Differs(difference),
                };
                break;
            }
        }
    }
    if let (Conclusion::Agrees, Some(last)) = (&conclusion, &agreed) {
        let is_cleared;
        (conclusion, is_cleared) = after_the_last_turn(plan, run, last, spares_the_end)?;
        is_sure &= is_cleared;
    }
    is_sure &= unsettled.is_none();
    let trace =
        Trace { variable: plan.place.variable().map(Into::into), agreed, conclusion, is_sure };
    let doubted = trace.difference().map(|it| it.step.number).filter(|_| !is_sure);
    let suspect = suspect.or(unsettled.map(|step| step.number)).or(doubted);
    let has_news = trace.agreed.is_some() || trace.difference().is_some();
    has_news.then_some(Followed { plan, trace, suspect: suspect.filter(|_| plan.is_steady) })
}

/// All agreed, up to `last`. Also whether that clears the table.
fn after_the_last_turn(
    plan: &Plan,
    run: &Showing,
    last: &Step,
    spares_the_end: bool,
) -> Option<(Conclusion, bool)> {
    let (ours, is_a_print) = (&run.ours, plan.place.variable().is_none());
    let turn = || pairs(plan, run).filter(|pair| ptr::eq(pair.meaning.view, last.view)).last();
    let later = run.at(&plan.place).iter().skip(plan.rhythm.schedule(ours).count());
    for &shown in later.filter(|_| !spares_the_end && last.is_last) {
        if let Some(Sign::Wrong { mut difference, is_sure }) =
            turn()?.after_the_end(&run.shown[shown]).examine()
        {
            difference.step.name =
                tr!("the end, after the last step of the textbook solution", "마지막 단계 뒤");
            return Some((Conclusion::Differs(difference), is_sure));
        }
    }
    let is_cleared = match ours.is_a_search() {
        true => run.is_whole && (is_a_print || turn()?.meaning.tally.exact >= ENOUGH),
        // A table from before the last step does not show what the answer is taken from.
        false => last.view.is_partial || last.is_last || spares_the_end,
    };
    Some((Conclusion::Agrees, is_cleared))
}
