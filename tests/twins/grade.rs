//! A test that knows the truth. A plain solution and its wrong twin print with the same statements,
//! so the first table in which they differ is the one to report.
//!
//! The tracer is private to the judge, so `judge/diagnosis/trace/mod.rs` includes this file.

#[path = "truth.rs"]
mod truth;

use super::compare::compare;
use super::edits;
use super::found::{Conclusion, Difference, Trace};
use super::learn::learn;
use super::ours::Ours;
use super::reading::Item;
use super::rhythm::ASKED_FOR;
use super::run::Showing;
use super::text::{self, nested};
use super::tracer::Tracers;
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::small::small_inputs;
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::problems::LESSONS;
use crate::process::run::{Limits, run};
use crate::suite::case::Case;
use crate::suite::problem::Problem;
use indicatif::ProgressBar;
use itertools::{Itertools, iproduct};
use kit::lesson::{Lesson, Method};
use kit::view::Word;
use std::io::{Seek, Write};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};
use truth::Truth;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/twins");

#[derive(Clone, Copy, Debug, PartialEq)]
enum When {
    /// With the statement that an unsure report asks for.
    AsAskedFor,
    EachPhase,
    EachRound,
    AtTheEnd,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    LabelledOnOneLine,
    SpacedRows,
    PaddedRowsInBrackets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Grade {
    Placed,
    Unsure,
    False,
}

/// One stored run: which input, whether it ended, and each table with its phase.
struct Stored<'a> {
    input: usize,
    has_ended: bool,
    has_passed: bool,
    tables: Vec<(&'a str, &'a str)>,
}

/// The samples, how many they are, and then the inputs on which a twin may fail.
fn inputs(lesson: &'static Lesson) -> (Vec<String>, usize) {
    let recorder = lesson.recorder.unwrap();
    let samples = super::samples::samples(lesson, recorder);
    let is_short = |input: &String| {
        let ours = Ours::record(recorder, input, 1).unwrap();
        ours.states.len() < 300
            && input.len() < 500
            && ours.size().1 >= 3
            && lesson.answer(Method::Fast, input.as_bytes()).unwrap().lines().count()
                <= 1 + usize::from(!ours.is_a_search())
    };
    let others =
        small_inputs(lesson).take(300).map(|recipe| recipe.input()).filter(is_short).take(50);
    let count = samples.len();
    (samples.into_iter().chain(others).collect(), count)
}

fn runs(program: &str) -> (&str, Vec<Stored<'_>>) {
    let mut parts = program.split("run ");
    let name = parts.next().unwrap().trim();
    let run = parts.map(|run| {
        let mut lines = run.lines().map(|line| line.split_once(' ').unwrap());
        let (input, ending) = lines.next().unwrap();
        Stored {
            input: input.parse().unwrap(),
            has_ended: ending != "broke",
            has_passed: ending == "passed",
            tables: lines.collect(),
        }
    });
    (name, run.collect())
}

impl<'a> Stored<'a> {
    fn shown(&self, when: When, is_a_search: bool) -> Vec<(&'a str, &'a str)> {
        let is_shown = |(phase, _): &(&str, &str)| match when {
            _ if phase.starts_with('_') => false,
            When::EachPhase => *phase != "end" || is_a_search,
            When::AsAskedFor if is_a_search => *phase == "end",
            When::EachRound | When::AsAskedFor => *phase == "round",
            When::AtTheEnd => *phase == "end",
        };
        self.tables.iter().copied().filter(is_shown).collect()
    }
}

fn words(item: &Item) -> String {
    match item {
        Item::Word(Word::Flag(flag)) => flag.to_string(),
        Item::Word(word) => word.value().map_or("inf".into(), |value| value.to_string()),
        Item::List(items) => items.iter().map(words).join(" "),
    }
}

fn printed(format: Format, phase: &str, table: &str) -> String {
    let item = nested(table).unwrap().remove(0);
    let rows = item.list().unwrap().iter().filter_map(Item::list).collect_vec();
    match (format, rows.first().map(|row| row[0].list().is_some())) {
        (Format::LabelledOnOneLine, _) => format!("{phase} {table}\n"),
        (_, None) => format!("{table}\n"),
        (_, Some(true)) => item
            .list()
            .unwrap()
            .iter()
            .map(|layer| layer.list().unwrap().iter().map(|row| words(row) + "\n").join("") + "\n")
            .collect(),
        (Format::SpacedRows, _) => {
            format!("=====\n{}\n", item.list().unwrap().iter().map(words).join("\n"))
        }
        (Format::PaddedRowsInBrackets, _) => {
            let rows = rows
                .iter()
                .map(|row| format!("[0, {}]\n", row.iter().map(words).join(", ")))
                .collect_vec();
            format!(
                "{phase}:\n[0{}]\n{}",
                ", 0".repeat(rows[0].matches(',').count()),
                rows.concat()
            )
        }
    }
}

