//! What may go otherwise on the real judge than it does here.

use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::{Finding, Weight};
use crate::language::outcome::Outcome;
use crate::language::outcome::Pace;
use crate::language::table::Language;
use crate::output::obstacle;
use crate::output::terminal::printable_name;
use crate::process::pool;
use crate::process::run::MEGABYTE;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use kit::tr;

pub fn late_but_right(
    Evidence { program, .. }: &Evidence,
    failure: &Outcome,
) -> Result<Vec<Finding>> {
    if failure.pace != Pace::Late
        || !failure.is_output_right
        || program.options.time_limit.is_some()
    {
        return Ok(vec![]);
    }
    let words = tr!(
        "That answer is right, but it took {time:.2} s, and the limit is {limit} s. \
         It may still pass on {site}, whose machine and cases differ.",
        "이 케이스의 답은 맞지만 {time:.2}초가 걸렸고, 제한은 {limit}초입니다. \
         {site}에서는 컴퓨터와 데이터가 달라서 통과할 수도 있습니다.",
        time = failure.time.as_secs_f64(),
        limit = program.time_limit.as_secs_f64(),
        site = program.site().name
    );
    Ok(vec![
        Finding::new(Weight::Note, words)
            .briefly(tr!("late, but may pass", "느리지만 통과할 수도 있음")),
    ])
}

pub fn near_the_limit(Evidence { program, seen, .. }: &Evidence) -> Result<Vec<Finding>> {
    let slow = seen.iter().filter(|outcome| outcome.pace == Pace::Slow);
    let Some(slowest) = slow.max_by_key(|outcome| outcome.time) else { return Ok(vec![]) };
    let words = tr!(
        "Your program may be too slow on {site}: {case} took {time:.2} s here, and the limit is {limit} s.",
        "{site}에서는 시간 초과가 날 수 있습니다. {case} 케이스에 {time:.2}초가 걸렸고, 제한은 {limit}초입니다.",
        case = printable_name(&slowest.case.name),
        time = slowest.time.as_secs_f64(),
        limit = program.time_limit.as_secs_f64(),
        site = program.site().name
    );
    let finding =
        Finding::new(Weight::Note, words).briefly(tr!("may be too slow", "시간 초과가 날 수 있음"));
    let advice = tr!(
        "To try it as PyPy3, add --language pypy",
        "PyPy3로 채점해 보려면 붙이세요: --language pypy"
    );
    Ok(vec![if program.may_use_pypy() && Language::has_pypy() {
        finding.and(advice)
    } else {
        finding
    }])
}

pub fn small_stack(Evidence { program, seen, .. }: &Evidence) -> Result<Vec<Finding>> {
    let is_native = program.source.language.is_some_and(|language| language.is_native);
    let Some(bytes) = program.site().small_stack.filter(|_| is_native) else { return Ok(vec![]) };
    let Some(cramped) = program.rebuilt(|_, options| options.stack = Some(bytes))? else {
        return Ok(vec![]);
    };
    // Wine reports an overflow as a good end, with no answer.
    let fails =
        |it: &Outcome| matches!(it.verdict, Verdict::RuntimeError(_) | Verdict::WrongAnswer);
    let outcomes = pool::map_until(seen, 1, fails, |before| cramped.judge(&before.case))?;
    let Some(failure) = outcomes.last().filter(|outcome| fails(outcome)) else { return Ok(vec![]) };
    let words = tr!(
        "Before you submit: {site} may give only {megabytes} MB of stack, and {case} needs more. \
         Make large arrays global, and avoid deep recursion.",
        "제출하기 전에: {site}의 스택은 {megabytes} MB뿐일 수 있는데, {case} 케이스에는 더 필요합니다. \
         큰 배열은 전역으로 두고, 깊은 재귀는 피하세요.",
        megabytes = bytes / MEGABYTE,
        case = printable_name(&failure.case.name),
        site = program.site().name
    );
    Ok(vec![
        Finding::new(Weight::Note, words).briefly(tr!("needs a large stack", "큰 스택이 필요함")),
    ])
}

pub fn obstacles(Evidence { program, .. }: &Evidence) -> Result<Vec<Finding>> {
    let words = program.obstacles().into_iter().map(|obstacle| obstacle::words(program, &obstacle));
    Ok(words.map(|(words, brief)| Finding::new(Weight::Note, words).briefly(brief)).collect())
}
