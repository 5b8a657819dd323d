//! Finds the first wrong print of a simulation, by the script that its prints follow.

use super::alignment::{
    Agreement, Alignment, Comparison, Conclusion, Difference, Doubt, begins_stage, is_change,
    next_change, same_view,
};
use super::rhythm::Part;
use super::script::{Cue, Script};
use super::slot::Trust;
use super::tables::Print;
use super::voice::Look;
use itertools::Itertools;
use shared::kit::view::{Shape, Stage, State};
use std::collections::HashSet;

/// A print that agreed, and the state, by their indices.
type Match = (usize, usize);

struct Walk<'a, 'p> {
    script: &'p Script,
    prints: &'p [Print],
    states: &'a [State],
    cues: Vec<Cue>,
    matches: Vec<Match>,
}

/// `None` if the script has nothing to say of these prints.
pub fn align<'a>(script: &Script, prints: &[Print], states: &'a [State]) -> Option<Alignment<'a>> {
    let cues = script.cues(prints, states);
    let mut walk = Walk { script, prints, states, cues, matches: Vec::new() };
    let conclusion = walk.conclude()?;
    let agreed = walk
        .matches
        .last()
        .map(|&(print, at)| Agreement { print: walk.number(print), state: &states[at] });
    let boards = |print: &&Print| print.shape == Shape::Board;
    let cued = walk.cues.iter().filter_map(|cue| Some(&prints[cue.print?]));
    let has_others = cued.filter(boards).count() < prints.iter().filter(boards).count();
    Some(Alignment { agreed, conclusion, has_others, support: 0 })
}

