//! The report of `judge test` on one program. It ends with the cause.

use super::terminal::{self, BAD, GOOD, NOTE, argument, counted, printable_name};
use super::{findings, report};
use crate::diagnosis::assessment::Assessment;
use crate::diagnosis::finding::Finding;
use crate::language::outcome::Outcome;
use crate::process::run::MEGABYTE;
use crate::suite::recipe::Recipe;
use crate::suite::selection::{Origin, Selection};
use crate::suite::verdict::{Verdict, same_words};
use anyhow::Result;
use itertools::Itertools;
use shared::problem::Method;
use std::io::{self, Write};
use std::path::PathBuf;

/// What was not taken from the user's own cases.
pub fn selection(selection: &Selection) -> io::Result<()> {
    let mut out = anstream::stdout();
    for path in &selection.left_out {
        let name = printable_name(&path.file_name().unwrap_or_default().to_string_lossy());
        writeln!(
            out,
            "{NOTE}--{NOTE:#}   {name} was left out: it is not a NAME.in file, or the answer to one"
        )?;
    }
    for (name, reason) in &selection.illegal {
        let name = printable_name(name);
        writeln!(out, "{NOTE}--{NOTE:#}   {name} breaks the statement and was not run: {reason}")?;
    }
    Ok(())
}

pub struct Report<'a> {
    pub assessment: &'a Assessment,
    pub selection: &'a Selection,
    /// `None` for our own submission.
    pub path: Option<&'a PathBuf>,
    /// To repeat in the commands that we suggest.
    pub flags: Vec<String>,
}

impl Report<'_> {
    pub fn print(&self) -> Result<()> {
        let Assessment { program, outcomes, failure, findings } = self.assessment;
        let (mut out, exercise) = (anstream::stdout(), program.exercise);
        let (seconds, megabytes) = (program.time_limit.as_secs_f64(), program.megabytes);
        let language = program
            .source
            .language
            .map_or(String::new(), |language| format!(" in {}", language.name));
        let assumed = if exercise.limits.assumed { " (from assumed limits)" } else { "" };
        writeln!(
            out,
            "{}{language}: {seconds} s and {megabytes} MB a case{assumed}",
            exercise.package
        )?;

        let has_only_prints = Finding::has_only_prints(findings);
        let fails_alike = outcomes.len() > 3
            && failure.is_some()
            && outcomes.iter().map(|outcome| outcome.verdict).all_equal();
        if fails_alike {
            writeln!(
                out,
                "{BAD}{}{BAD:#} on all {}",
                report::code(outcomes[0].verdict),
                counted(outcomes.len(), "case")
            )?;
        } else if !has_only_prints && !Finding::has_local_file(findings) {
            outcomes.iter().try_for_each(|outcome| writeln!(out, "{}", verdict_line(outcome)))?;
        }
        if let Some(index) = *failure {
            let outcome = &outcomes[index];
            let name = printable_name(&outcome.case.name);
            writeln!(out, "\n{BAD}First failure{BAD:#}: {name}, {}", report::meaning(outcome))?;
            report::failure(&mut out, outcome)?;
            if !has_only_prints && outcome.verdict != Verdict::Presentation {
                self.advise(&mut out, outcome, &self.selection.origins[index])?;
            }
        }
        if !outcomes.is_empty() || findings.is_empty() {
            writeln!(out, "\n{}", self.summary())?;
        }
        Ok(findings::print(&mut out, program, findings)?)
    }

    /// The commands to run next.
    fn advise(&self, out: &mut impl Write, failure: &Outcome, origin: &Origin) -> Result<()> {
        let Assessment { program, findings, .. } = self.assessment;
        let (exercise, input) = (program.exercise, failure.case.text()?);
        let number = exercise.number();
        let case = match origin {
            Origin::Suite(_) => failure.case.name.clone(),
            Origin::File(pair) => argument(&pair.input),
        };
        if let Origin::File(pair) = origin
            && let Some(answer) = &pair.answer
            && !same_words(
                &failure.case.expected,
                &exercise.answer(Method::Textbook, input.as_bytes())?,
            )
        {
            writeln!(
                out,
                "{NOTE}Our answer differs from {}, so that file may be wrong.{NOTE:#}",
                argument(answer)
            )?;
        }
        if !report::is_cut(&input) {
            writeln!(
                out,
                "See it step by step: {}",
                terminal::command(&["explain", number, &case])
            )?;
        } else if matches!(origin, Origin::Suite(_)) {
            let folder = format!("cases-{number}");
            writeln!(
                out,
                "Get the whole input: {}",
                terminal::command(&["cases", number, "--out", &folder])
            )?;
        }
        let Some(path) = self.path else {
            return Ok(writeln!(
                out,
                "Compare the two methods: cargo test -p {}",
                exercise.package
            )?);
        };
        let words = [argument(path)].into_iter().chain(self.flags.clone()).collect_vec();
        let stress = |more: &[&str]| {
            terminal::command(&[&["stress", number, &words.join(" ")], more].concat())
        };
        match origin {
            // `stress` opens with these anyway.
            Origin::Suite(Recipe::Stored(_)) => {
                writeln!(out, "Find a small counterexample: {}", stress(&[]))?
            }
            _ => writeln!(out, "Shrink it: {}", stress(&["--from", &case]))?,
        }
        Ok(findings::suggest_trace(out, program, failure, findings, &words)?)
    }

    fn summary(&self) -> String {
        let (passed, outcomes) = (self.assessment.passed(), &self.assessment.outcomes);
        let (legal, illegal) = (self.selection.cases.len(), self.selection.illegal.len());
        let style = if passed == legal + illegal { GOOD } else { BAD };
        let cases = counted(legal + illegal, "case");
        let mut summary = match Finding::has_local_file(&self.assessment.findings) {
            true => format!("With the file in place, the logic passes {passed} of {cases}"),
            false => format!("{style}{passed} of {cases} passed{style:#}"),
        };
        if illegal > 0 {
            summary += &format!("; {}", counted(illegal, "illegal input"));
        }
        if outcomes.len() < legal {
            let timeouts = outcomes.iter().filter(|outcome| outcome.verdict == Verdict::TimeLimit);
            summary += &format!(
                "; {} not run after {}",
                legal - outcomes.len(),
                counted(timeouts.count(), "timeout")
            );
        }
        summary
    }
}

fn verdict_line(outcome: &Outcome) -> String {
    let style = if outcome.has_failed() { BAD } else { GOOD };
    let (code, name) = (report::code(outcome.verdict), printable_name(&outcome.case.name));
    let (milliseconds, megabytes) =
        (outcome.run.time.as_millis(), outcome.run.peak_memory as f64 / MEGABYTE as f64);
    format!("{style}{code:<3}{style:#}  {milliseconds:>5} ms  {megabytes:>6.1} MB  {name}")
}
