//! Lines up the prints of a simulation, whose states every right program passes through in order.
//!
//! A print agrees if it is, in some view, the state last matched or a later one. So it does not
//! matter after which phases the program prints. A print that is no state is a stray. If the run
//! then goes on as ours does, the stray was another table or a half-done step; if not, it is the
//! first wrong step. With no stray, a print that leaps a round or fails to change is suspected.

use super::alignment::{Agreement, Alignment, Comparison, Difference, Doubt, is_given, reading};
use super::tables::Print;
use super::track::Track;
use itertools::Itertools;
use shared::kit::view::{Shape, State};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ptr;

/// A list this short may as well be a spell or the counts of a score.
const SHORT_LIST: usize = 4;
/// Later ones only follow from these.
const MOST_STRAYS: usize = 4;
/// With more prints than this for each round, the program is stuck in a loop.
const MOST_IN_A_ROUND: usize = 8;

/// What is known of one print statement, which we know by its label.
#[derive(Default)]
struct Statement {
    times: usize,
    track: Option<usize>,
    /// Whether it first went on to a new state with no stray before. Then it has no half-done steps.
    is_clean: Option<bool>,
}

struct Suspect<'a> {
    track: usize,
    agreed: Option<Agreement<'a>>,
    difference: Difference<'a>,
}

struct Walk<'a, 'p> {
    tracks: Vec<Track<'a>>,
    statements: HashMap<&'p str, Statement>,
    /// For each track, the prints that agreed, with their numbers.
    agreements: Vec<Vec<(usize, &'p Print)>>,
    agreed: Option<Agreement<'a>>,
    strays: Vec<Suspect<'a>>,
    /// The labels that have strayed since strays were last excused.
    straying: HashSet<&'p str>,
    leap: Option<Suspect<'a>>,
    /// A print that did not change, while ours changes later in that round.
    stall: Option<Suspect<'a>>,
    others: usize,
    support: usize,
}

pub fn align<'a>(prints: &[Print], states: &'a [State]) -> Option<Alignment<'a>> {
    let tracks = Track::all(states);
    let times = prints.iter().map(|print| print.label.as_str()).counts();
    let mut walk = Walk {
        agreements: vec![Vec::new(); tracks.len()],
        tracks,
        statements: times
            .into_iter()
            .map(|(label, times)| (label, Statement { times, ..Statement::default() }))
            .collect(),
        agreed: None,
        strays: Vec::new(),
        straying: HashSet::new(),
        leap: None,
        stall: None,
        others: 0,
        support: 0,
    };
    let given =
        prints.iter().filter(|print| is_given(print, states)).map(|print| &print.label).counts();
    // The food of a program that starts it at 0 can be just the supply.
    let is_only_given = given.values().sum::<usize>() == prints.len();
    let mut number = 0;
    for print in prints {
        let matches = walk.matches(print);
        if matches.is_empty() && walk.may_be_anything(print) {
            continue;
        }
        number += 1;
        if !matches.is_empty() {
            walk.agree(number, print, &matches);
            continue;
        }
        // The input is echoed at the start, or again and again. Otherwise it may be a coincidence.
        let may_be_echo = !is_only_given && is_given(print, states);
        let is_echo = may_be_echo && (walk.round() == 0 || given[&print.label] > 1);
        if !is_echo && walk.stray(number, print, may_be_echo) {
            break;
        }
    }
    walk.conclude()
}

impl<'a, 'p> Walk<'a, 'p> {
    fn round(&self) -> usize {
        self.agreed.map_or(0, |agreed| agreed.state.round)
    }

    fn statement(&mut self, print: &'p Print) -> &mut Statement {
        self.statements.entry(&print.label).or_default()
    }

    /// A short list counts only if it is three or more marbles and nothing else.
    fn may_be_anything(&self, print: &Print) -> bool {
        let mut readings =
            self.tracks.iter().filter_map(|track| reading(print, track.states[0].view));
        print.shape != Shape::Board
            && print.width <= SHORT_LIST
            && (print.width < 3 || readings.all(|read| read.cells()[..print.width].contains(&0)))
    }

