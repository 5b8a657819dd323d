//! Sets the tables of one run beside our states, turn by turn.

use super::ours::{self, Part};
use super::reading::Reading;
use super::rhythm::{Rhythm, Turn};
use super::run::{Place, Run, Sight};
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{View, Wanted};
use shared::point::Point;
use std::cmp::Reverse;
use std::ptr;

/// What one place showed.
pub struct Trace {
    pub place: Place,
    /// The last table that was right.
    pub agreed: Option<Step>,
    pub ending: Ending,
    pub is_sure: bool,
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
    let is_whole_stream = |trace: &Trace| matches!(trace.place, Place::Prints { label: None, .. });
    // One label alone cannot see what went wrong under another.
    let doubt = traces
        .iter()
        .filter(|trace| !trace.is_sure && is_whole_stream(trace) && trace.agreed.is_some())
        .filter_map(Trace::difference);
    let doubted_from = doubt.map(|difference| difference.step.number).min().unwrap_or(usize::MAX);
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
    let is_doubted =
        best.difference().is_some_and(|difference| difference.step.number > doubted_from);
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
    let is_on_time = rhythm.schedule(ours).count() == sights.len();
    let is_a_print = matches!(rhythm.place, Place::Prints { .. });
    let has_a_known_turn = rhythm.turns.values().any(|turn| turn.is_known);
    let (mut agreed, mut may_be_earlier, mut passed_over) = (None::<Step>, false, false);
    let trace = |agreed, ending, is_sure| Trace {
        place: rhythm.place.clone(),
        agreed,
        ending,
        is_sure: is_sure && rhythm.is_steady && has_a_known_turn,
    };
    for (pass, (turn, section)) in rhythm.schedule(ours).enumerate() {
        let Some(turn) = turn else { continue };
        let index = section.steps[turn.step];
        let (state, sight) =
            (&ours.states[index], sights.get(pass).map(|&sight| &run.sights[sight]));
        let step = || Step {
            name: state.step.clone(),
            view: state.view,
            round: state.round,
            number: sight.map_or(0, |sight| sight.number),
            label: sight.map_or(String::new(), |sight| sight.label.clone()),
            state: index,
            pass,
        };
        let Some(sight) = sight else {
            if state.is_needless
                || !turn.is_known
                || (section.part == Part::End && agreed.is_some() && run.is_whole)
            {
                continue;
            }
            return agreed
                .is_some()
                .then(|| trace(agreed, Ending::StopsBefore(step()), !may_be_earlier));
        };
        let table = sight.form(turn.reading);
        let Some((table, (theirs, cells))) =
            table.and_then(|table| Some((table, ours::wrong_cells(state, table)?)))
        else {
            may_be_earlier |= is_a_print && turn.is_known;
            continue;
        };
        if cells.is_empty()
            || (state.is_needless && ours.neighbours(index).any(|other| ours::agrees(other, table)))
        {
            if turn.is_known || state.round == 0 {
                let is_free = |&&rival: &&usize| !is_taken(rhythm, section.part, turn, rival);
                may_be_earlier = turn
                    .rivals
                    .iter()
                    .filter(is_free)
                    .any(|&rival| !ours::agrees(&ours.states[section.steps[rival]], table));
                (agreed, passed_over) = (Some(step()), false);
            }
        } else if turn.is_known || (!has_a_known_turn && section.part != Part::Start) {
            let is_out_of_turn = sight.label != turn.label;
            // A table that could not be read, or an extra one, puts all that follow out of step.
            let may_have_slipped = !rhythm.has_turns_in(Part::Repeat)
                && (is_out_of_turn || (!is_on_time && is_a_print && is_ours(run, sight, turn)));
            // If no round ever ends well, the table that we could not place may be the wrong one.
            let may_be_hidden = passed_over && turn.tally.confirmed == 0;
            // A run that was cut short has not shown its last table.
            let is_too_soon = section.part == Part::End && !run.is_whole;
            let trust = (turn.tally.exact, (turn.tally.closeness * 100.0) as u64);
            let (ours, reading) = (state.cells.clone(), turn.reading);
            let difference = Difference {
                step: step(),
                theirs,
                ours,
                cells,
                reading,
                is_out_of_turn,
                writers: None,
                trust,
            };
            let is_sure = !((may_be_earlier && is_a_print)
                || may_have_slipped
                || may_be_hidden
                || is_too_soon);
            return Some(trace(agreed, Ending::Differs(Box::new(difference)), is_sure));
        } else {
            passed_over |= section.part != Part::Start;
        }
    }
    let goes_on = sights.len() > rhythm.schedule(ours).count();
    let is_sure = !(may_be_earlier && is_a_print) && (run.is_whole || !ours.is_a_search());
    agreed
        .is_some()
        .then(|| trace(agreed, if goes_on { Ending::GoesOn } else { Ending::Agrees }, is_sure))
}

/// Whether a later turn shows this step, or one before it.
fn is_taken(rhythm: &Rhythm, part: Part, turn: &Turn, step: usize) -> bool {
    let mut later = rhythm.turns.range((part, 0)..=(part, usize::MAX)).map(|(_, other)| other);
    later.any(|other| {
        other.is_known
            && other.reading == turn.reading
            && turn.step < other.step
            && other.step <= step
    })
}

fn is_ours(run: &Run, sight: &Sight, turn: &Turn) -> bool {
    let mut states = run.ours.states.iter().filter(|state| ours::is_telling(state));
    sight.form(turn.reading).is_some_and(|table| states.any(|state| ours::agrees(state, table)))
}
