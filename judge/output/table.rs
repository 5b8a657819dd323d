//! The report of `judge test` on several programs: a row for each.

use super::page::Page;
use super::terminal::{self, BAD, BOLD, GOOD, NOTE, argument, cut, plural, printable_name, styled};
use super::{compiler, failure};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::Weight;
use crate::language::build::CompileError;
use crate::language::study::Study;
use crate::language::table::Language;
use crate::process::run::MEGABYTE;
use crate::suite::case::Case;
use crate::suite::problem::Problem;
use anyhow::anyhow;
use console::Alignment::{Left, Right};
use itertools::Itertools;
use kit::tr;
use std::path::{Path, PathBuf};

pub struct Row {
    path: PathBuf,
    /// `None` if the program could not be checked.
    pub passed: Option<bool>,
    version: String,
    cells: [String; 7],
}

impl Row {
    pub fn of(path: &Path, evidence: &Evidence, cases: &[Case]) -> Self {
        let Evidence { program, seen: outcomes, failure, findings, .. } = evidence;
        let has_passed = evidence.status() == 0;
        // To run on an input that has no answer is not to pass it.
        let is_judged = |case: &Case| case.is_judged();
        let cases = cases.iter().filter(|case| is_judged(case)).count();
        let passed = outcomes.iter().filter(|it| is_judged(&it.case) && !it.has_failed()).count();
        if cases == 0 && has_passed {
            let why = anyhow!(tr!("no input has an answer", "정답이 있는 입력이 없음"));
            return Row::of_trouble(path, program.source.language, &why);
        }
        let code = match failure {
            // As on BOJ.
            _ if evidence.needs_a_file => "RE",
            Some(failure) => failure::code(failure.verdict),
            None => "AC",
        };
        let first_failure = failure.as_ref().filter(|_| evidence.weight() < Weight::Cause);
        let first_failure = first_failure.map(|failure| {
            tr!("fails {case}", "실패: {case}", case = printable_name(&failure.case.name))
        });
        let note = first_failure
            .into_iter()
            .chain(findings.iter().filter_map(|it| it.brief.clone()))
            .join("; ");
        let mut row = Row::new(path, program.source.language, Some(has_passed), code, note);
        row.version = cut(program.version());
        let times = outcomes.iter().map(|it| it.time);
        if let Some((time, memory)) =
            times.max().zip(outcomes.iter().map(|it| it.peak_memory).max())
        {
            row.cells[3] = format!("{passed}/{cases}");
            row.cells[4] = format!("{} ms", time.as_millis());
            row.cells[5] = format!("{:.1} MB", memory as f64 / MEGABYTE as f64);
        }
        row
    }

    pub fn of_compile_error(
        path: &Path,
        language: Option<&'static Language>,
        error: &CompileError,
    ) -> Self {
        let first_error = compiler::first_error(&error.words_for(path));
        // The row has the file's name already.
        let words = first_error.split_once("error: ").map_or(&*first_error, |(_, words)| words);
        let note = error.hint.as_ref().map_or_else(|| cut(words), compiler::advice);
        Row::new(path, language.or_else(|| Language::of(path)), Some(false), "CE", note)
    }

    pub fn of_trouble(
        path: &Path,
        language: Option<&'static Language>,
        error: &anyhow::Error,
    ) -> Self {
        let words = cut(format!("{error:#}").lines().next().unwrap_or_default());
        let note = tr!("not checked: {words}", "채점하지 못함: {words}");
        Row::new(path, language.or_else(|| Language::of(path)), None, "--", note)
    }

    fn new(
        path: &Path,
        language: Option<&Language>,
        passed: Option<bool>,
        code: &str,
        note: String,
    ) -> Self {
        let style = passed.map_or(NOTE, |passed| if passed { GOOD } else { BAD });
        let file = printable_name(&path.to_string_lossy());
        let language = language.map_or("-", |language| language.name).to_string();
        let none = || "-".to_string();
        let cells = [file, language, styled(style, code), none(), none(), none(), note];
        Row { path: path.into(), passed, version: String::new(), cells }
    }
}

/// What was passed over.
pub fn study(page: &mut Page, study: &Study) {
    const MOST_NAMES: usize = 3;
    let names = |paths: &[PathBuf]| {
        let more = (paths.len() > MOST_NAMES).then(|| "...".to_string());
        paths.iter().take(MOST_NAMES).map(|path| argument(path)).chain(more).join(", ")
    };
    let mut note = |paths: &[PathBuf], words: fn(usize, String) -> String| {
        if !paths.is_empty() {
            page.line(styled(NOTE, words(paths.len(), names(paths))));
        }
    };
    note(&study.for_other_problems, |count, names| {
        let s = plural(count);
        tr!(
            "Left out {count} file{s} named for other problems: {names}",
            "다른 문제의 이름이 붙은 파일 {count}개는 제외했습니다: {names}"
        )
    });
    note(&study.shell_scripts, |_, names| {
        tr!(
            "A shell script runs only if you name it. Passed over: {names}",
            "셸 스크립트는 직접 지정해야 실행합니다. 건너뛴 파일: {names}"
        )
    });
}

/// `flags` are to be repeated in the command that we suggest.
pub fn show(page: &mut Page, problem: &Problem, rows: &[Row], flags: &str) {
    let headings = tr!(
        "file|language|verdict|passed|time|memory|note",
        "파일|언어|결과|통과|시간|메모리|비고"
    );
    let headings = headings.split('|').map(|heading| styled(BOLD, heading)).collect_array();
    let cells = headings.into_iter().chain(rows.iter().map(|row| row.cells.clone())).collect_vec();
    page.line(terminal::columns(&cells, [Left, Left, Left, Right, Right, Right, Left]).join("\n"));
    let (passed, all) = (rows.iter().filter(|row| row.passed == Some(true)).count(), rows.len());
    let s = plural(all);
    let summary = tr!("{passed} of {all} program{s} passed", "프로그램 {all}개 중 {passed}개 통과");
    page.line(format!("\n{}", styled(if passed == all { GOOD } else { BAD }, summary)));
    let versions =
        rows.iter().map(|row| &row.version).filter(|it| !it.is_empty()).unique().join(", ");
    if !versions.is_empty() {
        page.line(tr!("Run with {versions}", "실행 환경: {versions}"));
    }
    if let Some(row) = rows.iter().find(|row| row.passed == Some(false)) {
        let command = terminal::command(&["test", &problem.words, &argument(&row.path), flags]);
        page.line(tr!(
            "For the whole report, test one file: {command}",
            "자세한 결과는 파일 하나만 채점하면 나옵니다: {command}"
        ));
    }
}
