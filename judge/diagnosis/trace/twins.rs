//! A test that knows the truth. A plain solution and its wrong twin print with the same statements,
//! so the first table in which they differ is the one to report.
//!
//! Their tables are stored in `twins.zip`, so that only making that takes Python.

use super::compare::{Ending, Trace, compare};
use super::ours::Ours;
use super::reading::Item;
use super::rhythm::{Sample, learn};
use super::run::Run;
use super::text::nested;
use super::tracer::{sample_inputs, small_inputs};
use crate::paste::package;
use crate::problems::{Exercise, PROBLEMS};
use itertools::{Itertools, iproduct};
use shared::kit::view::Word;
use std::io::{Cursor, Read, Seek, Write};
use std::process::Command;
use std::{env, fs};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/judge/diagnosis/trace");
const FEWEST_PLACED_IN_100: usize = 95;

#[derive(Clone, Copy, Debug)]
enum When {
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
    let samples =
        sample_inputs(exercise, recorder).into_iter().map(|recipe| recipe.input()).collect_vec();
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
    fn shown(&self, when: When) -> Vec<(&'a str, &'a str)> {
        let is_shown = |(phase, _): &(&str, &str)| match when {
            When::EachPhase => {
                *phase != "end" || self.tables.iter().all(|(phase, _)| *phase != "round")
            }
            When::EachRound => *phase == "round",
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

fn grade(
    trace: Option<Trace>,
    right: &[(&str, &str)],
    wrong: &[(&str, &str)],
    is_a_search: bool,
) -> Grade {
    let Some(trace) = trace.filter(|trace| trace.is_sure) else { return Grade::Unsure };
    // A search is compared only at its end, in what all right programs share.
    let first = match is_a_search {
        true => (right.last() != wrong.last()).then_some(0),
        false => right.iter().zip(wrong).position(|(right, wrong)| right != wrong),
    };
    let is_true = match (&trace.ending, first) {
        (Ending::Differs(_), Some(_)) if is_a_search => true,
        (Ending::Differs(difference), Some(first)) => difference.step.number == first + 1,
        (Ending::Agrees, None) => is_a_search || wrong.len() == right.len(),
        (Ending::StopsBefore(_), None) => wrong.len() < right.len(),
        (Ending::GoesOn, None) => wrong.len() > right.len(),
        _ => false,
    };
    if is_true { Grade::Placed } else { Grade::False }
}

fn trials(exercise: &'static Exercise) -> Vec<(Grade, String)> {
    let (text, (inputs, samples)) = (stored(exercise), inputs(exercise));
    let programs = text.split("program ").skip(1).map(runs).collect_vec();
    let whens = [When::EachPhase, When::EachRound, When::AtTheEnd];
    let formats = [Format::LabelledOnOneLine, Format::SpacedRows, Format::PaddedRowsInBrackets];
    let trial = |((name, runs), when, format): (&(&str, Vec<Stored>), When, Format)| {
        let run = |stored: &Stored| {
            let output: String = stored
                .shown(when)
                .iter()
                .map(|(phase, table)| printed(format, phase, table))
                .collect();
            let ours =
                Ours::record(exercise.lesson.recorder.unwrap(), &inputs[stored.input], 1).unwrap();
            Run::of_prints(ours, [&output, ""], stored.has_ended)
        };
        let (wrong, failing) = (runs[samples].shown(when), run(&runs[samples]));
        // A crash before the first print leaves nothing to place, and so does an empty board at the end.
        let is_telling = failing.ours.sections.last()?.steps.iter().any(|&step| {
            super::ours::is_telling(&failing.ours.states[step])
                && !failing.ours.states[step].view.is_partial
        });
        if wrong.is_empty()
            || (matches!(when, When::AtTheEnd) && !is_telling && !failing.ours.is_a_search())
        {
            return None;
        }
        let trace = compare(
            &learn(&runs[..samples].iter().map(|stored| Sample::new(run(stored))).collect_vec()),
            &failing,
        );
        let said = trace.as_ref().map(|trace| {
            (
                trace.agreed.as_ref().map(|it| it.number),
                trace.difference().map(|it| (it.step.number, it.step.name.clone())),
            )
        });
        let right = programs[0].1[runs[samples].input].shown(when);
        let first = right
            .iter()
            .zip(&wrong)
            .position(|(right, wrong)| right != wrong)
            .map(|index| index + 1);
        let grade = grade(trace, &right, &wrong, failing.ours.is_a_search());
        Some((
            grade,
            format!("{} {name} {when:?} {format:?}: {said:?} for {first:?}", exercise.number()),
        ))
    };
    iproduct!(&programs[1..], whens, formats).filter_map(trial).collect()
}

#[test]
fn the_first_table_in_which_twins_differ_is_reported_or_nothing_is() {
    let trials = PROBLEMS.iter().flat_map(trials).collect_vec();
    trials
        .iter()
        .filter(|(grade, _)| *grade != Grade::Placed)
        .for_each(|trial| println!("{trial:?}"));
    let count = |wanted| trials.iter().filter(|(grade, _)| *grade == wanted).count();
    let [placed, unsure, wrong] = [Grade::Placed, Grade::Unsure, Grade::False].map(count);
    println!("{placed} placed, {unsure} unsure, {wrong} false");
    assert!(wrong == 0 && 100 * placed >= FEWEST_PLACED_IN_100 * trials.len());
}

#[test]
#[ignore = "needs Python 3"]
fn the_stored_tables_are_fresh() {
    let record = |exercise: &'static Exercise| {
        let ((inputs, samples), mut file) = (inputs(exercise), tempfile::tempfile().unwrap());
        file.write_all(inputs.join("\n").as_bytes()).and_then(|()| file.rewind()).unwrap();
        let folder = format!("{}/crates/{}", env!("CARGO_MANIFEST_DIR"), exercise.package);
        let output = Command::new("python3")
            .args([format!("{FOLDER}/twins.py"), folder, samples.to_string()])
            .stdin(file)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (exercise.number().to_string(), String::from_utf8(output.stdout).unwrap().replace('\r', ""))
    };
    let files = PROBLEMS.iter().map(record).collect_vec();
    if env::var_os("UPDATE_TWINS").is_some() {
        fs::write(format!("{FOLDER}/twins.zip"), package::zip(&files).unwrap()).unwrap();
    }
    let is_fresh =
        PROBLEMS.iter().zip(&files).all(|(exercise, (_, text))| stored(exercise) == *text);
    assert!(is_fresh, "run this test again with UPDATE_TWINS=1");
}
