//! Sets the printed tables of one run beside our states, turn by turn.

use super::ENOUGH;
use super::found::{Difference, Ending, Step, Trace};
use super::learn::{Rhythm, Sample, Turn};
use super::ours::{self, Part};
use super::run::{Run, Sight};
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{State, Wanted};
use shared::point::Point;
use shared::tr;
use std::cmp::Reverse;
use std::ptr;

/// The first print that is wrong, or else the place that was followed furthest. `None` if no place
/// shows a table that could be ours.
pub fn compare(rhythms: &[Rhythm], samples: &[Sample], run: &Run) -> Option<Trace> {
    let others = samples.iter().filter_map(|sample| best_place(rhythms, &sample.run));
    Some(best_place(rhythms, run)?.checked(others))
}

fn best_place(rhythms: &[Rhythm], run: &Run) -> Option<Trace> {
    let (traces, strangers): (Vec<_>, Vec<_>) =
        rhythms.iter().filter_map(|rhythm| follow(rhythm, run)).unzip();
    let stranger = strangers.into_iter().flatten().min();
    let rank = |trace: &Trace| {
        let agreed = trace.agreed.as_ref().map(|step| (!step.view.is_partial, step.number));
        let place = match &trace.ending {
            Ending::Differs(difference) => (0, difference.step.number, difference.step.state),
            Ending::StopsBefore(step) => (1, 0, step.state),
            _ => (2, 0, 0),
        };
        (!trace.is_sure, place, Reverse(agreed))
    };
    let best = traces.into_iter().min_by_key(rank)?;
    let is_doubted = stranger.is_some_and(|number| {
        best.difference().is_none_or(|difference| difference.step.number > number)
    });
    Some(Trace { is_sure: best.is_sure && !is_doubted, ..best })
}

