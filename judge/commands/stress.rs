//! `judge stress`: search for a failure, shrink it, and hand it over.

use crate::cli::{self, Stress};
use crate::diagnosis::deeper;
use crate::diagnosis::finding::Finding;
use crate::diagnosis::helper::{self, Helper, Role};
use crate::diagnosis::hunt::{Budget, Hunt, Stop};
use crate::diagnosis::local_file::{self, Redirected};
use crate::diagnosis::witness::Witness;
use crate::files::{destination, write};
use crate::language::outcome::Outcome;
use crate::language::source::Source;
use crate::output::next::{self, Next};
use crate::output::page::Page;
use crate::output::terminal::{self, BAD, GOOD, NOTE, argument, plural, styled};
use crate::output::{compiler, findings, report, status};
use crate::problems::Exercise;
use crate::process::interrupt::{self, Interrupted};
use crate::suite::case::Case;
use crate::suite::schedule::schedule;
use crate::suite::{folder, pairing, recipe};
use anyhow::{Context, Result, bail, ensure};
use itertools::Either::{Left, Right};
use shared::tr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A reference that prints nothing on so many inputs is taken to be broken.
const INPUTS_FOR_A_WORD: usize = 100;

pub fn stress(args: Stress) -> Result<ExitCode> {
    let (exercise, paths) = cli::split_problem(&args.first, args.source.as_slice())?;
    let [path] = &paths[..] else {
        bail!(tr!(
            "name one program: judge stress [PROBLEM] SOURCE",
            "프로그램을 하나 지정하세요: judge stress [PROBLEM] SOURCE"
        ));
    };
    let source = Source::read(path, args.running.language)?;
    ensure!(
        !exercise.is_own() || (args.generator.is_some() && args.answers.reference.is_some()),
        tr!(
            "name the problem first, or give --reference and --generator for your own problem",
            "문제 번호를 먼저 적으세요. 목록에 없는 문제라면 --reference와 --generator가 필요합니다"
        )
    );
    recipe::check_oracle(exercise)?;
    if let Some(out) = &args.out {
        check_destination(exercise, out, path, &args)?;
    }
    Page::with(|page| search(page, exercise, source, &args))
}