/// `tables` are what the right twin and the wrong one printed. `differs_elsewhere` if they print
/// unlike tables on a sample.
fn grade(
    trace: Option<Trace>,
    truth: Truth,
    tables: [&[(&str, &str)]; 2],
    differs_elsewhere: bool,
) -> Grade {
    let Some(mut trace) = trace.filter(|trace| trace.is_sure) else { return Grade::Unsure };
    // That makes two claims: the tables agree here, and differ on another input.
    if let Conclusion::IsWrongElsewhere = trace.conclusion {
        if !differs_elsewhere {
            return Grade::False;
        } else if tables[0] != tables[1] && !truth.is_a_search {
            return Grade::Unsure;
        }
        trace.conclusion = Conclusion::Agrees;
    }
    let first = tables[0].iter().zip(tables[1]).position(|(right, wrong)| right != wrong);
    let last = tables.map(|tables| tables.last().map_or("[]", |(_, table)| table));
    let is_true = match (&trace.conclusion, &trace.agreed, first) {
        // Then the report asks for a print of the table that gives the answer.
        (Conclusion::Agrees, Some(step), Some(_)) if step.view.is_partial => return Grade::Unsure,
        (Conclusion::Differs(difference), ..) if truth.is_a_search => {
            truth.bears_out(difference, last)
        }
        (Conclusion::Agrees, ..) if truth.is_a_search => truth.searches_agree(last),
        (Conclusion::Differs(difference), _, Some(first)) => {
            let [right, wrong] = tables.map(|tables| tables[first]);
            // A print of another step has no right twin to be set beside.
            let right = if right.0 == wrong.0 { right.1 } else { "[]" };
            difference.step.number == first + 1 && truth.bears_out(difference, [right, wrong.1])
        }
        (Conclusion::Differs(difference), _, None) => {
            let number = difference.step.number;
            number > tables[0].len()
                && truth.bears_out(difference, [last[0], tables[1][number - 1].1])
        }
        // It says only how far they are right.
        (Conclusion::Agrees, Some(step), first)
            if !step.is_last && first.is_none_or(|it| step.number <= it) =>
        {
            return Grade::Unsure;
        }
        (Conclusion::Agrees, _, None) => tables[1].len() >= tables[0].len() && last[0] == last[1],
        (Conclusion::StopsBefore(_), _, None) => tables[1].len() < tables[0].len(),
        _ => false,
    };
    if is_true { Grade::Placed } else { Grade::False }
}

fn trials(lesson: &'static Lesson, text: &str, whens: &[When], formats: &[Format]) -> Vec<Trial> {
    let (inputs, samples) = inputs(lesson);
    let programs = text.split("program ").skip(1).map(runs).collect_vec();
    let is_a_search = Ours::record(lesson.recorder.unwrap(), &inputs[0], 1).unwrap().is_a_search();
    let trial = |((name, runs), when, format): (&(&str, Vec<Stored>), When, Format)| {
        let run = |stored: &Stored| {
            let output: String = stored
                .shown(when, is_a_search)
                .iter()
                .map(|(phase, table)| {
                    printed(format, if when == When::AsAskedFor { ASKED_FOR } else { phase }, table)
                })
                .collect();
            let ours = Ours::record(lesson.recorder.unwrap(), &inputs[stored.input], 1).unwrap();
            Showing {
                has_passed: stored.has_passed,
                ..text::read(ours, [&output, ""], stored.has_ended)
            }
        };
        let (wrong, failing) = (runs[samples].shown(when, is_a_search), run(&runs[samples]));
        // A crash before the first print leaves nothing to place, and so does an empty board at the end.
        let is_telling = failing.ours.passes.last()?.1.iter().any(|&step| {
            super::ours::is_telling(&failing.ours.states[step])
                && !failing.ours.states[step].view.is_partial
        });
        if wrong.is_empty() || (matches!(when, When::AtTheEnd) && !is_telling && !is_a_search) {
            return None;
        }
        let seen = runs[..samples].iter().map(run).collect_vec();
        let trace =
            compare(&learn(&seen).iter().collect_vec(), &seen, &failing).map(|(_, trace)| trace);
        let said = trace.as_ref().map(|trace| {
            (
                trace.agreed.as_ref().map(|it| it.number),
                trace.difference().map(|it| (it.step.number, it.step.name.clone())),
            )
        });
        let right = programs[0].1[runs[samples].input].shown(when, is_a_search);
        let first = right
            .iter()
            .zip(&wrong)
            .position(|(right, wrong)| right != wrong)
            .map(|index| index + 1);
        let differs_elsewhere = (runs[..samples].iter().zip(&programs[0].1))
            .any(|(wrong, right)| wrong.shown(when, is_a_search) != right.shown(when, is_a_search));
        let grade = grade(
            trace,
            Truth { number: lesson.number(), input: &inputs[runs[samples].input], is_a_search },
            [&right, &wrong],
            differs_elsewhere,
        );
        Some((
            grade,
            is_a_search,
            format!("{} {name} {when:?} {format:?}: {said:?} for {first:?}", lesson.number()),
        ))
    };
    iproduct!(&programs[1..], whens.iter().copied(), formats.iter().copied())
        .filter_map(trial)
        .collect()
}