    /// The tracks and states that the print is, in the views that it is likeliest to be of.
    fn matches(&self, print: &Print) -> Vec<(usize, usize)> {
        let own = self.statements[print.label.as_str()].track;
        let found = self
            .tracks
            .iter()
            .enumerate()
            .filter_map(|(index, track)| Some((index, track.find(print, self.round())?)));
        found
            .filter(|&(index, at)| !(self.may_be_anything(print) && self.tracks[index].skips(at)))
            .min_set_by_key(|&(index, at)| {
                let track = &self.tracks[index];
                let is_foreign = !print.label.is_empty() && own != Some(index);
                (
                    is_foreign,
                    Reverse(track.matched.len()),
                    track.matched.is_empty() && track.skips(at),
                )
            })
    }

    fn suspect(
        &self,
        track: usize,
        number: usize,
        print: &Print,
        state: &'a State,
        doubt: Doubt<'a>,
    ) -> Option<Suspect<'a>> {
        let comparison = Comparison::of(print, state, false)
            .filter(|comparison| !comparison.differing.is_empty())?;
        let difference = Difference { print: Some(number), comparison, doubt: Some(doubt) };
        Some(Suspect { track, agreed: self.agreed, difference })
    }

    fn agree(&mut self, number: usize, print: &'p Print, matches: &[(usize, usize)]) {
        let (index, at) = matches[0];
        let (track, state) = (&self.tracks[index], self.tracks[index].states[at]);
        let (is_repeat, skips) = (track.matched.last() == Some(&at), track.skips(at));
        if skips && self.leap.is_none() {
            let due = track.due(self.round()).into_iter().rfind(|due| due.round < state.round);
            self.leap =
                due.and_then(|due| self.suspect(index, number, print, due, Doubt::Later(state)));
        }
        if is_repeat && self.stall.is_none() {
            let next = track.next_change().filter(|next| next.round == state.round);
            self.stall =
                next.and_then(|next| self.suspect(index, number, print, next, Doubt::Unchanged));
        } else if !is_repeat && !state.is_detour {
            self.stall.take_if(|stall| stall.track == index);
        }

        let mut excused = 0;
        for &(index, at) in matches {
            if !skips && !is_repeat {
                excused += self.strays.extract_if(.., |stray| stray.track == index).count();
            }
            self.tracks[index].matched.push(at);
            self.agreements[index].push((number, print));
        }
        self.others += excused;
        if excused > 0 {
            self.straying.clear();
        }
        let statement = self.statement(print);
        statement.track = Some(index);
        if !is_repeat && state.round > 0 {
            statement.is_clean.get_or_insert(excused == 0);
        }
        self.support +=
            Comparison::of(print, state, false).map_or(0, |comparison| comparison.alike);
        self.agreed = Some(Agreement { print: number, state });
    }

    /// Tells whether nothing later could excuse it.
    fn stray(&mut self, number: usize, print: &'p Print, may_be_echo: bool) -> bool {
        let statement = &self.statements[print.label.as_str()];
        let own = statement.track.filter(|_| !print.label.is_empty());
        let tracks =
            self.tracks.iter().enumerate().filter(|&(index, _)| own.is_none_or(|own| own == index));
        let compared = tracks.filter_map(|(index, track)| {
            Some((index, track.nearest(print, self.round(), statement.times)?))
        });
        // Of views that it is far from, take the first: the one that people print most.
        let nearest = compared.min_by_key(|(index, comparison)| {
            let is_familiar = !self.tracks[*index].matched.is_empty();
            // A labelled table is not the one that another label has been printing.
            let is_taken = own.is_none() && !print.label.is_empty() && is_familiar;
            match comparison.is_near() {
                true => (0, !is_familiar, comparison.differing.len()),
                false => (1, is_taken || (print.label.is_empty() && !is_familiar), 0),
            }
        });
        let Some((track, comparison)) = nearest else { return false };
        let is_near = comparison.is_near();
        let is_final = statement.is_clean == Some(true) && (is_near || own.is_some());
        // With no print to go by, a rarely printed view may be near by chance.
        let is_known = track == 0 || self.agreed.is_some();
        let is_sure = (is_near && is_known)
            || is_final
            || (self.others == 0 && statement.track == Some(track));
        // After a statement's first stray, the rest only follow from it.
        let is_first = print.label.is_empty() || !self.straying.contains(print.label.as_str());
        self.straying.insert(&print.label);
        if is_first && self.strays.len() < MOST_STRAYS {
            let difference = Difference {
                print: Some(number),
                comparison,
                doubt: (!is_sure || may_be_echo).then_some(Doubt::Unlike),
            };
            self.strays.push(Suspect { track, agreed: self.agreed, difference });
        }
        is_final
    }

    /// With prints enough for every round, the one that should have shown our next change.
    fn standstill(&self, index: usize) -> Option<Suspect<'a>> {
        let (track, agreements) = (&self.tracks[index], &self.agreements[index]);
        let next = track.next_change()?;
        let for_the_start = usize::from(track.states[track.matched[0]].round == 0);
        let each_round = Some(agreements.len() / track.rounds())
            .filter(|each| (1..=MOST_IN_A_ROUND).contains(each));
        let place = (each_round.unwrap_or(1) * next.round + for_the_start).checked_sub(1)?;
        let (&(before, _), &(number, print)) =
            (agreements.get(place.checked_sub(1)?)?, agreements.get(place)?);
        let is_unchanged = track.matched[place - 1] == *track.matched.last()?;
        let agreed =
            Some(Agreement { print: before, state: track.states[track.matched[place - 1]] });
        let suspect =
            self.suspect(index, number, print, next, Doubt::Unchanged).filter(|_| is_unchanged)?;
        Some(Suspect { agreed, ..suspect })
    }

    fn conclude(mut self) -> Option<Alignment<'a>> {
        let last = self.agreed.and_then(|agreed| {
            self.tracks.iter().position(|track| ptr::eq(track.states[0].view, agreed.state.view))
        });
        let next = last.and_then(|last| self.tracks[last].next_change());
        let sure = self.strays.iter().position(|stray| stray.difference.doubt.is_none());
        // If other tables have come and gone, one more after our end is no news.
        let unsure = (!self.strays.is_empty() && (self.others == 0 || next.is_some())).then_some(0);
        let left_out = self.others + self.strays.len();
        let stray = sure.or(unsure).map(|index| self.strays.swap_remove(index));
        // A step that did nothing comes before the stray that it causes.
        let stall = self.stall.take().filter(|stall| {
            stray.as_ref().is_some_and(|stray| {
                stall.track == stray.track
                    && stall.difference.print < stray.difference.print
                    && (!stray.difference.comparison.is_near()
                        || !ptr::eq(
                            stall.difference.comparison.state,
                            stray.difference.comparison.state,
                        ))
            })
        });
        let suspect = stall.or(stray).or(self.leap.take()).or_else(|| self.standstill(last?));
        let Some(Suspect { agreed, difference, .. }) = suspect else {
            let (agreed, support) = (Some(self.agreed?), self.support);
            return Some(Alignment { agreed, difference: None, next, others: left_out, support });
        };
        let agreed = agreed.map(|agreed| self.latest(agreed, difference.comparison.state));
        let support = self.support + difference.comparison.alike;
        Some(Alignment {
            agreed,
            difference: Some(difference),
            next: None,
            others: self.others,
            support,
        })
    }

    /// A table may stay the same for rounds. Name the round before the difference, not the first.
    fn latest(&self, agreed: Agreement<'a>, wrong: &State) -> Agreement<'a> {
        let states = self
            .tracks
            .iter()
            .flat_map(|track| &track.states)
            .skip_while(|state| !ptr::eq(**state, agreed.state));
        let same = states.take_while(|state| {
            ptr::eq(state.view, agreed.state.view) && state.cells == agreed.state.cells
        });
        let later = same
            .filter(|state| (agreed.state.round + 1..wrong.round).contains(&state.round))
            .last();
        Agreement { state: later.map_or(agreed.state, |state| state), ..agreed }
    }
}