fn search(
    page: &mut Page,
    exercise: &'static Exercise,
    source: Source,
    args: &Stress,
) -> Result<ExitCode> {
    let options = args.running.begin()?;
    let first = args.from.as_deref().map(|case| folder::legal_case(exercise, case)).transpose()?;
    let first = first.map(|case| Ok(("--from".to_string(), case.text()?)));
    let bar = terminal::progress(tr!("Searching", "반례 찾는 중"), 1);
    let Some(program) = compiler::build(page, exercise, source, options)? else {
        return Ok(ExitCode::FAILURE);
    };
    let oracle =
        helper::oracle(exercise, args.answers.reference.as_deref(), args.answers.tolerance)?;
    let generator = args
        .generator
        .as_deref()
        .map(|path| Helper::build(Role::Generator, exercise, path))
        .transpose()?;
    let seed = args.seed.unwrap_or_else(|| rand::random_range(..1_000_000));
    let mut inputs = first
        .into_iter()
        .chain(match &generator {
            Some(generator) => Left(generator.inputs(seed)),
            None => {
                Right(schedule(exercise, seed).map(|recipe| Ok((recipe.name(), recipe.input()))))
            }
        })
        .peekable();
    let any_case = match inputs.peek() {
        Some(Ok((name, text))) => oracle.case(name, text.as_bytes(), None)?.ok(),
        _ => None::<Case>,
    };
    let (mut witness, mut found) = match local_file::redirect(program, any_case.as_ref())? {
        (Redirected::Runs(program), found) => (Witness::new(*program), found),
        (Redirected::Stuck(program), found) => {
            findings::show(page, &program, &found);
            return Ok(ExitCode::FAILURE);
        }
    };

    let mut hunt = Hunt::with(oracle.clone());
    let mut search = |inputs: &mut dyn Iterator<Item = _>, budget| {
        hunt.search(inputs, budget, &bar, &mut |case| witness.examine_fairly(case))
    };
    let searched = match (args.runs, args.seconds) {
        (Some(runs), _) => search(&mut inputs, Budget::Runs(runs)),
        (None, Some(time)) => search(&mut inputs, Budget::Time(time)),
        (None, None) if generator.is_some() => search(&mut inputs, Budget::Time(USUAL_TIME)),
        // Halfway come the cases of `test`, all of them, so that it finds whatever that finds.
        (None, None) => {
            let (start, suite) = (Instant::now(), recipe::suite(exercise));
            let mut suite = suite.iter().map(|(_, recipe)| Ok((recipe.name(), recipe.input())));
            let mut failure = search(&mut inputs, Budget::Time(USUAL_TIME / 2))?;
            if failure.is_none() {
                failure = search(&mut suite, Budget::Runs(u64::MAX))?;
            }
            let left = Budget::Time(USUAL_TIME.saturating_sub(start.elapsed()));
            failure.map_or_else(|| search(&mut inputs, left), |failure| Ok(Some(failure)))
        }
    };
    drop(bar);
    let (failure, mut trouble) = match searched {
        Err(error) if error.is::<Interrupted>() || witness.passed_over().is_none() => {
            return Err(error);
        }
        Err(error) => (None, Some(error)),
        Ok(failure) => (failure, None),
    };
    let (runs, identity) = (hunt.runs, report::identity(&witness.program));
    let Some((runs, first)) =
        failure.map(|failure| (runs, failure)).or_else(|| witness.passed_over())
    else {
        if let Some(generator) = generator.as_ref().filter(|_| runs <= 2) {
            generator.check_varied(seed)?;
        }
        let s = plural(runs);
        page.line(tr!(
            "{GOOD}No failure{GOOD:#} in {runs} input{s} (--seed {seed}): {identity}",
            "입력 {runs}개에서 {GOOD}반례를 찾지 못했습니다{GOOD:#} (--seed {seed}): {identity}"
        ));
        let status = if found.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        found.extend(witness.findings(None)?);
        findings::show(page, &witness.program, &found);
        return Ok(status);
    };
    if let Some(generator) = &generator {
        // The generator may fail later on, which is told below.
        let inputs = generator.inputs(seed).take(INPUTS_FOR_A_WORD).map_while(Result::ok);
        let cases = inputs.map(|(name, text)| Case::stored(exercise, &name, &text, ""));
        helper::check_not_silent(&oracle, args.answers.reference.as_deref(), &first, cases)?;
    }
    let unsaved = interrupt::postpone();
    let (code, meaning, name) =
        (styled(BAD, report::code(first.verdict)), report::meaning(&first), &first.case.name);
    page.line(tr!(
        "{code} on input {runs} ({name}, --seed {seed}): {meaning} ({identity})",
        "{runs}번째 입력({name}, --seed {seed})에서 {code}: {meaning} ({identity})"
    ));

    let bar = terminal::progress(tr!("Shrinking", "반례 줄이는 중"), 1).with_message(tr!(
        "Ctrl-C keeps the smallest so far",
        "Ctrl-C를 누르면 지금까지 줄인 것을 남깁니다"
    ));
    let (mut failure, mut stop) = (first.clone(), Stop::Smallest);
    if witness.is_worth_shrinking(&first) {
        stop = match generator.as_ref().filter(|_| exercise.is_own()) {
            // From size 1 again, with seeds that the search did not use.
            Some(generator) => {
                let inputs = generator.inputs(seed.wrapping_add(1_000_000));
                hunt.keep_shortest(&mut failure, inputs, &mut |case| witness.examine(case))?
            }
            None => {
                hunt.shrink(&mut failure, Budget::Time(args.shrink_seconds), &bar, &mut |case| {
                    witness.examine(case)
                })?
            }
        };
        if !matches!(stop, Stop::Interrupted)
            && failure.case.path() != first.case.path()
            && witness.is_chance(&failure)?
        {
            failure = first.clone();
        }
        page.line(shrinking(exercise, &first.case, &failure.case, &stop));
    }
    drop(bar);
    let saved = hand_over(page, &witness, &failure, args)?;
    drop(unsaved);
    if !matches!(stop, Stop::Interrupted) {
        let bar = terminal::progress(tr!("Looking for the cause", "원인 찾는 중"), 1);
        found.extend(witness.findings(Some(&failure))?);
        found.extend(deeper::look(&witness.program, &failure, &witness.seen, &found, &bar)?);
    }
    conclude(page, &witness, &failure, &found, &saved, args);
    if let Stop::Trouble(error) = stop {
        trouble = Some(error);
    }
    trouble.iter().for_each(|error| page.line(styled(NOTE, status::words(error))));
    Ok(ExitCode::FAILURE)
}