fn printed_trials(whens: &[When], formats: &[Format]) -> Vec<Trial> {
    LESSONS
        .iter()
        .zip(&*RECORDED)
        .flat_map(|(lesson, (text, _))| trials(lesson, text, whens, formats))
        .collect()
}

/// Its grade, whether it is of a search, and what it was.
type Trial = (Grade, bool, String);

fn check(trials: &[Trial], fewest_placed_in_100: usize) {
    trials
        .iter()
        .filter(|(grade, ..)| *grade != Grade::Placed)
        .for_each(|trial| println!("{trial:?}"));
    let count =
        |wanted, of_search| trials.iter().filter(|it| (it.0, it.1) == (wanted, of_search)).count();
    for (kind, of_search) in [("simulations", false), ("searches", true)] {
        let [placed, unsure, wrong] =
            [Grade::Placed, Grade::Unsure, Grade::False].map(|it| count(it, of_search));
        println!("{kind}: {placed} placed, {unsure} unsure, {wrong} false");
    }
    let both = |wanted| count(wanted, false) + count(wanted, true);
    assert!(
        both(Grade::False) == 0 && 100 * both(Grade::Placed) >= fewest_placed_in_100 * trials.len()
    );
}

#[test]
#[ignore = "needs Python 3"]
fn the_first_table_in_which_twins_differ_is_reported_or_nothing_is() {
    let formats = [Format::LabelledOnOneLine, Format::SpacedRows, Format::PaddedRowsInBrackets];
    let formats = if env::var_os("ALL_TWINS").is_some() { &formats } else { &formats[1..2] };
    check(&printed_trials(&[When::EachPhase, When::EachRound, When::AtTheEnd], formats), 90);
}

#[test]
#[ignore = "needs Python 3"]
fn the_print_that_is_asked_for_settles_it() {
    check(&printed_trials(&[When::AsAskedFor], &[Format::LabelledOnOneLine]), 98);
}

/// For each problem, the tables of each twin, and the programs in its order.
static RECORDED: LazyLock<Vec<(String, Vec<String>)>> =
    LazyLock::new(|| LESSONS.iter().map(record).collect());

fn record(lesson: &'static Lesson) -> (String, Vec<String>) {
    let sources = tempfile::tempdir().unwrap();
    let ((inputs, samples), mut file) = (inputs(lesson), tempfile::tempfile().unwrap());
    file.write_all(inputs.join("\n").as_bytes()).and_then(|()| file.rewind()).unwrap();
    let folder = format!("{}/crates/{}", env!("CARGO_MANIFEST_DIR"), lesson.package);
    let twins = edits::wrong_programs(lesson).into_iter().filter(|it| it.file == "textbook.py");
    let mut twins = twins.flat_map(|it| [it.mistake.unwrap_or("slip".into()), it.source]);
    fs::write(sources.path().join("twins"), twins.join("\0")).unwrap();
    let mut command = Command::new("python3");
    command.args([format!("{FOLDER}/twins.py"), folder, samples.to_string()]).arg(sources.path());
    // Another test's run would take any other child of ours for a stray, and kill it.
    let limits =
        Limits { time: Duration::from_secs(600), memory: 4 << 30, stack: 8 << 20, stdout: 1 << 30 };
    let output = run(command, sources.path(), file.into(), limits).unwrap();
    assert!(output.has_succeeded(), "{}", output.stderr);
    let source = |number| fs::read_to_string(sources.path().join(format!("{number}.py"))).ok();
    (output.stdout.replace('\r', ""), (0..).map_while(source).collect())
}

