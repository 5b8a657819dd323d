//! A test that knows the truth. A plain solution and its wrong twin print with the same statements,
//! so the first table in which they differ is the one to report.
//!
//! Their tables are stored in `twins.zip`, so that only making that takes Python.

use super::compare::compare;
use super::found::{Ending, Trace};
use super::ours::Ours;
use super::reading::Item;
use super::rhythm::{ASKED_FOR, Sample, learn};
use super::run::Run;
use super::text::nested;
use super::tracer::{sample_inputs, small_inputs};
use crate::paste::package;
use crate::problems::{Exercise, PROBLEMS};
use itertools::{Itertools, iproduct};
use shared::kit::view::{State, Word};
use std::io::{Cursor, Read, Seek, Write};
use std::process::Command;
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

/// `right` is the right twin's run, and `tables` are what each twin printed.
fn grade(trace: Option<Trace>, right: &Run, tables: [&[(&str, &str)]; 2]) -> Grade {
    let Some(trace) = trace.filter(Trace::is_settled) else { return Grade::Unsure };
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
            let ours = State::new(difference.step.view, 0, "", difference.ours.clone());
            let is_their_step = right.sights[first]
                .forms
                .iter()
                .any(|(_, table)| super::ours::agrees(&ours, table));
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
            Run::of_prints(ours, [&output, ""], stored.has_ended)
        };
        let (wrong, failing) = (runs[samples].shown(when, is_a_search), run(&runs[samples]));
        // A crash before the first print leaves nothing to place, and so does an empty board at the end.
        let is_telling = failing.ours.sections.last()?.steps.iter().any(|&step| {
            super::ours::is_telling(&failing.ours.states[step])
                && !failing.ours.states[step].view.is_partial
        });
        if wrong.is_empty() || (matches!(when, When::AtTheEnd) && !is_telling && !is_a_search) {
            return None;
        }
        let seen = runs[..samples].iter().map(|stored| Sample::new(run(stored))).collect_vec();
        let trace = compare(&learn(&seen), &seen, &failing);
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
        let grade = grade(trace, &run(&programs[0].1[runs[samples].input]), [&right, &wrong]);
        Some((
            grade,
            format!("{} {name} {when:?} {format:?}: {said:?} for {first:?}", exercise.number()),
        ))
    };
    iproduct!(&programs[1..], whens.iter().copied(), formats.iter().copied())
        .filter_map(trial)
        .collect()
}

fn check(whens: &[When], formats: &[Format], fewest_placed_in_100: usize) {
    let trials =
        PROBLEMS.iter().flat_map(|exercise| trials(exercise, whens, formats)).collect_vec();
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
    check(&[When::EachPhase, When::EachRound, When::AtTheEnd], &formats, 91);
}

#[test]
fn the_print_that_is_asked_for_settles_it() {
    check(&[When::AsAskedFor], &[Format::LabelledOnOneLine], 98);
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
