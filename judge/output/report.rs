//! The report of `judge test` on one program. It ends with the cause, or else with a next step.

use super::next::{self, Next};
use super::page::Page;
use super::terminal::{self, BAD, GOOD, NOTE, argument, plural, printable_name, styled};
use super::{findings, report};
use crate::diagnosis::assessment::Assessment;
use crate::diagnosis::finding::Finding;
use crate::files::checkout::Checkout;
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::process::run::MEGABYTE;
use crate::suite::case::Check;
use crate::suite::recipe::Recipe;
use crate::suite::selection::{Origin, Selection};
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use shared::tr;
use std::path::PathBuf;

/// On a screen, more passes than this are folded into a count.
const FEW_CASES: usize = 10;

/// What was not taken from the user's own cases.
pub fn left_out(page: &mut Page, selection: &Selection) {
    let strays = selection.left_out.iter().map(|path| {
        tr!(
            "{name} was left out: it is not named as an input, or as the answer to one",
            "{name}: 이름으로 보아 입력 파일도 그 정답 파일도 아니어서 제외했습니다",
            name = printable_name(&path.to_string_lossy())
        )
    });
    let illegal = selection.illegal.iter().map(|(name, reason)| {
        tr!(
            "{name} breaks the statement and was not run: {reason}",
            "{name}: 문제의 조건에 맞지 않아 실행하지 않았습니다: {reason}",
            name = printable_name(name)
        )
    });
    page.list(
        strays.chain(illegal).map(|words| format!("{}   {words}", styled(NOTE, "--"))).collect(),
    );
}

pub fn doubted(page: &mut Page, selection: &Selection) {
    let doubt = |(path, is_empty): &(PathBuf, bool)| {
        let path = argument(path);
        let words = match is_empty {
            true => tr!(
                "{path} is empty, so that file may be wrong.",
                "{path} 파일이 비어 있습니다. 정답 파일이 잘못되었을 수 있습니다."
            ),
            false => tr!(
                "Our answer differs from {path}, so that file may be wrong.",
                "{path} 파일이 저희 답과 다릅니다. 정답 파일이 잘못되었을 수 있습니다."
            ),
        };
        styled(NOTE, words)
    };
    let dispute = |paths: &Vec<PathBuf>| {
        let paths = paths.iter().map(|path| argument(path)).join(", ");
        styled(
            NOTE,
            tr!(
                "These answer files differ, so none of them was used: {paths}",
                "정답 파일의 내용이 서로 달라서 어느 것도 쓰지 않았습니다: {paths}"
            ),
        )
    };
    let disputes = selection.disputed.iter().map(dispute);
    page.list(selection.doubted.iter().map(doubt).chain(disputes).collect());
}

pub struct Report<'a> {
    pub assessment: &'a Assessment,
    pub selection: &'a Selection,
    /// `None` for our own submission.
    pub next: Option<Next<'a>>,
}