impl<'a> Walk<'a, '_> {
    fn conclude(&mut self) -> Option<Conclusion<'a>> {
        let mut goes_on = false;
        for (index, cue) in self.cues.clone().into_iter().enumerate() {
            let Some(print) = cue.print else {
                let &(_, at) = self.matches.last()?;
                match next_change(self.states, at) {
                    Some(next) if cue.slot.trust > Trust::Far => {
                        return Some(Conclusion::StopsBefore(next));
                    }
                    _ => continue,
                }
            };
            if let Some(at) = cue.state.filter(|&at| self.agrees(print, at)) {
                // A print that has never been like ours agrees only by being empty.
                self.matches.extend((cue.slot.trust > Trust::Far).then_some((print, at)));
            } else if self.is_after_our_end(cue) {
                goes_on |= self.looks_like_a_round(print);
            } else if !self.is_out_of_turn(index)
                && let Some(conclusion) = self.blame(index, print)
            {
                return Some(conclusion);
            }
        }
        let &(_, at) = self.matches.last()?;
        Some(match next_change(self.states, at) {
            Some(next) if next.round > self.states[at].round => Conclusion::StopsBefore(next),
            _ if goes_on => Conclusion::GoesOn,
            _ => Conclusion::Agrees,
        })
    }

    fn compare(&self, print: usize, at: usize) -> Option<Comparison<'a>> {
        Comparison::of(&self.prints[print], &self.states[at], false)
    }

    fn agrees(&self, print: usize, at: usize) -> bool {
        self.compare(print, at).is_some_and(|comparison| comparison.differing.is_empty())
    }

    /// As a person counts them: a few numbers that are not ours are no print.
    fn number(&self, print: usize) -> usize {
        let cued: HashSet<usize> = self.cues.iter().filter_map(|cue| cue.print).collect();
        (0..=print).filter(|at| !self.prints[*at].is_short_list() || cued.contains(at)).count()
    }

    /// Whether it is beyond what is due, or is a last print that adds nothing to those of the rounds.
    fn is_after_our_end(&self, cue: Cue) -> bool {
        let shows_rounds = self.matches.last().is_some_and(|&(_, at)| self.states[at].round > 0);
        match cue.state {
            None => !cue.may_repeat,
            Some(_) => cue.part == Part::End && cue.slot.trust < Trust::Proven && shows_rounds,
        }
    }

    fn looks_like_a_round(&self, print: usize) -> bool {
        let look = |print: usize| Look::of(&self.prints[print], true);
        self.matches.iter().any(|&(old, at)| self.states[at].round > 0 && look(old) == look(print))
    }

    /// A table that has never been like ours is some other table, if better prints show its step.
    fn is_out_of_turn(&self, index: usize) -> bool {
        let Cue { slot, state: Some(at), .. } = self.cues[index] else { return false };
        let state = &self.states[at];
        let mut later = self.cues[index..].iter().filter(|cue| cue.slot.trust > Trust::Far);
        let comes_early = later.next().and_then(|cue| cue.state).is_some_and(|next| {
            let is_rival = self.states[next].view.name == state.view.name;
            state.round == 0 || is_rival && (next < at || self.states[next].step == state.step)
        });
        let was_shown =
            self.matches.last().is_some_and(|&(_, old)| self.states[old].step == state.step);
        slot.trust == Trust::Far && (comes_early || was_shown)
    }

    fn blame(&mut self, index: usize, print: usize) -> Option<Conclusion<'a>> {
        let cue = self.cues[index];
        let due = cue.state.unwrap_or(self.states.len());
        // An earlier stretch that has not had its prints.
        let pending = self.cues[index + 1..].iter().filter(|cue| cue.slot.trust > Trust::Far);
        let stretch = |at: usize| self.states.get(at).map(|state| (state.round, state.stage));
        let pending = pending
            .filter_map(|cue| cue.state.filter(|&at| at < due && stretch(at) != stretch(due)))
            .min();
        if let Some(at) = pending.filter(|&at| matches!(self.states[at].stage, Stage::Repeat(_))) {
            return Some(Conclusion::LeavesOut(&self.states[at]));
        }

        let mut comparison = cue.state.and_then(|at| Some((at, self.compare(print, at)?)));
        // The program may repeat a stage once more than we do.
        if let Some((at, settled)) = self.settled(cue, print).filter(|&(at, _)| at < due) {
            let is_nearer = comparison.as_ref().is_none_or(|(_, comparison)| {
                cue.part != Part::Repeat && settled.differing.len() < comparison.differing.len()
            });
            if (cue.part == Part::Repeat && pending.is_some()) || is_nearer {
                comparison = Some((at, settled));
            }
        }
        let (at, comparison) =
            comparison.filter(|(_, comparison)| !comparison.differing.is_empty())?;
        if let Some(idle) = self.idle_step(at) {
            return Some(Conclusion::Differs(idle));
        }
        let from = self.matches.last().map_or(0, |&(_, old)| old + 1);
        // Their step may do something where ours does nothing, such as a repeat that we never enter.
        let follows_unseen_steps = (from..at).any(|step| {
            let state = &self.states[step];
            same_view(state.view, comparison.state.view)
                && state.round > 0
                && (!state.is_detour || begins_stage(self.states, step))
        });
        Some(Conclusion::Differs(Difference {
            print: Some(self.number(print)),
            doubt: (cue.slot.trust == Trust::Far).then_some(Doubt::Unlike),
            comparison,
            follows_unseen_steps,
        }))
    }

    /// The print beside our table at the end of the repeats that it may belong to.
    fn settled(&self, cue: Cue, print: usize) -> Option<(usize, Comparison<'a>)> {
        let from = self.matches.last().map_or(0, |&(_, at)| at + 1);
        let at = (from..self.states.len()).find(|&at| {
            let state = &self.states[at];
            state.round > 0 && state.stage == Stage::Closing && same_view(state.view, cue.slot.view)
        })?;
        (cue.may_repeat && self.states[at].is_detour).then_some((at, self.compare(print, at)?))
    }

    /// A print that only repeats the one before, where we take a step that the program has never
    /// been seen to take. That step is the cause of the difference at `wrong`.
    fn idle_step(&mut self, wrong: usize) -> Option<Difference<'a>> {
        let states = self.states;
        let is_own = |at: usize| same_view(states[at].view, states[wrong].view);
        // A detour can pass round a step, so it does not show that the step was taken.
        let own = self.matches.iter().rev().filter(|&&(_, at)| is_own(at));
        let (&(print, at), &(_, before)) =
            own.tuple_windows().find(|&(&(_, at), &(_, before))| {
                !states[at].is_detour || states[before].cells == states[at].cells
            })?;
        let step = (at + 1..wrong).find(|&step| is_own(step) && is_change(states, step))?;
        if states[before].cells != states[at].cells
            || states[step].round != states[at].round
            || self.script.has_worked(&states[step])
        {
            return None;
        }
        let comparison = self.compare(print, step)?;
        self.matches.retain(|&(earlier, _)| earlier < print);
        let (print, doubt) = (Some(self.number(print)), Some(Doubt::Unchanged));
        Some(Difference { print, comparison, doubt, follows_unseen_steps: false })
    }
}
