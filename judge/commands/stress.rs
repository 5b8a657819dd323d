//! `judge stress`: search for a failure, shrink it, and hand it over.

use crate::cli::Stress;
use crate::diagnosis::finding::Finding;
use crate::diagnosis::hunt::{Budget, Hunt, Stop};
use crate::diagnosis::local_file::{self, Redirected};
use crate::diagnosis::witness::Witness;
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::source::Source;
use crate::output::terminal::{self, BAD, GOOD, argument, counted};
use crate::output::{findings, report};
use crate::suite::schedule::schedule;
use crate::suite::{folder, recipe};
use anyhow::{Context, Result, ensure};
use shared::problem::Problem;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub fn stress(args: Stress) -> Result<ExitCode> {
    let (exercise, options) = (args.problem, args.running.begin()?);
    recipe::check_oracle(exercise)?;
    if let Some(path) = &args.out {
        check_destination(path, &args)?;
    }
    let first = args.from.as_deref().map(|case| folder::legal_case(exercise, case)).transpose()?;
    let first = first.map(|case| case.text()).transpose()?;
    let built =
        Program::build(exercise, Source::read(&args.source, args.running.language)?, options);
    let Some(program) = report::unless_compile_error(built, Some(&args.source))? else {
        return Ok(ExitCode::FAILURE);
    };
    let mut out = anstream::stdout();
    let (mut witness, mut found) = match local_file::redirect(program)? {
        (Redirected::Runs(program), found) => (Witness::new(*program), found),
        (Redirected::Stuck(program), found) => {
            findings::print(&mut out, &program, &found)?;
            return Ok(ExitCode::FAILURE);
        }
    };

    let seed = args.seed.unwrap_or_else(|| rand::random_range(..1_000_000));
    let scheduled = schedule(exercise, seed).map(|recipe| (recipe.name(), recipe.input()));
    let inputs = first.map(|input| ("--from".to_string(), input)).into_iter().chain(scheduled);
    let budget = args.runs.map_or(Budget::Time(args.seconds), Budget::Runs);
    let mut hunt = Hunt::new(exercise);
    let failure =
        hunt.search(inputs, budget, &terminal::progress("Searching", 1), &mut |case| {
            witness.examine_fairly(case)
        })?;
    let has_failed = failure.is_some() || !found.is_empty();
    match failure {
        Some(failure) => {
            let (code, meaning) = (report::code(failure.verdict), report::meaning(&failure));
            let (runs, name) = (hunt.runs, &failure.case.name);
            writeln!(out, "{BAD}{code}{BAD:#} on input {runs} ({name}, --seed {seed}): {meaning}")?;
            found.extend(hand_over(&args, &mut hunt, &mut witness, failure, &mut out)?);
        }
        None => {
            let inputs = counted(hunt.runs, "input");
            writeln!(out, "{GOOD}No failure{GOOD:#} in {inputs} (--seed {seed})")?;
            found.extend(witness.findings(None)?);
        }
    }
    findings::print(&mut out, &witness.program, &found)?;
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Shrinks the failure, saves it and shows it. Gives what there is to say of its cause.
fn hand_over(
    args: &Stress,
    hunt: &mut Hunt,
    witness: &mut Witness,
    first: Outcome,
    out: &mut impl Write,
) -> Result<Vec<Finding>> {
    let bar = terminal::progress("Shrinking", 1).with_message("Ctrl-C keeps the smallest so far");
    let mut failure = first.clone();
    let stop =
        hunt.shrink(&mut failure, args.shrink_seconds, &bar, &mut |case| witness.examine(case))?;
    drop(bar);
    if stop != Stop::Interrupted
        && failure.case.path() != first.case.path()
        && witness.is_chance(&failure)?
    {
        failure = first.clone();
    }
    // Saved first, in case nobody is reading any more; shown even if it cannot be saved.
    let saved = save(&failure.case.text()?, args.out.as_deref(), args.problem);
    let ending = match stop {
        Stop::Smallest => "",
        Stop::OutOfTime => " (out of time; --shrink-seconds allows more)",
        Stop::Interrupted => " (interrupted)",
    };
    let values = counted(failure.case.size, "value");
    if failure.case.size < first.case.size {
        writeln!(out, "Shrunk from {} to {values}{ending}\n", first.case.size)?;
    } else {
        writeln!(out, "Nothing shorter than its {values} was found to fail{ending}\n")?;
    }
    report::failure(out, &failure)?;
    let (number, path) = (args.problem.number(), argument(&saved?));
    writeln!(out, "\nSaved to {path}")?;
    writeln!(out, "See it step by step: {}", terminal::command(&["explain", number, &path]))?;
    if stop == Stop::Interrupted {
        return Ok(Vec::new());
    }
    let found = witness.findings(Some(&failure))?;
    let words = [argument(&args.source), path].into_iter().chain(args.running.flags());
    findings::suggest_trace(out, &witness.program, &failure, &found, &words.collect::<Vec<_>>())?;
    Ok(found)
}

/// Refuses a hopeless `--out` before the search, not after it.
fn check_destination(path: &Path, args: &Stress) -> Result<()> {
    let is_out = |other: &Path| same_file::is_same_file(path, other).unwrap_or(false);
    ensure!(!is_out(&args.source), "--out would overwrite the source");
    ensure!(!args.from.as_deref().is_some_and(is_out), "--out would overwrite the --from input");
    ensure!(!path.is_dir(), "--out {} is a folder, not a file", path.display());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(
        folder.is_none_or(Path::is_dir),
        "the folder of --out {} does not exist",
        path.display()
    );
    Ok(())
}

fn save(input: &str, chosen: Option<&Path>, problem: &Problem) -> Result<PathBuf> {
    let path = chosen.map_or_else(|| claim_new_file(problem), |path| Ok(path.to_path_buf()))?;
    fs::write(&path, input).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

fn claim_new_file(problem: &Problem) -> Result<PathBuf> {
    let mut count = 0;
    loop {
        count += 1;
        let path = PathBuf::from(format!("counterexample-{}-{count}.in", problem.number()));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            result => {
                return result
                    .map(|_| path)
                    .context("cannot save the counterexample here; use --out");
            }
        }
    }
}
