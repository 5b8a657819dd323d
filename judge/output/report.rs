//! The report of `judge test` on one program, up to its diagnosis.

use super::failure;
use super::next::{self, Next};
use super::page::Page;
use super::terminal::{
    self, BAD, GOOD, NOTE, argument, cut, plural, printable, printable_name, styled,
};
use crate::diagnosis::evidence::Evidence;
use crate::language::outcome::{Outcome, Pace};
use crate::suite::input::Origin;
use crate::suite::selection::{Doubt, Selection};
use crate::suite::unfit::Unfit;
use crate::suite::verdict::Verdict;
use anyhow::{Result, anyhow};
use itertools::Itertools;
use kit::lesson::Recipe;
use kit::tr;

/// On a screen, more rows than this are folded into a count.
const FEW_CASES: usize = 10;

/// What was not taken from the problem's cases, or the user's.
pub fn left_out(page: &mut Page, selection: &Selection) {
    let strays = selection.left_out.iter().map(|path| {
        tr!(
            "{name} was left out: it is not named as an input, or as the answer to one",
            "{name}: 이름으로 보아 입력 파일도 그 정답 파일도 아니어서 제외했습니다",
            name = printable_name(&path.to_string_lossy())
        )
    });
    let illegal =
        selection.illegal.iter().map(|(name, why)| format!("{}{why}", printable_name(name)));
    notes(page, strays.chain(illegal));
    unfit(page, &selection.unfit);
}

/// The first few of the problem's own inputs that were not run.
pub fn unfit(page: &mut Page, inputs: &[(String, Unfit)]) {
    const SHOWN: usize = 3;
    let more = inputs.len().saturating_sub(SHOWN);
    let more = (more > 0)
        .then(|| tr!("{more} more were not run", "그 밖에 {more}개도 실행하지 않았습니다"));
    let shown =
        inputs.iter().take(SHOWN).map(|(name, why)| format!("{}{why}", printable_name(name)));
    notes(page, shown.chain(more));
}

pub fn notes(page: &mut Page, notes: impl Iterator<Item = String>) {
    page.list(
        notes.map(|words| format!("{}   {}", styled(NOTE, "--"), printable(&words))).collect(),
    );
}

pub fn left_out_count(count: usize) -> String {
    let s = plural(count);
    styled(NOTE, tr!("{count} input{s} left out", "입력 {count}개는 제외함"))
}

pub fn given_up() -> anyhow::Error {
    anyhow!(tr!(
        "too many inputs were left out to give a verdict. That is no fault of your program",
        "제외한 입력이 너무 많아 결과를 낼 수 없습니다. 내 프로그램의 잘못은 아닙니다"
    ))
}

pub fn doubted(page: &mut Page, selection: &Selection) {
    let doubts = selection.origins.iter().filter_map(|(origin, doubt)| {
        let Origin::Files(files) = origin else { return None };
        let path = files.answers.iter().map(|path| argument(path)).join(", ");
        Some(match (*doubt)? {
            Doubt::Empty => tr!(
                "{path} is empty, so that file may be wrong.",
                "{path} 파일이 비어 있습니다. 정답 파일이 잘못되었을 수 있습니다."
            ),
            Doubt::UnlikeOurs => tr!(
                "The judge's own answer differs from {path}, so that file may be wrong.",
                "{path} 파일이 채점기가 구한 답과 다릅니다. 정답 파일이 잘못되었을 수 있습니다."
            ),
            Doubt::Disputed => tr!(
                "These answer files differ, so none of them was used: {path}",
                "정답 파일의 내용이 서로 달라서 어느 것도 쓰지 않았습니다: {path}"
            ),
        })
    });
    page.list(doubts.map(|words| styled(NOTE, words)).collect());
}

