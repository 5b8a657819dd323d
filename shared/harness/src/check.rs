//! `cargo test`: each solution against each case's answer, and then against the snapshot.

use crate::answers::{Answers, lines};
use crate::cases::{Case, FOLDER, SNAPSHOT};
use crate::manifest::{EXAMPLE, Fault, Manifest};
use crate::solution::{Crate, Run, Solution};
use itertools::Itertools;
use std::{env, fs};

impl Crate {
    /// Panics on a wrong answer before any snapshot is looked at, so none can be accepted.
    #[track_caller]
    pub fn test(&self) {
        let transcript = match self.transcript() {
            Ok(transcript) if transcript.is_empty() => return,
            Ok(transcript) => transcript,
            Err(faults) => panic!("{faults}"),
        };
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(self.folder.join(SNAPSHOT).parent().expect("it has a folder"));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        println!("To accept a changed snapshot: INSTA_UPDATE=always cargo test -p {}", self.name);
        settings.bind(|| insta::assert_snapshot!("cases", transcript));
    }

    /// What the snapshot should hold, or each fault on a line.
    fn transcript(&self) -> Result<String, String> {
        let (answers, cases) = (self.answers()?, Case::all_in(self.folder)?);
        let mut solutions = self.solutions();
        solutions.retain(|it| !it.is_unwritten(cases.iter().map(|case| &*case.input)));
        if cases.is_empty() && !solutions.is_empty() {
            return Err(format!(
                "{} has no case. Save the problem's example as {FOLDER}/1.in and {FOLDER}/1.out",
                self.name
            ));
        }
        // A pair that passes needs no review, so it joins the snapshot when that is next accepted.
        let is_accepting = env::var("INSTA_UPDATE").is_ok_and(|it| it != "no" && it != "auto");
        let snapshot = fs::read_to_string(self.folder.join(SNAPSHOT)).unwrap_or_default();
        let (mut entries, mut faults) = (Vec::new(), Vec::new());
        for case in &cases {
            let is_shown = is_accepting
                || case.answer.is_none()
                || answers == Answers::Several
                || snapshot.lines().contains(&&*case.heading());
            match first_run(&solutions, case, answers) {
                Ok(run) => entries.extend(run.filter(|_| is_shown).map(|run| entry(case, &run))),
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(entries.join("\n")) } else { Err(faults.join("\n")) }
    }

    fn answers(&self) -> Result<Answers, String> {
        let text = fs::read_to_string(self.folder.join("Cargo.toml"));
        match Manifest::parse(&text.map_err(|error| format!("cannot read Cargo.toml: {error}"))?) {
            Ok(manifest) => Ok(manifest.unwrap_or_default().answers),
            Err(Fault::NotToml(words)) => Err(words),
            Err(Fault::Key(key)) => Err(format!(
                "Cargo.toml: cannot use `{key}`. [package.metadata.judge] takes keys such as: {EXAMPLE}"
            )),
        }
    }
}

/// The first solution's run, once every solution has passed the case. With no stored answer, the
/// first solution is held by the snapshot, and the others by the first.
fn first_run(solutions: &[Solution], case: &Case, answers: Answers) -> Result<Option<Run>, String> {
    let (file, mut first) = (format!("{FOLDER}/{}.in", case.name), None::<Run>);
    for solution in solutions {
        let name = &solution.name;
        let run = solution
            .run(&case.input)
            .map_err(|error| format!("{name} fails on {file}: {error}"))?;
        let expected = match (&case.answer, &first) {
            (Some(answer), _) => Some(answer),
            (None, Some(first)) if first.status.success() => Some(&first.stdout),
            (None, _) => None,
        };
        if let Some(expected) = expected {
            if !run.status.success() {
                let words = lines(&run.stderr).filter(|line| !line.is_empty()).tail(8).join("\n");
                return Err(format!("{name} fails on {file} ({}):\n{words}", run.status));
            }
            if let Some(difference) = answers.difference(expected, &run.stdout) {
                return Err(match case.answer {
                    Some(_) => format!("{name} is wrong on {file}: {difference}"),
                    None => {
                        format!("{name} differs from {} on {file}: {difference}", solutions[0].name)
                    }
                });
            }
        }
        first.get_or_insert(run);
    }
    Ok(first)
}

fn entry(case: &Case, run: &Run) -> String {
    let mut entry = case.entry(&run.stdout);
    if let Some(answer) = case.answer.as_ref().filter(|it| !lines(it).eq(lines(&run.stdout))) {
        entry += &lines(answer).map(|line| format!("stored: {line}\n")).join("");
    }
    match run.status.code() {
        Some(0) => entry,
        Some(code) => format!("{entry}exit {code}\n"),
        None => format!("{entry}killed by a signal\n"),
    }
}
