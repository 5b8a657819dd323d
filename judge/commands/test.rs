//! `judge test`: a verdict for each case, and a report on the first failure.

use crate::cli::Test;
use crate::program::Program;
use crate::run::MEGABYTE;
use crate::suite::{self, Case, Illegal, Recipe};
use crate::terminal::{self, BAD, GOOD, NOTE, argument, counted, printable};
use crate::verdict::{Outcome, Verdict, first_difference};
use crate::{TROUBLE, own_cases, report};
use anyhow::Result;
use shared::problem::{Method, Problem};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// After this many, the rest would only repeat the news, slowly.
const MOST_TIMEOUTS: usize = 3;

enum Origin {
    Suite(Recipe),
    File(PathBuf),
}

struct Entry {
    name: String,
    origin: Origin,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    timeouts: usize,
    illegal: usize,
}

pub fn test(args: Test) -> Result<ExitCode> {
    let problem = args.problem;
    let entries = entries(&args)?;
    let Some(program) = Program::build(problem, args.source.as_deref(), args.time_limit)? else {
        return Ok(ExitCode::FAILURE);
    };
    let mut out = anstream::stdout();
    let (seconds, megabytes) = (program.time_limit.as_secs_f64(), program.megabytes);
    let assumed = if problem.limits.assumed { " (from assumed limits)" } else { "" };
    writeln!(out, "{}: {seconds} s and {megabytes} MB a case{assumed}", problem.package)?;

    let bar = terminal::progress("Testing", entries.len() as u64);
    let (mut tally, mut first_failure) = (Tally::default(), None);
    for entry in &entries {
        if tally.timeouts == MOST_TIMEOUTS {
            break;
        }
        let line = match entry.load(problem)? {
            Ok(case) => {
                let outcome = program.judge(&case)?;
                let line = verdict_line(&entry.name, &outcome);
                tally.add(outcome.verdict);
                if outcome.verdict != Verdict::Accepted {
                    first_failure.get_or_insert((entry, case, outcome));
                }
                line
            }
            Err(reason) => {
                tally.illegal += 1;
                format!(
                    "{NOTE}--{NOTE:#}   {} breaks the statement and was not run: {reason}",
                    entry.name
                )
            }
        };
        bar.suspend(|| writeln!(out, "{line}"))?;
        bar.inc(1);
    }
    drop(bar);

    if let Some((entry, case, outcome)) = &first_failure {
        writeln!(
            out,
            "\n{BAD}First failure{BAD:#}: {}, {}",
            entry.name,
            outcome.verdict.meaning()
        )?;
        report::failure(&mut out, case, outcome)?;
        advise(&mut out, &args, entry, case)?;
    }
    writeln!(out, "\n{}", tally.summary(entries.len()))?;
    Ok(tally.status())
}

fn entries(args: &Test) -> Result<Vec<Entry>> {
    let built_in = |(name, recipe)| Entry { name, origin: Origin::Suite(recipe) };
    let own = |path: PathBuf| Entry {
        name: printable(&path.file_stem().unwrap_or_default().to_string_lossy()),
        origin: Origin::File(path),
    };
    Ok(match &args.cases {
        None => suite::suite(args.problem).into_iter().map(built_in).collect(),
        Some(folder) => own_cases::inputs(folder)?.into_iter().map(own).collect(),
    })
}

impl Entry {
    fn load(&self, problem: &Problem) -> Result<Result<Case, Illegal>> {
        match &self.origin {
            Origin::Suite(recipe) => recipe.case(problem).map(Ok),
            Origin::File(path) => own_cases::load(problem, path),
        }
    }
}

fn verdict_line(name: &str, Outcome { verdict, run }: &Outcome) -> String {
    let style = if *verdict == Verdict::Accepted { GOOD } else { BAD };
    let (milliseconds, megabytes) =
        (run.time.as_millis(), run.peak_memory as f64 / MEGABYTE as f64);
    format!(
        "{style}{:<3}{style:#}  {milliseconds:>5} ms  {megabytes:>6.1} MB  {name}",
        verdict.code()
    )
}

/// The command to run next.
fn advise(out: &mut impl Write, args: &Test, entry: &Entry, case: &Case) -> Result<()> {
    let (number, input) = (args.problem.number(), case.text()?);
    if let Origin::File(path) = &entry.origin {
        let ours = args.problem.answer(Method::Textbook, input.as_bytes())?;
        if first_difference(&case.expected, &ours).is_some() {
            writeln!(
                out,
                "{NOTE}Our answer differs from {}.out, so that file may be wrong.{NOTE:#}",
                entry.name
            )?;
        }
        writeln!(
            out,
            "See it step by step: {}",
            terminal::command(&["explain", number, &argument(path)])
        )?;
    } else if report::is_cut(&input) {
        writeln!(
            out,
            "Get the whole input: {}",
            terminal::command(&["cases", number, "--out", &format!("cases-{number}")])
        )?;
    }
    let Some(source) = &args.source else {
        return Ok(writeln!(
            out,
            "Compare the two methods: cargo test -p {}",
            args.problem.package
        )?);
    };
    let time_limit = args.time_limit.map(|limit| format!(" --time-limit {}", limit.as_secs_f64()));
    let rest = argument(source) + &time_limit.unwrap_or_default();
    let stress = terminal::command(&["stress", number, &rest]);
    writeln!(out, "Find a small counterexample: {stress}")?;
    let from = match &entry.origin {
        // `stress` opens with these anyway.
        Origin::Suite(Recipe::Example(_)) => return Ok(()),
        Origin::Suite(_) => entry.name.clone(),
        Origin::File(path) => argument(path),
    };
    let shrink = terminal::command(&["stress", number, &rest, "--from", &from]);
    Ok(writeln!(out, "Or shrink this one: {shrink}")?)
}

impl Tally {
    fn add(&mut self, verdict: Verdict) {
        self.passed += usize::from(verdict == Verdict::Accepted);
        self.failed += usize::from(verdict != Verdict::Accepted);
        self.timeouts += usize::from(verdict == Verdict::TimeLimit);
    }

    fn summary(&self, total: usize) -> String {
        let style = if self.passed == total { GOOD } else { BAD };
        let mut summary =
            format!("{style}{} of {} passed{style:#}", self.passed, counted(total, "case"));
        if self.illegal > 0 {
            summary += &format!("; {}", counted(self.illegal, "illegal input"));
        }
        let not_run = total - self.passed - self.failed - self.illegal;
        if not_run > 0 {
            summary += &format!("; {not_run} not run after {MOST_TIMEOUTS} timeouts");
        }
        summary
    }

    fn status(&self) -> ExitCode {
        match self {
            Tally { failed: 1.., .. } => ExitCode::FAILURE,
            Tally { illegal: 1.., .. } => ExitCode::from(TROUBLE),
            _ => ExitCode::SUCCESS,
        }
    }
}
