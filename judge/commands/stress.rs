//! `judge stress`: search for a failure, shrink it, and hand it over.

use crate::cli::Stress;
use crate::interrupt::{self, Interrupted};
use crate::program::Program;
use crate::schedule::schedule;
use crate::suite::{Case, suite};
use crate::terminal::{self, BAD, GOOD, argument, counted};
use crate::verdict::{Outcome, Verdict};
use crate::{own_cases, report};
use anyhow::{Context, Result, anyhow, ensure};
use shared::problem::Problem;
use shared::shrink::Trial;
use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

struct Failure {
    case: Case,
    outcome: Outcome,
}

pub fn stress(args: Stress) -> Result<ExitCode> {
    if let Some(path) = &args.out {
        check_destination(path, &args)?;
    }
    let first = args.from.as_deref().map(|case| chosen_input(args.problem, case)).transpose()?;
    let Some(program) = Program::build(args.problem, Some(&args.source), args.time_limit)? else {
        return Ok(ExitCode::FAILURE);
    };
    let seed = args.seed.unwrap_or_else(|| rand::random_range(..1_000_000));
    let mut out = anstream::stdout();
    let mut hunt = Hunt {
        problem: args.problem,
        program,
        tried: HashSet::new(),
        hasher: RandomState::new(),
        runs: 0,
    };

    let Some((name, mut failure)) = hunt.search(&args, first, seed)? else {
        writeln!(
            out,
            "{GOOD}No failure{GOOD:#} in {} (--seed {seed})",
            counted(hunt.runs, "input")
        )?;
        return Ok(ExitCode::SUCCESS);
    };
    let verdict = failure.outcome.verdict;
    writeln!(
        out,
        "{BAD}{}{BAD:#} on input {} ({name}, --seed {seed}): {}",
        verdict.code(),
        hunt.runs,
        verdict.meaning()
    )?;

    let before = failure.case.text()?;
    let ending = hunt.shrink(&before, &mut failure, args.shrink_seconds)?;
    let after = failure.case.text()?;
    // Saved first, in case nobody is reading any more; shown even if it cannot be saved.
    let saved = save(&after, args.out.as_deref(), args.problem);
    let [old_size, size] = [&before, &after].map(|text| text.split_whitespace().count());
    let values = counted(size, "value");
    if size < old_size {
        writeln!(out, "Shrunk from {old_size} to {values}{ending}\n")?;
    } else {
        writeln!(out, "Nothing shorter than its {values} was found to fail{ending}\n")?;
    }
    report::failure(&mut out, &failure.case, &failure.outcome)?;
    let path = argument(&saved?);
    writeln!(out, "\nSaved to {path}")?;
    writeln!(
        out,
        "See it step by step: {}",
        terminal::command(&["explain", args.problem.number(), &path])
    )?;
    Ok(ExitCode::FAILURE)
}

struct Hunt {
    problem: &'static Problem,
    program: Program,
    /// Hashes of the inputs seen, since runs are too dear to repeat.
    tried: HashSet<u64>,
    hasher: RandomState,
    runs: usize,
}

impl Hunt {
    /// The first failure, and the name of what made its input.
    fn search(
        &mut self,
        args: &Stress,
        first: Option<String>,
        seed: u64,
    ) -> Result<Option<(String, Failure)>> {
        let budget = args.runs.unwrap_or(args.seconds.as_millis() as u64);
        let (start, bar) = (Instant::now(), terminal::progress("Searching", budget));
        let scheduled = schedule(self.problem, seed).map(|recipe| (recipe.name(), recipe.input()));
        for (name, input) in
            first.map(|input| ("--from".to_string(), input)).into_iter().chain(scheduled)
        {
            let spent = if args.runs.is_some() {
                self.runs as u64
            } else {
                start.elapsed().as_millis() as u64
            };
            if spent >= budget && self.runs > 0 {
                break;
            }
            bar.set_position(spent);
            bar.set_message(counted(self.runs, "input"));
            if let Some(failure) = self.try_input(&input)? {
                return Ok(Some((name, failure)));
            }
        }
        Ok(None)
    }

    /// Replaces `failure` by ever smaller ones with its verdict. Tells why it stopped, if early.
    fn shrink(
        &mut self,
        text: &str,
        failure: &mut Failure,
        limit: Duration,
    ) -> Result<&'static str> {
        let (start, bar) =
            (Instant::now(), terminal::progress("Shrinking", limit.as_millis() as u64));
        bar.set_message("Ctrl-C keeps the smallest so far");
        let mut ending = Ok("");
        (self.problem.shrink)(text, &mut |candidate| {
            bar.set_position(start.elapsed().as_millis() as u64);
            if start.elapsed() >= limit {
                ending = Ok(" (out of time; --shrink-seconds allows more)");
                return Trial::Stop;
            }
            match self.try_input(candidate) {
                Ok(Some(smaller)) if smaller.outcome.verdict == failure.outcome.verdict => {
                    *failure = smaller;
                    Trial::Keep
                }
                Ok(_) => Trial::Discard,
                Err(error) => {
                    ending =
                        if error.is::<Interrupted>() { Ok(" (interrupted)") } else { Err(error) };
                    Trial::Stop
                }
            }
        });
        ending
    }

    /// Runs the program, unless the input is illegal or has been tried.
    fn try_input(&mut self, text: &str) -> Result<Option<Failure>> {
        interrupt::check()?;
        if !self.tried.insert(self.hasher.hash_one(text)) {
            return Ok(None);
        }
        let Ok(case) = Case::new(self.problem, text.as_bytes())? else { return Ok(None) };
        self.runs += 1;
        let outcome = self.program.judge(&case)?;
        Ok((outcome.verdict != Verdict::Accepted).then_some(Failure { case, outcome }))
    }
}

/// The input that `--from` names.
fn chosen_input(problem: &'static Problem, case: &Path) -> Result<String> {
    if let Some((_, recipe)) = suite(problem).into_iter().find(|(name, _)| case == Path::new(name))
    {
        return Ok(recipe.input());
    }
    let tidy = (problem.validate)(&own_cases::read(case)?);
    tidy.map_err(|reason| anyhow!("{} breaks the statement: {reason}", case.display()))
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
