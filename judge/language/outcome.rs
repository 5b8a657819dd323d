//! What came of running a program on a case.

use super::crash::Crash;
use super::table::{LANGUAGES, Language};
use crate::process::run::{Ending, Run};
use crate::process::stash::Stash;
use crate::suite::case::{Case, Check};
use crate::suite::site::Site;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    InTime,
    /// Over the limit, but within the margin for a machine and data that are not the judge's.
    Slow,
    /// Beyond that margin, but it came to its end.
    Late,
    Stopped,
}

/// The times that a run is measured against.
#[derive(Clone, Copy)]
pub struct Clock {
    pub limit: Duration,
    /// Up to here it passes.
    pub margin: Duration,
    /// Here it is stopped.
    pub stop: Duration,
}

#[derive(Clone)]
pub struct Outcome {
    pub case: Case,
    pub verdict: Verdict,
    pub pace: Pace,
    /// Whatever the time that it took.
    pub is_output_right: bool,
    /// A checker's, on an output that it refused.
    pub remark: Option<String>,
    pub ending: Ending,
    pub time: Duration,
    pub peak_memory: u64,
    pub stdout: Stash,
    pub stderr: Stash,
    pub crash: Option<Crash>,
    /// The program ran out of call stack.
    pub overflowed: bool,
    /// The program failed, but the case [cannot blame](Case::can_blame) it. It is neither a pass nor a failure.
    pub is_dropped: bool,
}

impl Outcome {
    /// With no `language`, the program may be in any.
    pub fn of(
        case: &Case,
        run: Run,
        site: &Site,
        language: Option<&Language>,
        clock: Clock,
    ) -> Result<Self> {
        let languages =
            || LANGUAGES.into_iter().filter(|&each| language.is_none_or(|one| one == each));
        let says =
            |words: fn(&Language) -> &str| languages().any(|each| run.stderr.contains(words(each)));
        let has_ended_well = run.has_succeeded();
        let (of_output, remark) = match has_ended_well {
            true => case.verdict(site, &run.stdout)?,
            false => (Verdict::WrongAnswer, None),
        };
        let is_output_right = of_output == Verdict::Accepted;
        let pace = match run.ending {
            Ending::OutOfTime => Pace::Stopped,
            Ending::Exited(_) if run.time > clock.margin => Pace::Late,
            Ending::Exited(_) if run.time > clock.limit => Pace::Slow,
            _ => Pace::InTime,
        };
        let verdict = match run.ending {
            Ending::OutOfTime | Ending::Waited => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded(stream) => Verdict::OutputLimit(stream),
            _ if pace == Pace::Late => Verdict::TimeLimit,
            // A thread that runs out of memory may leave the status 0.
            _ if !is_output_right && says(|language| language.out_of_memory) => {
                Verdict::MemoryLimit
            }
            Ending::Exited(status) if !has_ended_well => Verdict::RuntimeError(status),
            Ending::Exited(_) => of_output,
        };
        let has_failed = verdict != Verdict::Accepted;
        let overflowed = has_failed && says(|language| language.overflow);
        let crash = language
            .filter(|_| has_failed && !run.stderr.is_empty())
            .and_then(|language| language.traceback.read(&run.stderr));
        Ok(Outcome {
            case: case.clone(),
            verdict,
            pace,
            is_output_right,
            remark,
            ending: run.ending,
            time: run.time,
            peak_memory: run.peak_memory,
            stdout: Stash::of(&run.stdout)?,
            stderr: Stash::of(&run.stderr)?,
            crash,
            overflowed,
            is_dropped: false,
        })
    }

    /// The same, unless it is a failure that the input may be to blame for.
    pub fn or_dropped(self) -> Result<Self> {
        if !self.has_failed() || self.case.can_blame(self.verdict)? {
            return Ok(self);
        }
        let case = Case { check: Check::None, ..self.case.clone() };
        Ok(Outcome {
            case,
            verdict: Verdict::Accepted,
            pace: Pace::InTime,
            crash: None,
            is_dropped: true,
            ..self
        })
    }

    /// What the program itself printed there, less any traceback.
    pub fn own_stderr(&self) -> String {
        let text = self.stderr.text();
        let own = self.crash.as_ref().and_then(|crash| text.get(..crash.start));
        own.map_or(&*text, |own| own.rsplit_once('\n').map_or("", |(lines, _)| lines)).into()
    }

    /// However late, and whatever it printed.
    pub fn has_ended_well(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// With the same verdict and, where the runtime tells, the same kind of crash on the same line.
    pub fn fails_as(&self, other: &Outcome) -> bool {
        let crash = |it: &Outcome| it.crash.as_ref().map(|crash| (crash.kind(), crash.line));
        self.verdict == other.verdict && crash(self) == crash(other)
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