pub fn header(Evidence { problem, program, .. }: &Evidence) -> String {
    let (name, seconds, megabytes) =
        (cut(&problem.name), program.time_limit.as_secs_f64(), program.megabytes);
    let subject = match program.source.language {
        Some(language) => {
            tr!("{name} in {language}", "{name}, {language}", language = language.name)
        }
        None => name,
    };
    let identity = failure::identity(program);
    match problem.limits.assumed {
        false => tr!(
            "{subject}: {seconds} s and {megabytes} MB a case ({identity})",
            "{subject}: 케이스마다 {seconds}초, {megabytes} MB ({identity})"
        ),
        true => tr!(
            "{subject}: {seconds} s and {megabytes} MB a case (from assumed limits) ({identity})",
            "{subject}: 케이스마다 {seconds}초, {megabytes} MB (추정한 제한) ({identity})"
        ),
    }
}

/// On a screen, the cases of each verdict share a line, so that every case is accounted for.
pub fn rows(page: &mut Page, outcomes: &[Outcome], may_list: bool) {
    let outcomes = outcomes.iter().filter(|it| !it.is_dropped).cloned().collect_vec();
    let is_listed = !Page::is_on_screen() || (may_list && outcomes.len() <= FEW_CASES);
    let codes = outcomes.iter().map(code).unique().collect_vec();
    let lines = codes.into_iter().map(|(style, own)| {
        let alike = outcomes.iter().filter(|it| code(it) == (style, own)).collect_vec();
        let [_, _, ..] = alike[..] else { return row(alike[0]) };
        let (count, time) =
            (alike.len(), alike.iter().map(|it| it.time.as_millis()).max().unwrap_or(0));
        let (code, note) = (styled(style, format!("{own:<3}")), margin_note(alike[0]));
        tr!(
            "{code}  on {count} cases, in at most {time} ms{note}",
            "{code}  케이스 {count}개, 최대 {time} ms{note}"
        )
    });
    let lines = if is_listed { outcomes.iter().map(row).collect_vec() } else { lines.collect() };
    lines.iter().for_each(|line| page.line(line));
}

/// The outputs on the user's own inputs that have no answer.
pub fn unjudged(page: &mut Page, outcomes: &[Outcome]) {
    let is_unjudged =
        |it: &&Outcome| !it.case.is_judged() && !it.has_failed() && it.case.made.is_none();
    outcomes
        .iter()
        .filter(is_unjudged)
        .take(FEW_CASES)
        .for_each(|outcome| failure::unjudged(page, outcome));
}

pub fn first_failure(page: &mut Page, outcome: &Outcome) -> Result<()> {
    let (name, meaning) = (printable_name(&outcome.case.name), failure::meaning(outcome));
    page.line(tr!(
        "\n{BAD}First failure{BAD:#}: {name}, {meaning}",
        "\n{BAD}처음 실패한 케이스{BAD:#}: {name}, {meaning}"
    ));
    Ok(failure::show(page, outcome)?)
}

/// With no `next`, the program is our own submission.
pub fn next_steps(
    page: &mut Page,
    evidence: &Evidence,
    origin: &Origin,
    next: Option<&Next>,
) -> Result<()> {
    let is_of_the_logic =
        |it: &&Outcome| evidence.is_at_fault(it) && !matches!(it.verdict, Verdict::Presentation(_));
    let (problem, Some(outcome)) =
        (evidence.problem, evidence.failure.as_ref().filter(is_of_the_logic))
    else {
        return Ok(());
    };
    if problem.lesson.is_none() && (problem.validator.is_none() || problem.reference.is_none()) {
        return Ok(());
    }
    let case = if let Origin::Files(files) = origin {
        argument(&files.input)
    } else {
        outcome.case.name.clone()
    };
    if !failure::is_cut(&outcome.case.text()?) {
        next::explain(problem, &case).iter().for_each(|step| page.line(step));
    } else if let (Origin::Lesson(_), Some(lesson)) = (origin, problem.lesson) {
        let command = terminal::command(&[
            "cases",
            lesson.number(),
            "--out",
            &format!("cases-{}", lesson.number()),
        ]);
        page.line(tr!("Get the whole input: {command}", "입력 전체 받기: {command}"));
    }
    match next {
        None => page.line(tr!(
            "Compare the two methods: cargo test -p {package}",
            "두 풀이 비교하기: cargo test -p {package}",
            package = problem.name
        )),
        // A smaller input is not too slow or too large any more, and a small one is small enough.
        Some(_) if matches!(outcome.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) => {}
        Some(next) => page.line(
            next.stress((!matches!(origin, Origin::Lesson(Recipe::Stored(_)))).then_some(&case)),
        ),
    }
    Ok(())
}

