//! A second chance under PyPy, for Python that is too slow.

use super::finding::{Finding, Weight};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::language::table::{Language, PYPY};
use crate::process::{interrupt, pool};
use anyhow::Result;
use kit::tr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// CPython has a case to itself for so long. After that, neither waits for the other.
const HEAD_START: Duration = Duration::from_secs(1);

pub fn hurry(program: &mut Program) {
    program.options.hurry = (program.may_use_pypy() && Language::has_pypy()).then_some(HEAD_START);
}

/// Runs the case of a `slow` outcome under both, side by side. If only PyPy gets through it, and
/// does as well on those `seen`, it takes CPython's place. A finding means that this is settled.
pub fn race(
    program: &mut Program,
    seen: &mut Vec<Outcome>,
    slow: Outcome,
) -> Result<(Outcome, Option<Finding>)> {
    let note = |words| Some(Finding::new(Weight::Note, words));
    let (case, is_stuck) = (&slow.case, slow.case.is_light && slow.pace == Pace::Stopped);
    if !Language::has_pypy() {
        let advice = note(tr!(
            "PyPy3 is the usual cure for slow Python. Install PyPy, and it will be tried here.",
            "Python이 느릴 때는 보통 PyPy3로 제출합니다. PyPy를 설치하면 여기서도 PyPy로 실행해 봅니다."
        ));
        return Ok((slow, advice.filter(|_| !is_stuck)));
    }
    let stop = program.clock(case).stop;
    program.options.hurry = None;
    let was_cut_short = slow.pace == Pace::Stopped && stop < program.clock(case).stop;
    if !slow.has_failed() {
        return Ok((slow, None));
    }
    // PyPy may be broken, or too old for the source. Neither is the program's fault.
    let pypy = program.rebuilt(|source, _| source.language = Some(&PYPY))?;
    let is_cpython_enough = Arc::<AtomicBool>::default();
    let mut both = pool::map(&[true, false], |&is_cpython| match &pypy {
        _ if is_cpython && was_cut_short => {
            let own = program.judge(case)?;
            is_cpython_enough.store(own.pace < Pace::Late, Relaxed);
            Ok(Some(own))
        }
        _ if is_cpython => Ok(Some(slow.clone())),
        Some(pypy) => interrupt::unless(&is_cpython_enough, || pypy.judge(case)),
        None => Ok(None),
    })?;
    let (theirs, own) = (both.pop().flatten(), both.pop().flatten().unwrap_or(slow));
    if own.pace < Pace::Late {
        // The other large cases are likely to take as long.
        program.options.hurry =
            Some((HEAD_START + 2 * own.time).min(program.time_limit)).filter(|it| *it > own.time);
        return Ok((own, None));
    }
    // PyPy has limits and gaps of its own, so only its answers count.
    if let Some((pypy, theirs)) = pypy.zip(theirs.filter(|it| it.verdict.is_answered())) {
        let again = pool::map(seen, |before| pypy.judge(&before.case))?;
        if again.iter().zip(&*seen).all(|(now, before)| now.verdict == before.verdict) {
            (*program, *seen) = (pypy, again);
            program.options.needs_pypy = true;
            let used = note(tr!(
                "Your program is too slow for Python 3, so these results are PyPy's.",
                "Python 3로는 너무 느려서 PyPy로 실행한 결과입니다."
            ));
            return Ok((theirs, used));
        }
    }
    let no_better = note(tr!(
        "PyPy was tried too, and did not pass either.",
        "PyPy로도 실행해 보았지만 통과하지 못했습니다."
    ));
    Ok((own, no_better.filter(|_| !is_stuck)))
}
