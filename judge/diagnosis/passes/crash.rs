//! What the compiler, the sanitizers and the runtime say of a program.

use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::{Finding, Weight, quotation};
use crate::language::build::{Hint, Obstacle, Probe};
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::table::USE_A_LOOP;
use crate::output::terminal::{cut, printable_name};
use crate::output::{compiler, obstacle};
use crate::process::pool;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use kit::text::Text;
use kit::tr;
use regex::Regex;
use std::slice;

const MOST_WARNINGS: usize = 3;
const OUTSIDE: Text = Text::new("goes outside an array", "배열 범위를 벗어납니다");
const BAD_ADDRESS: Text = Text::new(
    "uses a bad address, such as a null pointer or an index far outside an array",
    "잘못된 주소(널 포인터나 범위를 크게 벗어난 인덱스)를 씁니다",
);
const OVERFLOW: Text = Text::new("overflows the stack", "스택이 넘칩니다");
const ABORT: Text = Text::new("stops the program with an error", "오류로 종료됩니다");

/// What the sanitizers' words mean.
const FAULTS: [(&str, Text); 10] = [
    ("out of bounds", OUTSIDE),
    ("buffer-overflow", OUTSIDE),
    ("buffer-underflow", OUTSIDE),
    ("use-after-", Text::new("uses memory that is already freed", "이미 해제된 메모리를 씁니다")),
    ("SEGV", BAD_ADDRESS),
    ("null pointer", BAD_ADDRESS),
    (
        "without returning a value",
        Text::new("has a function that ends without `return`", "함수가 `return` 없이 끝납니다"),
    ),
    ("division by zero", Text::new("divides by zero", "0으로 나눕니다")),
    ("stack-overflow", OVERFLOW),
    ("ABRT", ABORT),
];

pub fn warnings(evidence: &Evidence, _: &Outcome) -> Result<Vec<Finding>> {
    let warning = |(line, words): &(usize, String)| {
        let words = cut(words);
        Finding::new(
            Weight::Note,
            tr!(
                "Compiler warning on line {line}: {words}",
                "{line}번째 줄의 컴파일러 경고: {words}"
            ),
        )
    };
    Ok(evidence.program.warnings().iter().take(MOST_WARNINGS).map(warning).collect())
}

pub fn sanitizers(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    let program = &evidence.program;
    // What the compiler warned of, such as a missing `return`, can end in any verdict.
    if !matches!(failure.verdict, Verdict::RuntimeError(_) | Verdict::WrongAnswer)
        && program.warnings().is_empty()
    {
        return Ok(vec![]);
    }
    let Some(checked) = sanitized(program)? else { return Ok(vec![]) };
    let Some(outcome) =
        run_until_a_fault(program, &checked, slice::from_ref(&failure.case), failure.verdict)?
    else {
        return Ok(vec![]);
    };
    let Some((fault, line)) = fault(&outcome, failure.verdict) else {
        return Ok(Vec::from_iter(int_overflow(evidence, &checked, &outcome)?));
    };
    let words =
        tr!("On this input, line {line} {fault}.", "이 입력을 넣으면 {line}번째 줄에서 {fault}.");
    let cure = (fault == OVERFLOW).then(|| too_deep(evidence, failure));
    Ok([at(Finding::new(Weight::Fault, words), program, line)].into_iter().chain(cure).collect())
}

/// Right programs overflow too, as in `INF + INF`. So an overflow is named only if none of the
/// passed cases has one.
fn int_overflow(
    evidence: &Evidence,
    checked: &Program,
    failure: &Outcome,
) -> Result<Option<Finding>> {
    let report = Regex::new(
        r"main\.c(?:pp)?:(\d+):\d+: runtime error: signed integer overflow: .* type 'int'",
    );
    let report = report.expect("the pattern is tested");
    let line = |it: &Outcome| report.captures(&it.stderr.text())?[1].parse::<usize>().ok();
    let passed =
        evidence.seen.iter().filter(|it| !it.has_failed()).map(|it| &it.case).collect_vec();
    let Some(culprit) = line(failure).filter(|_| failure.has_failed() && !passed.is_empty()) else {
        return Ok(None);
    };
    let outcomes =
        pool::map_until(&passed, 1, |it| line(it).is_some(), |case| checked.judge(case))?;
    let words = tr!(
        "On this input, an int overflows on line {culprit}.",
        "이 입력을 넣으면 {culprit}번째 줄에서 int 범위를 넘습니다."
    );
    let finding = at(Finding::new(Weight::Lead, words), &evidence.program, culprit);
    let brief = tr!("an int overflows on line {culprit}", "{culprit}번째 줄에서 int 범위를 넘음");
    Ok(outcomes.last().and_then(line).is_none().then(|| finding.briefly(brief)))
}