impl Report<'_> {
    pub fn show(&self, page: &mut Page) -> Result<()> {
        let Assessment { program, outcomes, failure, findings } = self.assessment;
        page.line(header(program));
        if self.next.is_none() && Checkout::here().is_none() {
            page.line(styled(
                NOTE,
                tr!(
                    "No file was named, so this is our own solution.",
                    "파일을 지정하지 않아서 내장된 풀이를 채점합니다."
                ),
            ));
        }
        self.rows(page);
        let is_unjudged =
            |outcome: &&Outcome| outcome.case.check == Check::None && !outcome.has_failed();
        outcomes.iter().filter(is_unjudged).for_each(|outcome| report::unjudged(page, outcome));
        let mut steps = Vec::new();
        if let Some(index) = *failure {
            let outcome = &outcomes[index];
            let (name, meaning) = (printable_name(&outcome.case.name), report::meaning(outcome));
            page.line(tr!(
                "\n{BAD}First failure{BAD:#}: {name}, {meaning}",
                "\n{BAD}처음 실패한 케이스{BAD:#}: {name}, {meaning}"
            ));
            report::failure(page, outcome)?;
            let is_formal = Finding::has_only_prints(findings)
                || matches!(outcome.verdict, Verdict::Presentation(_));
            let is_doubted = self.selection.doubts(index, outcome.verdict);
            if !is_formal && !is_doubted && !program.exercise.is_own() {
                steps = self.next_steps(outcome, &self.selection.origins[index])?;
            }
        }
        let last_step = steps.pop_if(|_| !findings.iter().any(Finding::is_a_cause));
        steps.iter().for_each(|step| page.line(step));
        if !outcomes.is_empty() || findings.is_empty() {
            page.line(format!("\n{}", self.summary()));
        }
        doubted(page, self.selection);
        findings::show(page, program, findings);
        last_step.iter().for_each(|step| page.line(step));
        Ok(())
    }

    fn rows(&self, page: &mut Page) {
        let Assessment { outcomes, failure, findings, .. } = self.assessment;
        let fails_alike = outcomes.len() > 3
            && failure.is_some()
            && outcomes.iter().map(|outcome| outcome.verdict).all_equal();
        if fails_alike {
            let (code, count) = (styled(BAD, report::code(outcomes[0].verdict)), outcomes.len());
            return page.line(tr!("{code} on all {count} cases", "케이스 {count}개 모두 {code}"));
        }
        if Finding::has_only_prints(findings) || Finding::has_local_file(findings) {
            return;
        }
        let folds = Page::is_on_screen() && (failure.is_some() || outcomes.len() > FEW_CASES);
        let (folded, shown): (Vec<_>, Vec<_>) = outcomes.iter().partition(|outcome| {
            folds
                && !outcome.has_failed()
                && outcome.pace == Pace::InTime
                && outcome.case.check != Check::None
        });
        if let Some(time) = folded.iter().map(|outcome| outcome.time.as_millis()).max() {
            let (code, count, s) = (styled(GOOD, "AC "), folded.len(), plural(folded.len()));
            page.line(tr!(
                "{code}  on {count} case{s}, in at most {time} ms",
                "{code}  케이스 {count}개, 최대 {time} ms"
            ));
        }
        page.list(shown.into_iter().map(row).collect());
    }

    /// The most useful comes last.
    fn next_steps(&self, failure: &Outcome, origin: &Origin) -> Result<Vec<String>> {
        let Assessment { program, findings, .. } = self.assessment;
        let (exercise, mut steps) = (program.exercise, Vec::new());
        let case = match origin {
            Origin::Suite(_) => failure.case.name.clone(),
            Origin::File(pair) => argument(&pair.input),
        };
        if !report::is_cut(&failure.case.text()?) {
            steps.push(next::explain(exercise, &case));
        } else if matches!(origin, Origin::Suite(_)) {
            let number = exercise.number();
            let command =
                terminal::command(&["cases", number, "--out", &format!("cases-{number}")]);
            steps.push(tr!("Get the whole input: {command}", "입력 전체 받기: {command}"));
        }
        let Some(next) = &self.next else {
            let package = exercise.package;
            steps.push(tr!(
                "Compare the two methods: cargo test -p {package}",
                "두 풀이 비교하기: cargo test -p {package}"
            ));
            return Ok(steps);
        };
        // A smaller input is not too slow or too large any more, and a small one is small enough.
        if !matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            let is_stored = matches!(origin, Origin::Suite(Recipe::Stored(_)));
            steps.push(next.stress((!is_stored).then_some(&case)));
        }
        steps.extend(next.trace(failure, findings, ""));
        Ok(steps)
    }

    fn summary(&self) -> String {
        let Assessment { outcomes, findings, .. } = self.assessment;
        let (legal, illegal) = (self.selection.cases.len(), self.selection.illegal.len());
        let unjudged =
            outcomes.iter().filter(|it| it.case.check == Check::None && !it.has_failed()).count();
        let (passed, all) = (self.assessment.passed() - unjudged, legal + illegal - unjudged);
        let (mut parts, s) = (Vec::new(), plural(all));
        if Finding::has_local_file(findings) {
            parts.push(tr!(
                "With the file in place, the logic passes {passed} of {all} case{s}",
                "그 파일이 있다고 치면 케이스 {all}개 중 {passed}개 통과"
            ));
        } else if all > 0 {
            let words =
                tr!("{passed} of {all} case{s} passed", "케이스 {all}개 중 {passed}개 통과");
            parts.push(styled(if passed == all { GOOD } else { BAD }, words));
        }
        let slow = outcomes.iter().filter(|it| is_barely_passed(it)).count();
        if slow > 0 {
            parts.push(styled(
                NOTE,
                tr!("{slow} of them over the time limit", "그중 {slow}개는 시간 제한을 조금 넘음"),
            ));
        }
        if unjudged > 0 {
            let s = plural(unjudged);
            parts.push(tr!(
                "{unjudged} input{s} run with no answer to compare",
                "입력 {unjudged}개는 정답이 없어 실행만 함"
            ));
        }
        if illegal > 0 {
            let s = plural(illegal);
            parts.push(tr!("{illegal} illegal input{s}", "조건에 맞지 않는 입력 {illegal}개"));
        }
        if outcomes.len() < legal {
            let timeouts =
                outcomes.iter().filter(|outcome| outcome.verdict == Verdict::TimeLimit).count();
            let (rest, s) = (legal - outcomes.len(), plural(timeouts));
            parts.push(tr!(
                "{rest} not run after {timeouts} timeout{s}",
                "시간 초과가 {timeouts}번 나서 나머지 {rest}개는 실행하지 않음"
            ));
        }
        parts.join("; ")
    }
}

fn header(program: &Program) -> String {
    let (exercise, seconds, megabytes) =
        (program.exercise, program.time_limit.as_secs_f64(), program.megabytes);
    let name = if exercise.is_own() {
        tr!("Your problem", "내 문제")
    } else {
        exercise.package.to_string()
    };
    let subject = match program.source.language {
        Some(language) => {
            tr!("{name} in {language}", "{name}, {language}", language = language.name)
        }
        None => name,
    };
    let identity = report::identity(program);
    match exercise.limits.assumed {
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

/// Only by the margin that we allow for another machine.
fn is_barely_passed(outcome: &Outcome) -> bool {
    outcome.pace == Pace::Slow && !outcome.has_failed() && outcome.case.check != Check::None
}

fn row(outcome: &Outcome) -> String {
    let (style, code) = match outcome.verdict {
        Verdict::Accepted if outcome.case.check == Check::None => (NOTE, "--"),
        _ if is_barely_passed(outcome) => (NOTE, "AC"),
        Verdict::Accepted => (GOOD, "AC"),
        verdict => (BAD, report::code(verdict)),
    };
    let (name, milliseconds) = (printable_name(&outcome.case.name), outcome.time.as_millis());
    let megabytes = outcome.peak_memory as f64 / MEGABYTE as f64;
    let note = is_barely_passed(outcome)
        .then(|| tr!(" (over the time limit)", " (시간 제한을 조금 넘음)"));
    let note = note.unwrap_or_default();
    format!("{style}{code:<3}{style:#}  {milliseconds:>5} ms  {megabytes:>6.1} MB  {name}{note}")
}