pub fn summary(Evidence { seen, needs_a_file, .. }: &Evidence, selection: &Selection) -> String {
    let illegal = selection.illegal.iter().filter(|it| matches!(it.1, Unfit::Illegal(_))).count();
    let legal = selection.cases.len();
    let dropped = seen.iter().filter(|it| it.is_dropped).count();
    let left_out = selection.unfit.len() + selection.illegal.len() - illegal + dropped;
    let count =
        |is_one: fn(&Outcome) -> bool| seen.iter().filter(|outcome| is_one(outcome)).count();
    let unjudged = count(|it| !it.case.is_judged() && !it.has_failed());
    let (passed, all) = (count(|it| !it.has_failed()) - unjudged, legal + illegal - unjudged);
    let unjudged = unjudged - dropped;
    let (slow, rest, s) = (count(is_barely_passed), legal - seen.len(), plural(all));
    let first = match needs_a_file {
        true => tr!(
            "With the file in place, the logic passes {passed} of {all} case{s}",
            "그 파일이 있다고 치면 케이스 {all}개 중 {passed}개 통과"
        ),
        false => styled(
            if passed < all {
                BAD
            } else if selection.has_given_up() {
                NOTE
            } else {
                GOOD
            },
            tr!("{passed} of {all} case{s} passed", "케이스 {all}개 중 {passed}개 통과"),
        ),
    };
    let parts = [
        (all, first),
        (
            slow,
            styled(
                NOTE,
                tr!("{slow} of them over the time limit", "그중 {slow}개는 시간 제한을 조금 넘음"),
            ),
        ),
        (unjudged, {
            let s = plural(unjudged);
            tr!(
                "{unjudged} input{s} run with no answer to compare",
                "입력 {unjudged}개는 정답이 없어 실행만 함"
            )
        }),
        (illegal, {
            let s = plural(illegal);
            tr!("{illegal} illegal input{s}", "조건에 맞지 않는 입력 {illegal}개")
        }),
        (left_out, left_out_count(left_out)),
        (
            rest,
            tr!(
                "{rest} not waited for, after that failure",
                "이미 실패해서 나머지 {rest}개는 기다리지 않음"
            ),
        ),
    ];
    parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words).join("; ")
}

/// Only by the margin that we allow for another machine.
fn is_barely_passed(outcome: &Outcome) -> bool {
    outcome.pace == Pace::Slow && !outcome.has_failed() && outcome.case.is_judged()
}

fn margin_note(outcome: &Outcome) -> String {
    if is_barely_passed(outcome) {
        tr!(" (over the time limit)", " (시간 제한을 조금 넘음)")
    } else {
        String::new()
    }
}

fn code(outcome: &Outcome) -> (anstyle::Style, &'static str) {
    match outcome.verdict {
        Verdict::Accepted if !outcome.case.is_judged() => (NOTE, "--"),
        _ if is_barely_passed(outcome) => (NOTE, "AC"),
        Verdict::Accepted => (GOOD, "AC"),
        verdict => (BAD, failure::code(verdict)),
    }
}

fn row(outcome: &Outcome) -> String {
    let ((style, code), note) = (code(outcome), margin_note(outcome));
    let (name, milliseconds) = (printable_name(&outcome.case.name), outcome.time.as_millis());
    let memory = terminal::megabytes(outcome.peak_memory);
    format!("{style}{code:<3}{style:#}  {milliseconds:>5} ms  {memory:>9}  {name}{note}")
}