/// In a program that has passed.
pub fn hidden_faults(Evidence { program, seen, .. }: &Evidence) -> Result<Vec<Finding>> {
    let cases: Vec<Case> = seen.iter().map(|outcome| outcome.case.clone()).collect();
    let Some(checked) = sanitized(program)? else { return Ok(vec![]) };
    let finding = |outcome: Outcome| {
        let (fault, line) = fault(&outcome, Verdict::Accepted)?;
        let words = tr!(
            "Warning: {case} passed here, but may fail on {site}. On that input, line {line} {fault}.",
            "주의: {case} 케이스는 여기서는 통과했지만 {site}에서는 틀릴 수 있습니다. {line}번째 줄에서 {fault}.",
            case = printable_name(&outcome.case.name),
            site = program.site().name
        );
        Some(at(Finding::new(Weight::Fault, words), program, line))
    };
    Ok(Vec::from_iter(
        run_until_a_fault(program, &checked, &cases, Verdict::Accepted)?.and_then(finding),
    ))
}

fn at(finding: Finding, program: &Program, line: usize) -> Finding {
    finding
        .and(quotation(program, line))
        .briefly(tr!("fault on line {line}", "{line}번째 줄에 결함"))
}

fn sanitized(program: &Program) -> Result<Option<Program>> {
    match program.source.language.is_some_and(|language| language.has_sanitizers) {
        true => program.rebuilt(|_, options| options.probe = Some(Probe::Sanitizers)),
        false => Ok(None),
    }
}

/// With its line. The `verdict` is that of the plain build.
fn fault(outcome: &Outcome, verdict: Verdict) -> Option<(Text, usize)> {
    let crash = outcome.crash.as_ref()?;
    let &(_, fault) = FAULTS.iter().find(|(words, _)| crash.cause.contains(words))?;
    // Sanitizers enlarge every frame, so an overflow may be theirs alone.
    let is_real =
        matches!(verdict, Verdict::RuntimeError(_)) || ![OVERFLOW, ABORT].contains(&fault);
    is_real.then_some((fault, crash.line?))
}

/// The last outcome of the `checked` build, on cases where the `program` has this verdict.
fn run_until_a_fault(
    program: &Program,
    checked: &Program,
    cases: &[Case],
    verdict: Verdict,
) -> Result<Option<Outcome>> {
    let ends = |it: &Outcome| fault(it, verdict).is_some() || it.verdict == Verdict::TimeLimit;
    // A run that was stopped may never end, so it gets no allowance for the sanitizers.
    let judge = |case: &Case| match verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => checked.try_for(program.time_limit, case),
        _ => checked.judge(case),
    };
    Ok(pool::map_until(cases, 1, ends, judge)?.pop())
}

/// What the runtime says, and what lies behind that.
pub fn traceback(Evidence { program, .. }: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    let (mut findings, stderr) = (Vec::from_iter(crash(program, failure)), failure.stderr.text());
    if matches!(failure.verdict, Verdict::RuntimeError(_)) {
        findings.extend(program.source.helper_named_in(&stderr).map(|name| {
            let finding = Finding::new(Weight::Final, compiler::advice(&Hint::SecondFile(name)));
            finding.briefly(tr!("needs a second file", "다른 파일이 필요함"))
        }));
        let is_named =
            |it: &Obstacle| matches!(it, Obstacle::Refused { name, .. } if stderr.contains(name));
        findings.extend(program.obstacles().into_iter().filter(is_named).map(|refusal| {
            let (words, brief) = obstacle::words(program, &refusal);
            Finding::new(Weight::Final, words).briefly(brief)
        }));
    }
    Ok(findings)
}

pub fn crash(program: &Program, outcome: &Outcome) -> Option<Finding> {
    let crash = outcome.crash.as_ref()?;
    let cause = cut(&crash.cause);
    let Some(line) = crash.line else {
        return Some(Finding::new(Weight::Note, tr!("Crash: {cause}", "런타임 에러: {cause}")));
    };
    let words =
        tr!("Crash on line {line}: {cause}", "{line}번째 줄에서 런타임 에러가 났습니다: {cause}");
    let finding = Finding::new(Weight::Lead, words).and(quotation(program, line));
    Some(finding.briefly(tr!("crash on line {line}", "{line}번째 줄에서 런타임 에러")))
}

pub fn recursion(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    Ok(Vec::from_iter(failure.overflowed.then(|| too_deep(evidence, failure))))
}

fn too_deep(Evidence { program, problem, .. }: &Evidence, failure: &Outcome) -> Finding {
    // A site with a small stack also refuses the ways to enlarge it.
    let language = program.source.language.filter(|_| program.site().small_stack.is_none());
    let cure = language.map_or(USE_A_LOOP, |language| language.deep_recursion);
    // Outside the lessons, a few small numbers may stand for a large board.
    let words = match failure.case.is_light && problem.lesson.is_some() {
        true => tr!(
            "The recursion overflows the stack even on this small input, so it may never end. \
             Check when it stops, and that it marks what it has visited.",
            "이렇게 작은 입력에서도 스택이 넘치므로 재귀가 끝나지 않는 것 같습니다. \
             종료 조건과 방문 표시를 확인하세요."
        ),
        false => tr!(
            "The recursion overflows the stack. Check that it ends. If it is only deep: {cure}",
            "재귀 때문에 스택이 넘칩니다. 종료 조건을 확인하세요. 끝은 나는데 깊을 뿐이라면: {cure}"
        ),
    };
    Finding::new(Weight::Cause, words).briefly(tr!("the stack overflows", "스택이 넘침"))
}
