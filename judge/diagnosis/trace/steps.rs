//! Lines up the prints of a simulation, whose states every right program passes through in order.
//!
//! A print agrees if it is, in some view, the state last matched or a later one. So it does not
//! matter after which phases the program prints. A print that is no state is a stray. If the run
//! then goes on as ours does, the stray was some other table; if not, it is the first wrong step.

use super::alignment::{
    Agreement, Alignment, Comparison, Difference, Doubt, fits, is_given, readings,
};
use super::tables::Print;
use itertools::Itertools;
use shared::kit::view::{Kind, Shape, State, View};
use std::cmp::Reverse;
use std::ptr;

/// A list this short may as well be a spell or the counts of a score.
const SHORT_LIST: usize = 4;
const MOST_STRAYS: usize = 8;
/// How much nearer a state has to be, to be named in place of the one that was due.
const UNLIKELY: usize = 3;

/// The states of one view, and those that the prints have matched.
struct Track<'a> {
    states: Vec<&'a State>,
    matched: Vec<usize>,
}

struct Stray<'a> {
    track: usize,
    agreed: Option<Agreement<'a>>,
    difference: Difference<'a>,
}

pub fn align<'a>(prints: &[Print], states: &[&'a State]) -> Option<Alignment<'a>> {
    let steps = states.iter().copied().filter(|state| state.view.kind == Kind::Steps);
    let views = steps.clone().map(|state| state.view).unique_by(|&view| ptr::from_ref(view));
    let track = |view: &View| Track {
        states: steps.clone().filter(|state| ptr::eq(state.view, view)).collect(),
        matched: Vec::new(),
    };
    let mut tracks = views.map(track).collect_vec();
    let is_list = states.first()?.view.shape != Shape::Board;

    let (mut agreed, mut strays, mut leap) = (None::<Agreement>, Vec::<Stray>::new(), None);
    let (mut number, mut others, mut support) = (0, 0, 0);
    for print in prints {
        let round = agreed.map_or(0, |agreed| agreed.state.round);
        let is_short = is_list && print.width <= SHORT_LIST;
        let matches = (tracks.iter().enumerate())
            .filter_map(|(index, track)| Some((index, track.find(print, round)?)))
            .filter(|&(index, at)| !(is_short && tracks[index].skips(at)))
            .min_set_by_key(|&(index, at)| {
                // The view that has explained the most so far is the one that is being printed.
                let track = &tracks[index];
                (Reverse(track.matched.len()), track.matched.is_empty() && track.skips(at))
            });
        if matches.is_empty() && is_short {
            continue;
        }
        number += 1;
        let stray = |tracks: &[Track<'a>]| {
            let (track, comparison) = nearest(tracks, print, round, prints.len())?;
            let is_sure =
                comparison.is_near() || (others == 0 && !tracks[track].matched.is_empty());
            let doubt = (!is_sure).then_some(Doubt::Unlike);
            Some(Stray {
                track,
                agreed,
                difference: Difference { print: Some(number), comparison, doubt },
            })
        };
        let Some(&(index, at)) = matches.first() else {
            if strays.len() < MOST_STRAYS && !is_given(print, states) {
                strays.extend(stray(&tracks));
            }
            continue;
        };

        let state = tracks[index].states[at];
        if tracks[index].skips(at) && leap.is_none() {
            let due = tracks[index].due(round).into_iter().rfind(|due| due.round < state.round);
            leap = due.and_then(|due| Comparison::of(print, due, false)).map(|comparison| {
                let difference = Difference {
                    print: Some(number),
                    comparison,
                    doubt: Some(Doubt::Later(state)),
                };
                Stray { track: index, agreed, difference }
            });
        }
        for &(index, at) in &matches {
            if !tracks[index].skips(at) && tracks[index].matched.last() != Some(&at) {
                others += strays.extract_if(.., |stray| stray.track == index).count();
            }
            tracks[index].matched.push(at);
        }
        support += Comparison::of(print, state, false).map_or(0, |comparison| comparison.alike);
        agreed = Some(Agreement { print: number, state });
    }

    let next = agreed.and_then(|agreed| {
        let track = tracks.iter().find(|track| ptr::eq(track.states[0].view, agreed.state.view))?;
        let rest = &track.states[*track.matched.last()?..];
        rest.iter().copied().find(|state| state.cells != agreed.state.cells)
    });
    let is_finished = agreed.is_some() && next.is_none();
    let sure = strays.iter().position(|stray| stray.difference.doubt.is_none());
    let unsure = strays
        .iter()
        .take(3)
        .position_min_by_key(|stray| stray.difference.comparison.differing.len());
    let left_out = others + strays.len();
    match sure.or(unsure.filter(|_| !is_finished)).map(|index| strays.swap_remove(index)).or(leap) {
        Some(Stray { agreed, difference, .. }) => {
            let support = support + difference.comparison.alike;
            Some(Alignment { agreed, difference: Some(difference), next: None, others, support })
        }
        None => {
            agreed.map(|_| Alignment { agreed, difference: None, next, others: left_out, support })
        }
    }
}

