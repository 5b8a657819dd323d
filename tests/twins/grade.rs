//! A test that knows the truth. A plain solution and its wrong twin print with the same statements,
//! so the first table in which they differ is the one to report.
//!
//! Their tables are stored in `twins.zip`, so that only making that takes Python.

use super::compare::compare;
use super::found::{Ending, Trace};
use super::learn::learn;
use super::ours::Ours;
use super::reading::Item;
use super::rhythm::ASKED_FOR;
use super::run::Run;
use super::text::{self, nested};
use super::tracer::Tracer;
use crate::diagnosis::small::small_inputs;
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::paste::package;
use crate::problems::{Exercise, PROBLEMS};
use crate::suite::answer::Place;
use crate::suite::case::Case;
use itertools::{Itertools, iproduct};
use shared::kit::view::{State, Word};
use std::io::{Cursor, Read, Seek, Write};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/judge/diagnosis/trace");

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
    tables: Vec<(&'a str, &'a str)>,
}

/// The samples, how many they are, and then the inputs on which a twin may fail.
fn inputs(exercise: &'static Exercise) -> (Vec<String>, usize) {
    let recorder = exercise.lesson.recorder.unwrap();
    let samples = super::samples::samples(exercise, recorder);
    let is_short = |input: &String| {
        let ours = Ours::record(recorder, input, 1).unwrap();
        ours.states.len() < 300
            && input.len() < 500
            && ours.size().1 >= 3
            && exercise
                .answer(shared::problem::Method::Fast, input.as_bytes())
                .unwrap()
                .lines()
                .count()
                <= 1 + usize::from(!ours.is_a_search())
    };
    let others =
        small_inputs(exercise).take(300).map(|recipe| recipe.input()).filter(is_short).take(50);
    let count = samples.len();
    (samples.into_iter().chain(others).collect(), count)
}

fn stored(exercise: &Exercise) -> String {
    let mut zip =
        zip::ZipArchive::new(Cursor::new(fs::read(format!("{FOLDER}/twins.zip")).unwrap()))
            .unwrap();
    let mut text = String::new();
    zip.by_name(exercise.number()).unwrap().read_to_string(&mut text).unwrap();
    text
}

fn runs(program: &str) -> (&str, Vec<Stored<'_>>) {
    let mut parts = program.split("run ");
    let name = parts.next().unwrap().trim();
    let run = parts.map(|run| {
        let mut lines = run.lines().map(|line| line.split_once(' ').unwrap());
        let (input, has_ended) = lines.next().unwrap();
        Stored {
            input: input.parse().unwrap(),
            has_ended: has_ended == "True",
            tables: lines.collect(),
        }
    });
    (name, run.collect())
}