fn shrinking(exercise: &Exercise, first: &Case, last: &Case, stop: &Stop) -> String {
    let (before, after, s) = (first.size, last.size, plural(last.size));
    let result = match (exercise.is_own(), after < before) {
        (true, _) => tr!(
            "The shortest that was found to fail ({name})",
            "찾은 반례 중 가장 짧은 것 ({name})",
            name = last.name
        ),
        (_, true) => tr!(
            "Shrunk from {before} to {after} value{s}",
            "값 {before}개짜리 입력을 {after}개로 줄였습니다"
        ),
        _ => tr!(
            "Nothing shorter than its {after} value{s} was found to fail",
            "이보다 작은 반례는 찾지 못했습니다(값 {after}개)"
        ),
    };
    match stop {
        Stop::Smallest | Stop::Trouble(_) => result,
        Stop::OutOfTime => tr!(
            "{result} (out of time; --shrink-seconds allows more)",
            "{result} (시간이 다 됨. --shrink-seconds로 늘릴 수 있습니다)"
        ),
        Stop::Interrupted => tr!("{result} (interrupted)", "{result} (중단함)"),
    }
}

/// The failure is shown even if it cannot be saved.
fn hand_over(
    page: &mut Page,
    witness: &Witness,
    failure: &Outcome,
    args: &Stress,
) -> Result<PathBuf> {
    let (program, input) = (&witness.program, failure.case.text()?);
    page.line("");
    report::failure(page, failure)?;
    let path = match &args.out {
        Some(path) => write::replace(path, &input).map(|()| path.clone())?,
        None => {
            let own_name = program.source.path.file_stem().unwrap_or_default().to_string_lossy();
            let problem =
                if program.exercise.is_own() { &own_name } else { program.exercise.number() };
            destination::save_counterexample(problem, &input).with_context(|| {
                tr!(
                    "cannot save the counterexample here; use --out",
                    "이 폴더에는 반례를 저장할 수 없습니다. --out을 쓰세요"
                )
            })?
        }
    };
    page.line(tr!("\nSaved to {path}", "\n반례를 저장했습니다: {path}", path = argument(&path)));
    Ok(path)
}

fn conclude(
    page: &mut Page,
    witness: &Witness,
    failure: &Outcome,
    found: &[Finding],
    saved: &Path,
    args: &Stress,
) {
    let (program, saved) = (&witness.program, argument(saved));
    if !program.exercise.is_own() {
        page.line(next::explain(program.exercise, &saved));
    }
    findings::show(page, program, found);
    let next = Next {
        exercise: program.exercise,
        source: &program.source.path,
        flags: args.running.flags().join(" "),
    };
    next.trace(failure, found, &saved).iter().for_each(|step| page.line(step));
}

fn check_destination(exercise: &Exercise, out: &Path, source: &Path, args: &Stress) -> Result<()> {
    let is_out = |other: &Path| destination::is_same(out, other);
    let programs = [Some(source), args.generator.as_deref(), args.answers.reference.as_deref()];
    ensure!(
        !programs.into_iter().flatten().any(is_out),
        tr!("--out would overwrite the source", "--out으로 소스 파일을 덮어쓸 수 없습니다")
    );
    ensure!(
        !args.from.as_deref().is_some_and(is_out),
        tr!(
            "--out would overwrite the --from input",
            "--out으로 --from의 입력 파일을 덮어쓸 수 없습니다"
        )
    );
    // The input of a case is half of a pair that the user keeps.
    let is_a_loose_input = |text: &[u8]| {
        let role = pairing::role(out.file_name().unwrap_or_default().as_ref());
        let is_legal = !exercise.is_own() && (exercise.validate)(text).is_ok();
        role.map_or(is_legal || text.is_empty(), |role| {
            role == pairing::Role::Input && pairing::is_data(out)
        }) && folder::answers_to(out).is_ok_and(|answers| answers.is_empty())
    };
    destination::check("--out", out, is_a_loose_input)
}
