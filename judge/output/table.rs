//! The report of `judge test` on several programs: a row for each.

use super::page::Page;
use super::terminal::{self, BAD, BOLD, GOOD, NOTE, argument, cut, plural, printable_name, styled};
use super::{compiler, failure};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::Weight;
use crate::language::build::CompileError;
use crate::language::study::Study;
use crate::language::table::Language;
use crate::suite::case::Case;
use anyhow::anyhow;
use console::Alignment::{Left, Right};
use console::measure_text_width;
use itertools::Itertools;
use kit::tr;
use std::path::{Path, PathBuf};

/// The width of a new terminal window.
const WIDTH: usize = 80;

pub struct Row {
    path: PathBuf,
    /// `None` if the program could not be checked.
    pub passed: Option<bool>,
    version: String,
    /// Where the rows are for several problems.
    problem: Option<u32>,
    /// The language, the verdict, the cases passed, the time and the memory.
    cells: [String; 5],
    note: String,
}

impl Row {
    pub fn of(path: &Path, evidence: &Evidence, cases: &[Case], gap: Option<String>) -> Self {
        let Evidence { program, seen: outcomes, failure, findings, .. } = evidence;
        let has_passed = evidence.status() == 0;
        // To run on an input that has no answer is not to pass it.
        let is_judged = |case: &Case| case.is_judged();
        let dropped = outcomes.iter().filter(|it| it.is_dropped).count();
        let cases = cases.iter().filter(|case| is_judged(case)).count().saturating_sub(dropped);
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
            .chain(gap)
            .join("; ");
        let mut row = Row::new(path, program.source.language, Some(has_passed), code, note);
        row.version = cut(program.version());
        let times = outcomes.iter().map(|it| it.time);
        if let Some((time, memory)) =
            times.max().zip(outcomes.iter().map(|it| it.peak_memory).max())
        {
            row.cells[2] = if cases == 0 { "-".into() } else { format!("{passed}/{cases}") };
            row.cells[3] = format!("{} ms", time.as_millis());
            row.cells[4] = terminal::megabytes(memory);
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
        let words = printable_name(format!("{error:#}").lines().next().unwrap_or_default());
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
        let language = language.map_or("-", |language| language.name).to_string();
        let none = || "-".to_string();
        let cells = [language, styled(style, code), none(), none(), none()];
        Row { path: path.into(), passed, version: String::new(), cells, note, problem: None }
    }

    pub fn of_problem(self, number: u32) -> Self {
        Row { problem: Some(number), ..self }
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

/// Without its middle, if the name is wider than `width`.
fn shortened(name: &str, width: usize) -> String {
    if measure_text_width(name) <= width {
        return name.into();
    }
    let start = console::truncate_str(name, width / 3, "");
    let room = width.saturating_sub(measure_text_width(&start) + "...".len());
    let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
    format!("{start}...{}", ends.find(|end| measure_text_width(end) <= room).unwrap_or_default())
}

/// Indented lines. Code between backticks stays on one line, as a link does.
fn wrapped(note: &str) -> String {
    const GLUE: &str = "\u{a0}";
    let glue =
        |(place, part): (usize, &str)| part.replace(' ', if place % 2 == 1 { GLUE } else { " " });
    let options = textwrap::Options::new(WIDTH)
        .initial_indent("    ")
        .subsequent_indent("    ")
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&note.split('`').enumerate().map(glue).join("`"), options).replace(GLUE, " ")
}

/// A note stands beside its row if there is room, and else below.
fn lines(rows: &[Row]) -> Vec<String> {
    let has_problems = rows.iter().any(|row| row.problem.is_some());
    let second = if has_problems { tr!("problem", "문제") } else { tr!("language", "언어") };
    let headings =
        tr!("file|{second}|verdict|passed|time|memory", "파일|{second}|결과|통과|시간|메모리");
    let headings = headings.split('|').map(|heading| styled(BOLD, heading)).collect_array();
    let folder = rows.first().into_iter().flat_map(|row| row.path.ancestors().skip(1));
    let folder = folder.filter(|it| rows.iter().all(|row| row.path.starts_with(it))).max();
    let cells = |row: &Row| {
        let file = folder.and_then(|it| row.path.strip_prefix(it).ok()).unwrap_or(&row.path);
        let [language, verdict, passed, time, memory] = row.cells.clone();
        let problem = row.problem.map_or("-".into(), |number| number.to_string());
        let second = if has_problems { problem } else { language };
        [printable_name(&file.to_string_lossy()), second, verdict, passed, time, memory]
    };
    let mut cells = headings.into_iter().chain(rows.iter().map(cells)).collect_vec();
    let widest = |column: usize| cells.iter().map(|row| measure_text_width(&row[column])).max();
    let room = WIDTH.saturating_sub((1..6).filter_map(widest).map(|width| width + 2).sum());
    cells.iter_mut().for_each(|row| row[0] = shortened(&row[0], room));
    let notes = [""].into_iter().chain(rows.iter().map(|row| &*row.note));
    let with_note = |(line, note): (String, &str)| match format!("{line}  {note}") {
        _ if note.is_empty() => line,
        both if measure_text_width(&both) <= WIDTH => both,
        _ => format!("{line}\n{}", wrapped(note)),
    };
    let lines = terminal::columns(&cells, [Left, Left, Left, Right, Right, Right]);
    lines.into_iter().zip(notes).map(with_note).collect()
}

/// The words for the `problem` and the `flags` are repeated in the suggested command.
pub fn show(page: &mut Page, problem: &str, rows: &[Row], flags: &str) {
    page.line(lines(rows).join("\n"));
    let count = |passed| rows.iter().filter(|row| row.passed == passed).count();
    let (passed, all) = (count(Some(true)), rows.len());
    let s = plural(all);
    let summary = tr!("{passed} of {all} program{s} passed", "프로그램 {all}개 중 {passed}개 통과");
    page.line(format!("\n{}", styled(if passed == all { GOOD } else { BAD }, summary)));
    if let unchecked @ 1.. = count(None) {
        page.line(tr!("{unchecked} could not be checked.", "{unchecked}개는 채점하지 못했습니다."));
    }
    let versions =
        rows.iter().map(|row| &row.version).filter(|it| !it.is_empty()).unique().join(", ");
    if !versions.is_empty() {
        page.line(tr!("Run with {versions}", "실행 환경: {versions}"));
    }
    if let Some(row) = rows.iter().find(|row| row.passed == Some(false)) {
        let command = terminal::command(&["test", problem, &argument(&row.path), flags]);
        page.line(tr!(
            "For the whole report, test one file:\n  {command}",
            "자세한 결과는 파일 하나만 채점하면 나옵니다:\n  {command}"
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_and_a_long_note_fit_the_width_and_code_stays_whole() {
        let note = format!("{} `sys.setrecursionlimit(10 ** 6)` end", "word ".repeat(10).trim());
        let row = |path: &str| Row::new(Path::new(path), None, Some(false), "RE", note.clone());
        let long = format!("study/kim/{}/7576. 토마토/토마토.py", "백준/".repeat(20));
        let text = lines(&[row(&long).of_problem(7576), row("study/a.py")]).join("\n");
        assert!(text.lines().all(|line| measure_text_width(line) <= WIDTH), "{text}");
        for words in
            ["\nkim/백준", "/토마토.py ", "\na.py ", "\n    `sys.setrecursionlimit(10 ** 6)` end"]
        {
            assert!(text.contains(words), "{text}");
        }
    }
}