/// The state that a stray was meant to be, and its track.
fn nearest<'a>(
    tracks: &[Track<'a>],
    print: &Print,
    round: usize,
    prints: usize,
) -> Option<(usize, Comparison<'a>)> {
    let best = tracks
        .iter()
        .enumerate()
        .filter_map(|(index, track)| Some((index, track.nearest(print, round, prints)?)));
    best.min_by_key(|(index, comparison)| {
        let is_familiar = !tracks[*index].matched.is_empty() && comparison.is_near();
        (!is_familiar, comparison.differing.len(), comparison.distance)
    })
}

impl<'a> Track<'a> {
    /// The first state that the print is, from the last one matched on.
    fn find(&self, print: &Print, round: usize) -> Option<usize> {
        let readings = readings(print, self.states[0].view);
        // Another view's print may already be in the next round.
        let recent = self.states.partition_point(|state| state.round + 1 < round);
        let start = self.matched.last().map_or(recent, |&last| last.max(recent));
        (start..self.states.len())
            .find(|&at| readings.iter().any(|read| fits(read, self.states[at])))
    }

    /// Whether going to this state passes over a whole round that changed something.
    fn skips(&self, at: usize) -> bool {
        let from = self.matched.last().copied().unwrap_or(0);
        let (old, new) = (self.states[from], self.states[at]);
        let first_round = if self.matched.is_empty() { 1 } else { old.round + 1 };
        let ends_of_rounds = self.states[from..=at]
            .iter()
            .tuple_windows()
            .filter(|(state, next)| state.round >= first_round && state.round < next.round);
        let is_new = |state: &State| {
            state.cells != new.cells && (self.matched.is_empty() || state.cells != old.cells)
        };
        ends_of_rounds.into_iter().any(|(state, _)| is_new(state))
    }

    /// The states that the next print may be: the rest of this round, and as far as prints have leapt.
    fn due(&self, round: usize) -> Vec<&'a State> {
        let rounds = self.matched.iter().map(|&at| self.states[at].round);
        let stride = rounds.tuple_windows().map(|(old, new)| new - old).max().unwrap_or(0).max(1);
        let rest = &self.states[self.matched.last().map_or(0, |last| last + 1)..];
        let due = rest.iter().copied().skip_while(|state| state.round < round);
        let due = due.take_while(|state| state.round <= round + stride).collect_vec();
        // A program may go on after our end.
        if due.is_empty() { self.states[self.states.len() - 1..].to_vec() } else { due }
    }

    fn nearest(&self, print: &Print, round: usize, prints: usize) -> Option<Comparison<'a>> {
        let last = *self.states.last()?;
        let mut due = self.due(round);
        // Some print only the start and the end.
        if prints <= 4 && self.matched.iter().all(|&at| self.states[at].round == 0) {
            due.push(last);
        }
        let phase = |state: &State| state.step.replace(|c: char| c.is_ascii_digit(), "");
        let past = self.matched.iter().map(|&at| self.states[at]).filter(|state| state.round > 0);
        let is_once_a_round = past.clone().map(|state| state.round).all_unique()
            && (past.clone().count() >= 2 || prints <= last.round + 1);
        let usual = past
            .map(phase)
            .all_equal_value()
            .ok()
            .or_else(|| self.matched.is_empty().then(|| phase(last)));
        let usual = usual.filter(|_| is_once_a_round);

        let compared = due.into_iter().filter_map(|state| Comparison::of(print, state, false));
        compared.filter(|comparison| !comparison.differing.is_empty()).min_by_key(|comparison| {
            let state = comparison.state;
            let is_unlikely = match state.round {
                // The start is seldom wrong, except that its values are in the wrong cells.
                0 => !is_shuffle(comparison),
                _ => usual.as_ref().is_some_and(|usual| *usual != phase(state)),
            };
            (
                comparison.differing.len() * if is_unlikely { UNLIKELY } else { 1 },
                comparison.distance,
            )
        })
    }
}

fn is_shuffle(comparison: &Comparison) -> bool {
    let cells = || comparison.differing.iter().copied();
    let ours = cells().filter_map(|cell| super::alignment::value_of(comparison.state.cells[cell]));
    ours.sorted().eq(cells().map(|cell| comparison.read[cell]).sorted())
}