/// With no prints, the round to report is that of the first table in which the twins differ.
fn grade_watched(trace: Option<Trace>, runs: [&Stored; 2], truth: Truth) -> Grade {
    let Some(trace) = trace.filter(Trace::is_settled) else { return Grade::Unsure };
    // The first round that leaves the table of one of these phases wrong, or that never ends.
    let first_wrong = |phases: &[&str]| {
        let [right, wrong] = runs
            .map(|run| run.tables.iter().filter(|(phase, _)| phases.contains(phase)).collect_vec());
        let first = (0..right.len()).find(|&index| wrong.get(index) != Some(&right[index]))?;
        Some(
            1 + right[..first]
                .iter()
                .filter(|(phase, _)| *phase == right.last().unwrap().0)
                .count(),
        )
    };
    let first = first_wrong(&["autumn", "round"]);
    // The recording of a slow twin may stop while it is still right, and can't tell what follows.
    let was_cut = !runs[1].has_ended && runs[0].tables.starts_with(&runs[1].tables);
    let last = runs.map(|run| run.tables.last().map_or("[]", |(_, table)| table));
    // Some table of that round holds the value that is reported, and the right twin's does not.
    let is_borne_out = |difference: &Difference| {
        let round = difference.step.round.max(1);
        let [right, wrong] = runs.map(|run| {
            run.tables.split_inclusive(|it| it.0 == "round").nth(round - 1).unwrap_or_default()
        });
        iproduct!(right, wrong).any(|(right, wrong)| {
            let is_of_its_time = right.0 != "_start" || difference.step.round == 0;
            right.0 == wrong.0 && is_of_its_time && truth.bears_out(difference, [right.1, wrong.1])
        })
    };
    let is_true = match &trace.conclusion {
        Conclusion::Differs(difference) if truth.is_a_search => truth.bears_out(difference, last),
        Conclusion::Differs(difference) if first == Some(difference.step.round.max(1)) => {
            is_borne_out(difference)
        }
        // It is true of the trees, but the food went wrong before them.
        Conclusion::Differs(difference)
            if first_wrong(&["autumn"]) == Some(difference.step.round) =>
        {
            return Grade::Unsure;
        }
        Conclusion::Differs(_) => false,
        Conclusion::StopsBefore(step) if first == Some(step.round) => true,
        Conclusion::StopsBefore(step) if was_cut && Some(step.round) > first => {
            return Grade::Unsure;
        }
        Conclusion::StopsBefore(_) => false,
        Conclusion::Agrees if was_cut => return Grade::Unsure,
        _ if trace.agreed.is_some_and(|step| step.view.is_partial || !step.is_last) => {
            return Grade::Unsure;
        }
        _ if truth.is_a_search => truth.searches_agree(last),
        _ => first.is_none(),
    };
    if is_true { Grade::Placed } else { Grade::False }
}

/// A twin takes a second, so this tries one in eight, or all of them with `ALL_TWINS=1`.
#[test]
#[ignore = "needs Python 3"]
fn the_watcher_reports_the_first_round_in_which_twins_differ_or_nothing() {
    let step = if env::var_os("ALL_TWINS").is_some() { 1 } else { 8 };
    let mut trials = Vec::new();
    for (lesson, (text, sources)) in LESSONS.iter().zip(&*RECORDED) {
        let (folder, (inputs, samples)) = (tempfile::tempdir().unwrap(), inputs(lesson));
        let programs = text.split("program ").skip(1).map(runs).collect_vec();
        let recorder = lesson.recorder.unwrap();
        let is_a_search = Ours::record(recorder, &inputs[0], 1).unwrap().is_a_search();
        for (number, (name, runs)) in programs.iter().enumerate().skip(1).step_by(step) {
            let path = folder.path().join(format!("{number}.py"));
            fs::write(&path, &sources[number]).unwrap();
            let source = Source::read(&path, None).unwrap();
            let program = Program::build(source, Options::default()).unwrap();
            let wrong = &runs[samples];
            let case = Case::of_lesson(lesson, name, inputs[wrong.input].as_bytes(), None)
                .unwrap()
                .unwrap();
            // It was only too slow for the recording.
            if !program.judge(&case).unwrap().has_failed() {
                continue;
            }
            let problem = Problem::of(Some(lesson));
            let evidence = Evidence::new(&problem, program, None, ProgressBar::hidden()).unwrap();
            let (_, trace) = Tracers::new(&evidence, false).unwrap().trace(&case).unwrap();
            let truth = Truth { number: lesson.number(), input: &inputs[wrong.input], is_a_search };
            let grade = grade_watched(trace, [&programs[0].1[wrong.input], wrong], truth);
            trials.push((grade, is_a_search, format!("{} {name}", lesson.number())));
        }
    }
    check(&trials, 70);
}
