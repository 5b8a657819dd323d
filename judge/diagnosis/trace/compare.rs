//! Sets the tables of one run beside our states, turn by turn.

use super::ours::{self, Part};
use super::reading::Reading;
use super::rhythm::{ENOUGH, Rhythm, Turn};
use super::run::{Place, Run, Sight};
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{State, View, Wanted};
use shared::point::Point;
use shared::tr;
use std::cmp::Reverse;
use std::ptr;

/// What one place showed.
pub struct Trace {
    pub place: Place,
    /// The last table that was right.
    pub agreed: Option<Step>,
    pub ending: Ending,
    pub is_sure: bool,
    /// The first print that comes regularly, and that we could not place. It may be the wrong one.
    stranger: Option<usize>,
}

pub enum Ending {
    Differs(Box<Difference>),
    /// The tables end before this step.
    StopsBefore(Step),
    /// They are right to our end, and more follow.
    GoesOn,
    Agrees,
}

/// One of our states, and the table of theirs that stands for it.
#[derive(Clone)]
pub struct Step {
    pub name: String,
    pub view: &'static View,
    pub round: usize,
    /// The print's number and label.
    pub number: usize,
    pub label: String,
    /// The state's index, and the table's among those of its place.
    state: usize,
    pub pass: usize,
}

pub struct Difference {
    pub step: Step,
    pub theirs: Grid<i64>,
    pub ours: Grid<Wanted>,
    pub cells: Vec<Point>,
    pub reading: Reading,
    /// The print is from another statement than the one whose turn it is.
    pub is_out_of_turn: bool,
    /// The lines that changed the first of the cells in that round, where that was followed.
    pub writers: Option<Vec<usize>>,
    /// How well the samples bore out this turn.
    trust: (usize, u64),
}

impl Trace {
    pub fn difference(&self) -> Option<&Difference> {
        if let Ending::Differs(difference) = &self.ending { Some(difference) } else { None }
    }
}

/// The most that can be said of a run. `None` if no place shows a table that could be ours.
pub fn compare(rhythms: &[Rhythm], run: &Run) -> Option<Trace> {
    let traces = rhythms.iter().filter_map(|rhythm| follow(rhythm, run)).collect_vec();
    match traces.first()?.place {
        Place::Prints { .. } => of_prints(traces),
        Place::Variable { .. } => of_variables(traces, run),
    }
}

