//! Shows one failure.

use super::page::Page;
use super::terminal::{LINE_WIDTH, cut, printable_name};
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::process::os;
use crate::process::run::{Ending, Stream};
use crate::suite::case::Check;
use crate::suite::verdict::{Spacing, Verdict, WrongLine, first_difference, first_difference_by};
use itertools::Itertools;
use kit::tr;
use std::io;

const INPUT_LINES: usize = 30;
const OUTPUT_LINES: usize = 10;

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::Presentation(_) => "PE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit(_) => "OLE",
        Verdict::RuntimeError(_) => "RE",
    }
}

pub fn meaning(outcome: &Outcome) -> String {
    match outcome.verdict {
        Verdict::Accepted => tr!("accepted", "맞았습니다"),
        Verdict::WrongAnswer => tr!("wrong answer", "틀렸습니다"),
        Verdict::Presentation(Spacing::LineBreaks) => tr!(
            "the right answer, but with other line breaks, which some judges refuse",
            "출력 형식이 잘못되었습니다 (답은 맞지만 줄 바꿈이 다릅니다. 채점 서버에 따라 틀릴 수 있습니다)"
        ),
        Verdict::Presentation(Spacing::StrayBlanks) => tr!(
            "the right answer, but with an extra space or blank line",
            "출력 형식이 잘못되었습니다 (답은 맞지만 공백이나 빈 줄이 더 있습니다)"
        ),
        Verdict::TimeLimit if outcome.ending == Ending::Waited => {
            tr!("over the time limit, asleep or waiting", "시간 초과 (멈춘 채 기다리고 있습니다)")
        }
        Verdict::TimeLimit => tr!("over the time limit", "시간 초과"),
        Verdict::MemoryLimit => tr!("over the memory limit", "메모리 초과"),
        Verdict::OutputLimit(Stream::Output) => tr!("too much on standard output", "출력 초과"),
        Verdict::OutputLimit(Stream::Error) => {
            tr!("too much on standard error", "출력 초과 (표준 에러)")
        }
        Verdict::RuntimeError(status) => match os::describe_crash(status) {
            Some(how) => tr!("{how}", "런타임 에러: {how}"),
            None => tr!(
                "exit status {code}",
                "런타임 에러: 종료 코드 {code}",
                code = status.code().unwrap_or_default()
            ),
        },
    }
}

/// The file that is judged, and what builds or runs it.
pub fn identity(program: &Program) -> String {
    let path = printable_name(&program.source.path.to_string_lossy());
    [path, cut(program.version())].iter().filter(|part| !part.is_empty()).join(", ")
}

/// The input, both outputs, and where they first differ.
pub fn show(page: &mut Page, outcome: &Outcome) -> io::Result<()> {
    let (case, stderr) = (&outcome.case, outcome.stderr.text());
    input(page, &case.text()?);
    if case.is_judged() {
        page.heading(match case.check {
            Check::By(_) => tr!("A right answer", "정답 예시"),
            _ => tr!("Expected", "정답"),
        });
        page.excerpt(&case.expected.text(), OUTPUT_LINES);
    }
    page.heading(tr!("Actual", "내 출력"));
    page.excerpt(&outcome.stdout.text(), OUTPUT_LINES);
    // A crash that we could read is shown by its cause and its line instead.
    if outcome.crash.is_none() && !stderr.trim().is_empty() {
        page.heading(tr!("End of standard error", "표준 에러의 끝부분"));
        page.ending(stderr.trim_end(), OUTPUT_LINES);
    }
    difference(page, outcome);
    Ok(())
}

fn difference(page: &mut Page, outcome: &Outcome) {
    let (case, output) = (&outcome.case, outcome.stdout.text());
    let answer = case.expected.text();
    if let Some(remark) = outcome.remark.as_deref().map(cut).filter(|it| !it.is_empty()) {
        page.line(tr!("The checker says: {remark}", "채점기의 메시지: {remark}"));
    }
    let found = match case.check {
        _ if !outcome.verdict.is_answered() => None,
        // Two short lines are plain to see.
        _ if outcome.verdict == Verdict::WrongAnswer
            && [&answer, &output].iter().all(|it| it.len() < 40 && it.lines().count() <= 1) =>
        {
            None
        }
        Check::By(_) => None,
        Check::Exact => first_difference(&answer, &output),
        // A line whose numbers are near enough does not differ.
        _ => first_difference_by(&answer, &output, |ours, theirs| case.matches(ours, theirs)),
    };
    if let Some(WrongLine { line, expected, actual }) = found {
        // Two long lines would be cut before they differ.
        let pairs =
            expected.unwrap_or_default().split(' ').zip(actual.unwrap_or_default().split(' '));
        let alike = pairs.take_while(|(ours, theirs)| case.matches(ours, theirs)).count();
        let is_long = [expected, actual].iter().flatten().any(|line| line.len() > LINE_WIDTH);
        let skipped = if is_long { alike.saturating_sub(1) } else { 0 };
        let rest = |line: &str| {
            (skipped > 0)
                .then_some("...")
                .into_iter()
                .chain(line.split(' ').skip(skipped))
                .join(" ")
        };
        let [expected, actual] = [expected, actual].map(|line| quoted(line.map(rest).as_deref()));
        page.line(tr!(
            "Line {line} differs: expected {expected}, found {actual}",
            "{line}번째 줄이 다릅니다. 정답: {expected}, 내 출력: {actual}"
        ));
    }
}

pub fn quoted(line: Option<&str>) -> String {
    line.map_or_else(|| tr!("nothing", "없음"), |line| format!("\"{}\"", cut(line)))
}

pub fn input(page: &mut Page, text: &str) {
    page.heading(tr!("Input", "입력"));
    page.excerpt(text, INPUT_LINES);
}

/// The output on an input whose answer is not known.
pub fn unjudged(page: &mut Page, outcome: &Outcome) {
    let name = cut(&outcome.case.name);
    page.heading(tr!(
        "Output on {name}, which has no answer to compare",
        "{name}의 출력 (비교할 정답 없음)"
    ));
    page.excerpt(&outcome.stdout.text(), INPUT_LINES);
}

/// Whether [`show`] shows only a part of this input.
pub fn is_cut(input: &str) -> bool {
    input.lines().count() > INPUT_LINES || input.lines().any(|line| line.len() > LINE_WIDTH)
}