impl<'a> Stored<'a> {
    fn shown(&self, when: When, is_a_search: bool) -> Vec<(&'a str, &'a str)> {
        let is_shown = |(phase, _): &(&str, &str)| match when {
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

/// `right` is the right twin's run, and `tables` are what each twin printed. `differs_elsewhere` if
/// they print unlike tables on a sample.
fn grade(
    trace: Option<Trace>,
    right: &Run,
    tables: [&[(&str, &str)]; 2],
    differs_elsewhere: bool,
) -> Grade {
    let Some(mut trace) = trace.filter(|trace| trace.is_sure) else { return Grade::Unsure };
    // That makes two claims: the tables agree here, and differ on another input.
    if let Ending::IsWrongElsewhere = trace.ending {
        if !differs_elsewhere {
            return Grade::False;
        } else if tables[0] != tables[1] && !right.ours.is_a_search() {
            return Grade::Unsure;
        }
        trace.ending = Ending::Agrees;
    }
    let first = tables[0].iter().zip(tables[1]).position(|(right, wrong)| right != wrong);
    // Then the report asks for a print of the table that gives the answer.
    if first.is_some()
        && matches!(trace.ending, Ending::Agrees)
        && trace.agreed.as_ref().is_some_and(|step| step.view.is_partial)
    {
        return Grade::Unsure;
    }
    let is_true = match (&trace.ending, first) {
        // Only the end of a search counts. Two that differ may both be right, as when one counts
        // from 1, so the other tests of `trace` hold that to account.
        (Ending::Differs(_), _) if right.ours.is_a_search() => tables[0].last() != tables[1].last(),
        (Ending::Agrees, _) if right.ours.is_a_search() => true,
        (Ending::Differs(difference), Some(first)) => {
            let ours = (difference.ours.iter())
                .map(|(_, cells)| State::new(difference.step.view, 0, "", cells.clone()));
            let is_their_step = iproduct!(&ours.collect_vec(), right.shown[first].tables.values())
                .any(|(ours, table)| super::ours::agrees(ours, table));
            difference.step.number == first + 1
                && (is_their_step || tables[0][first].0 != tables[1][first].0)
        }
        (Ending::Agrees, None) => tables[1].len() == tables[0].len(),
        (Ending::StopsBefore(_), None) => tables[1].len() < tables[0].len(),
        (Ending::GoesOn, None) => tables[1].len() > tables[0].len(),
        _ => false,
    };
    if is_true { Grade::Placed } else { Grade::False }
}

fn trials(exercise: &'static Exercise, whens: &[When], formats: &[Format]) -> Vec<(Grade, String)> {
    let (text, (inputs, samples)) = (stored(exercise), inputs(exercise));
    let programs = text.split("program ").skip(1).map(runs).collect_vec();
    let is_a_search =
        Ours::record(exercise.lesson.recorder.unwrap(), &inputs[0], 1).unwrap().is_a_search();
    let trial = |((name, runs), when, format): (&(&str, Vec<Stored>), When, Format)| {
        let run = |stored: &Stored| {
            let output: String = stored
                .shown(when, is_a_search)
                .iter()
                .map(|(phase, table)| {
                    printed(format, if when == When::AsAskedFor { ASKED_FOR } else { phase }, table)
                })
                .collect();
            let ours =
                Ours::record(exercise.lesson.recorder.unwrap(), &inputs[stored.input], 1).unwrap();
            text::read(ours, [&output, ""], stored.has_ended)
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
        let trace = compare(&learn(&seen), &seen, &failing).map(|(_, trace)| trace);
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
            &run(&programs[0].1[runs[samples].input]),
            [&right, &wrong],
            differs_elsewhere,
        );
        Some((
            grade,
            format!("{} {name} {when:?} {format:?}: {said:?} for {first:?}", exercise.number()),
        ))
    };
    iproduct!(&programs[1..], whens.iter().copied(), formats.iter().copied())
        .filter_map(trial)
        .collect()
}

fn printed_trials(whens: &[When], formats: &[Format]) -> Vec<(Grade, String)> {
    PROBLEMS.iter().flat_map(|exercise| trials(exercise, whens, formats)).collect()
}

fn check(trials: &[(Grade, String)], fewest_placed_in_100: usize) {
    trials
        .iter()
        .filter(|(grade, _)| *grade != Grade::Placed)
        .for_each(|trial| println!("{trial:?}"));
    let count = |wanted| trials.iter().filter(|(grade, _)| *grade == wanted).count();
    let [placed, unsure, wrong] = [Grade::Placed, Grade::Unsure, Grade::False].map(count);
    println!("{placed} placed, {unsure} unsure, {wrong} false");
    assert!(wrong == 0 && 100 * placed >= fewest_placed_in_100 * trials.len());
}

#[test]
fn the_first_table_in_which_twins_differ_is_reported_or_nothing_is() {
    let formats = [Format::LabelledOnOneLine, Format::SpacedRows, Format::PaddedRowsInBrackets];
    check(&printed_trials(&[When::EachPhase, When::EachRound, When::AtTheEnd], &formats), 95);
}

#[test]
fn the_print_that_is_asked_for_settles_it() {
    check(&printed_trials(&[When::AsAskedFor], &[Format::LabelledOnOneLine]), 98);
}

/// For each problem, what is stored, and the programs in its order.
static RECORDED: LazyLock<Vec<(String, Vec<String>)>> =
    LazyLock::new(|| PROBLEMS.iter().map(record).collect());

fn record(exercise: &'static Exercise) -> (String, Vec<String>) {
    let sources = tempfile::tempdir().unwrap();
    let ((inputs, samples), mut file) = (inputs(exercise), tempfile::tempfile().unwrap());
    file.write_all(inputs.join("\n").as_bytes()).and_then(|()| file.rewind()).unwrap();
    let folder = format!("{}/crates/{}", env!("CARGO_MANIFEST_DIR"), exercise.package);
    let output = Command::new("python3")
        .args([format!("{FOLDER}/twins.py"), folder, samples.to_string()])
        .arg(sources.path())
        .stdin(file)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let source = |number| fs::read_to_string(sources.path().join(format!("{number}.py"))).ok();
    (String::from_utf8(output.stdout).unwrap().replace('\r', ""), (0..).map_while(source).collect())
}

#[test]
#[ignore = "needs Python 3"]
fn the_stored_tables_are_fresh() {
    let files = PROBLEMS.iter().zip(&*RECORDED);
    let files = files
        .map(|(exercise, (text, _))| (exercise.number().to_string(), text.clone()))
        .collect_vec();
    if env::var_os("UPDATE_TWINS").is_some() {
        fs::write(format!("{FOLDER}/twins.zip"), package::zip(&files).unwrap()).unwrap();
    }
    let is_fresh =
        PROBLEMS.iter().zip(&files).all(|(exercise, (_, text))| stored(exercise) == *text);
    assert!(is_fresh, "run this test again with UPDATE_TWINS=1");
}

/// With no prints, the round to report is that of the first table in which the twins differ.
fn grade_watched(trace: Option<Trace>, runs: [&Stored; 2], is_a_search: bool) -> Grade {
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
    let is_true = match &trace.ending {
        Ending::Differs(_) if is_a_search => runs[0].tables.last() != runs[1].tables.last(),
        Ending::Differs(difference) if first == Some(difference.step.round.max(1)) => true,
        // It is true of the trees, but the food went wrong before them.
        Ending::Differs(difference) if first_wrong(&["autumn"]) == Some(difference.step.round) => {
            return Grade::Unsure;
        }
        Ending::Differs(_) => false,
        Ending::StopsBefore(step) if first == Some(step.round) => true,
        Ending::StopsBefore(step) if was_cut && Some(step.round) > first => return Grade::Unsure,
        Ending::StopsBefore(_) => false,
        Ending::Agrees if was_cut => return Grade::Unsure,
        _ if trace.agreed.is_some_and(|step| step.view.is_partial) => return Grade::Unsure,
        _ => is_a_search || first.is_none(),
    };
    if is_true { Grade::Placed } else { Grade::False }
}

/// A twin takes a second, so this tries one in eight, or all of them with `ALL_TWINS=1`.
#[test]
#[ignore = "needs Python 3"]
fn the_watcher_reports_the_first_round_in_which_twins_differ_or_nothing() {
    let step = if env::var_os("ALL_TWINS").is_some() { 1 } else { 8 };
    let mut trials = Vec::new();
    for (exercise, (text, sources)) in PROBLEMS.iter().zip(&*RECORDED) {
        let (folder, (inputs, samples)) = (tempfile::tempdir().unwrap(), inputs(exercise));
        let programs = text.split("program ").skip(1).map(runs).collect_vec();
        let recorder = exercise.lesson.recorder.unwrap();
        let is_a_search = Ours::record(recorder, &inputs[0], 1).unwrap().is_a_search();
        for (number, (name, runs)) in programs.iter().enumerate().skip(1).step_by(step) {
            let path = folder.path().join(format!("{number}.py"));
            fs::write(&path, &sources[number]).unwrap();
            let source = Source::read(&path, None).unwrap();
            let program = Program::build(exercise, source, Options::default()).unwrap();
            let wrong = &runs[samples];
            let case =
                Case::new(exercise, name, inputs[wrong.input].as_bytes()).unwrap().ok().unwrap();
            // It was only too slow for the recording.
            if !program.judge(&case).unwrap().has_failed() {
                continue;
            }
            let tracer = Tracer::of_variables(&program, Place::LAST).unwrap();
            let trace = tracer.and_then(|tracer| tracer.trace(&case).unwrap().1);
            let grade = grade_watched(trace, [&programs[0].1[wrong.input], wrong], is_a_search);
            trials.push((grade, format!("{} {name}", exercise.number())));
        }
    }
    check(&trials, 70);
}