/// Also the first print that comes regularly and that we could not place. It may be the wrong one.
fn follow(rhythm: &Rhythm, run: &Run) -> Option<(Trace, Option<usize>)> {
    let (ours, sights) = (&run.ours, run.at(&rhythm.place));
    let (turns, mut stranger) = (rhythm.schedule(ours).count(), None);
    let has_a_known_turn = rhythm.turns.values().any(|turn| turn.is_known);
    let mut trace = Trace {
        variable: None,
        agreed: None,
        ending: Ending::Agrees,
        is_sure: rhythm.is_steady && has_a_known_turn,
    };
    // A table that agreed may have been meant for a later step. A later round would settle that.
    let mut unsettled = None::<(&State, usize)>;
    for (pass, (turn, section)) in rhythm.schedule(ours).enumerate() {
        let Some(turn) = turn else { continue };
        let index = section.steps[turn.step];
        let (state, sight) =
            (&ours.states[index], sights.get(pass).map(|&sight| &run.sights[sight]));
        let (number, label) = sight.map_or((0, ""), |sight| (sight.number, &sight.label));
        let step = || Step {
            name: state.step.clone(),
            view: state.view,
            round: state.round,
            number,
            label: label.into(),
            state: index,
        };
        let Some(sight) = sight else {
            if !turn.is_known || (run.is_whole && section.part == Part::End) {
                continue;
            }
            trace.ending = Ending::StopsBefore(step());
            break;
        };
        let Some((table, (theirs, mut cells))) = sight
            .form(turn.reading)
            .and_then(|table| Some((table, ours::wrong_cells(state, table)?)))
        else {
            trace.is_sure &= !turn.is_known;
            continue;
        };
        if cells.is_empty() && ours::lacks_the_goal(state, table) {
            cells.extend((turn.tally.with_the_goal >= ENOUGH).then(|| theirs.bottom_right()));
        }
        let rivals =
            turn.rivals.iter().map(|&rival| &ours.states[section.steps[rival]]).collect_vec();
        // A detour looks like a step that was left out, so it excuses nothing.
        let usual = || rivals.iter().filter(|rival| !rival.is_detour);
        let is_left_out =
            state.is_needless && ours.neighbours(index).any(|other| ours::agrees(other, table));
        if cells.is_empty() || is_left_out || usual().any(|rival| ours::agrees(rival, table)) {
            let may_be_wrong = usual().next_back().is_some_and(|last| !ours::agrees(last, table));
            unsettled.take_if(|(earlier, _)| {
                ptr::eq(earlier.view, state.view) && earlier.round < state.round
            });
            if may_be_wrong || ours::lacks_the_goal(state, table) {
                unsettled = Some((state, number));
            }
            if turn.is_known || state.round == 0 {
                // Of two tables that are right, the one that gives the answer says more.
                trace.agreed.take_if(|last| {
                    last.view.is_partial || !state.view.is_partial || last.round < state.round
                });
                trace.agreed.get_or_insert_with(step);
            }
        } else if turn.is_known || !sight.is_given(ours) {
            if !turn.is_known && rhythm.is_steady {
                stranger.get_or_insert(number);
            }
            if !turn.is_known && has_a_known_turn {
                continue;
            }
            // A table that could not be read, or an extra one, puts all that follow out of step.
            let is_out_of_turn = sight.label != turn.label;
            let may_have_slipped =
                is_out_of_turn || (turns != sights.len() && is_ours(run, sight, turn));
            let sees_every_print = rhythm.place.label.is_none();
            trace.is_sure &= if rhythm.has_turns_in(Part::Repeat) {
                sees_every_print || turns == sights.len()
            } else {
                !may_have_slipped
            };
            // Where it may show any of several steps, only what they have in common is held against it.
            let alike = rivals
                .iter()
                .filter(|rival| !rival.is_detour || !ours::agrees(rival, table))
                .collect_vec();
            let is_common =
                |cell: Point| alike.iter().all(|rival| rival.cells[cell] == state.cells[cell]);
            let mut step = step();
            match alike.iter().rfind(|rival| rival.cells.cells() != state.cells.cells()) {
                Some(_) if !cells.iter().any(|&cell| is_common(cell)) => trace.is_sure = false,
                Some(rival) => {
                    cells.retain(|&cell| is_common(cell));
                    step.name = tr!(
                        "{first} or {last}",
                        "{first} 또는 {last}",
                        first = state.step,
                        last = rival.step
                    );
                }
                None => {}
            }
            let is_shown = |cell| is_common(cell) || cells.contains(&cell);
            let wanted = Grid::from_fn(theirs.rows(), theirs.cols(), |cell| {
                if is_shown(cell) { state.cells[cell] } else { Wanted::Any }
            });
            // A run that was cut short has not shown its last table.
            trace.is_sure &= section.part != Part::End || run.is_whole;
            let difference = Difference {
                step,
                theirs,
                ours: wanted,
                cells,
                is_out_of_turn,
                writers: None,
                unseen: None,
            };
            trace.ending = Ending::Differs(Box::new(difference));
            break;
        }
    }
    if matches!(trace.ending, Ending::Agrees) {
        trace.is_sure &= run.is_whole || !ours.is_a_search();
        // A print from before the last step does not show what the answer is taken from.
        let is_final = |step: &Step| {
            let last = ours
                .states
                .iter()
                .rfind(|state| ptr::eq(state.view, step.view) && !state.is_detour);
            step.view.is_partial
                || last.is_some_and(|last| {
                    last.is_needless || last.cells.cells() == ours.states[step.state].cells.cells()
                })
        };
        trace.is_sure &= trace.agreed.as_ref().is_some_and(is_final);
        trace.ending = if sights.len() > turns { Ending::GoesOn } else { Ending::Agrees };
    }
    trace.is_sure &= unsettled.is_none();
    let doubted = unsettled
        .map(|(_, number)| number)
        .or(trace.difference().map(|it| it.step.number).filter(|_| !trace.is_sure));
    let stranger = stranger.or(doubted.filter(|_| rhythm.is_steady));
    (trace.agreed.is_some() || trace.difference().is_some()).then_some((trace, stranger))
}

fn is_ours(run: &Run, sight: &Sight, turn: &Turn) -> bool {
    let mut states = run.ours.states.iter().filter(|state| ours::is_telling(state));
    sight.form(turn.reading).is_some_and(|table| states.any(|state| ours::agrees(state, table)))
}