/// The first print that is wrong, or else the place that was followed furthest.
fn of_prints(traces: Vec<Trace>) -> Option<Trace> {
    let stranger = traces.iter().filter_map(|trace| trace.stranger).min();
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

/// A table is seen at many lines and under many names. It is wrong only from where none is right.
fn of_variables(mut traces: Vec<Trace>, run: &Run) -> Option<Trace> {
    traces.retain(|trace| trace.is_sure);
    let is_same =
        |one: &View, other: &View| ptr::eq(one, other) || !(one.is_partial || other.is_partial);
    // That the last table is right says nothing of the rounds before it.
    let is_followed = |trace: &&Trace| {
        run.ours.is_a_search() || matches!(trace.place, Place::Variable { line: Some(_), .. })
    };
    let right = traces
        .iter()
        .filter(is_followed)
        .filter_map(|trace| Some((trace.place.clone(), trace.agreed.clone()?)))
        .collect_vec();
    let is_refuted = |wrong: &Step| {
        let is_as_late = |step: &Step| step.state >= wrong.state || step.name == wrong.name;
        right.iter().any(|(_, step)| is_same(step.view, wrong.view) && is_as_late(step))
    };
    traces
        .retain(|trace| !trace.difference().is_some_and(|difference| is_refuted(&difference.step)));
    let rank = |trace: &Trace| match (trace.difference(), &trace.agreed) {
        (Some(Difference { step, trust, .. }), _) => (
            0,
            step.round,
            !is_followed(&trace),
            !run.ours.ends_its_round(step.state),
            Reverse(*trust),
        ),
        (None, agreed) => {
            let (is_partial, state) =
                agreed.as_ref().map_or((true, 0), |step| (step.view.is_partial, step.state));
            (
                1,
                usize::from(is_partial),
                !matches!(trace.ending, Ending::Agrees),
                false,
                Reverse((state, 0)),
            )
        }
    };
    let mut best = traces.into_iter().min_by_key(rank)?;
    let (Place::Variable { name, .. }, Some(wrong)) =
        (&best.place, best.difference().map(|it| &it.step).or(best.agreed.as_ref()))
    else {
        return None;
    };
    let is_own = |(place, step): &&(Place, Step)| {
        matches!(place, Place::Variable { name: own, .. } if own == name)
            && ptr::eq(step.view, wrong.view)
    };
    let own = right.iter().filter(is_own).map(|(_, step)| step).collect_vec();
    if best.difference().is_some() {
        best.agreed = own
            .into_iter()
            .filter(|step| step.round < wrong.round)
            .max_by_key(|step| step.state)
            .cloned()
            .or(best.agreed);
        return Some(best);
    }
    // An empty board at the end is right by itself, so the rounds before it have to be seen too.
    let is_seen_through =
        own.iter().any(|step| step.round + 1 >= run.ours.rounds()) || run.ours.rounds() <= 1;
    (is_seen_through || matches!(best.ending, Ending::StopsBefore(_))).then_some(best)
}

fn follow(rhythm: &Rhythm, run: &Run) -> Option<Trace> {
    let (ours, sights) = (&run.ours, run.at(&rhythm.place));
    let (turns, is_a_print) =
        (rhythm.schedule(ours).count(), matches!(rhythm.place, Place::Prints { .. }));
    let has_a_known_turn = rhythm.turns.values().any(|turn| turn.is_known);
    let mut trace = Trace {
        place: rhythm.place.clone(),
        agreed: None,
        ending: Ending::Agrees,
        is_sure: rhythm.is_steady && has_a_known_turn,
        stranger: None,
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
            pass,
        };
        let Some(sight) = sight else {
            if !turn.is_known
                || (run.is_whole
                    && ((state.is_needless && !is_a_print) || section.part == Part::End))
            {
                continue;
            }
            trace.ending = Ending::StopsBefore(step());
            break;
        };
        let Some((table, (theirs, mut cells))) = sight
            .form(turn.reading)
            .and_then(|table| Some((table, ours::wrong_cells(state, table)?)))
        else {
            trace.is_sure &= !(is_a_print && turn.is_known);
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
            let may_be_wrong =
                is_a_print && usual().next_back().is_some_and(|last| !ours::agrees(last, table));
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
            if !turn.is_known && rhythm.is_steady && is_a_print {
                trace.stranger.get_or_insert(number);
            }
            if !turn.is_known && has_a_known_turn {
                continue;
            }
            // A table that could not be read, or an extra one, puts all that follow out of step.
            let is_out_of_turn = sight.label != turn.label;
            let may_have_slipped = is_out_of_turn
                || (turns != sights.len() && is_a_print && is_ours(run, sight, turn));
            let sees_every_print = matches!(rhythm.place, Place::Prints { label: None, .. });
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
                Some(_) if !cells.iter().any(|&cell| is_common(cell)) => {
                    trace.is_sure &= !is_a_print
                }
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
            let (ours, reading, trust) =
                (wanted, turn.reading, (turn.tally.exact, (turn.tally.closeness * 100.0) as u64));
            trace.ending = Ending::Differs(Box::new(Difference {
                step,
                theirs,
                ours,
                cells,
                reading,
                is_out_of_turn,
                writers: None,
                trust,
            }));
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
        trace.is_sure &= !is_a_print || trace.agreed.as_ref().is_some_and(is_final);
        trace.ending = if sights.len() > turns { Ending::GoesOn } else { Ending::Agrees };
    }
    trace.is_sure &= unsettled.is_none();
    let doubted = unsettled
        .map(|(_, number)| number)
        .or(trace.difference().map(|it| it.step.number).filter(|_| !trace.is_sure));
    trace.stranger = trace.stranger.or(doubted.filter(|_| rhythm.is_steady));
    (trace.agreed.is_some() || trace.difference().is_some()).then_some(trace)
}

fn is_ours(run: &Run, sight: &Sight, turn: &Turn) -> bool {
    let mut states = run.ours.states.iter().filter(|state| ours::is_telling(state));
    sight.form(turn.reading).is_some_and(|table| states.any(|state| ours::agrees(state, table)))
}
