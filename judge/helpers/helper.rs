//! A reference or a generator: a program that the user trusts, so any failure of it is trouble.

use super::file_paths;
use crate::language::CompileError;
use crate::language::outcome::{Clock, Outcome};
use crate::language::program::{Options, Program, Terms, UNKNOWN_OUTPUT};
use crate::language::source::Source;
use crate::problems::Exercise;
use crate::process::pool;
use crate::process::run::Ending;
use crate::suite::case::{Case, Check};
use crate::suite::oracle::{Oracle, Reference};
use crate::suite::verdict::Verdict;
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use shared::tr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// A reference is slow by design, so only a run far beyond a judge's limits is taken for a hang.
const TIME: Duration = Duration::from_secs(10);
const MEGABYTES: u64 = 2048;
const LINES_SHOWN: usize = 10;
/// Many faults show only on the smallest inputs, and not on every one of those.
const INPUTS_OF_A_SIZE: u64 = 4;

#[derive(Clone, Copy)]
pub enum Role {
    Reference,
    Generator,
}

pub struct Helper {
    role: Role,
    program: Program,
}

impl Role {
    fn blame(self, path: &Path) -> String {
        let path = path.display();
        match self {
            Role::Reference => {
                tr!("the reference {path} is at fault", "비교용 프로그램({path})에 문제가 있습니다")
            }
            Role::Generator => {
                tr!("the generator {path} is at fault", "입력 생성기({path})에 문제가 있습니다")
            }
        }
    }
}

/// The user's reference, where we have no answer of our own.
pub fn oracle(
    exercise: &'static Exercise,
    reference: Option<&Path>,
    tolerance: Option<f64>,
) -> Result<Oracle> {
    let helper =
        reference.map(|path| Helper::build(Role::Reference, exercise, path)).transpose()?;
    let reference =
        helper.map(|helper| Arc::new(move |case: &Case| helper.answer(case)) as Reference);
    Ok(Oracle { exercise, reference, check: tolerance.map_or(Check::Exact, Check::Within) })
}

/// An empty answer may be right, but not from a reference that has none for any of these `cases`.
pub fn check_not_silent(
    oracle: &Oracle,
    path: Option<&Path>,
    failure: &Outcome,
    cases: impl Iterator<Item = Result<Case>>,
) -> Result<()> {
    let (Some(reference), Some(path)) = (&oracle.reference, path) else { return Ok(()) };
    if failure.verdict != Verdict::WrongAnswer || failure.case.expected.bytes() > 0 {
        return Ok(());
    }
    for case in cases {
        if !reference(&case?)?.is_empty() {
            return Ok(());
        }
    }
    let blame = Role::Reference.blame(path);
    bail!(tr!(
        "{blame}: it printed nothing, on any input",
        "{blame}: 어떤 입력에도 아무것도 출력하지 않습니다"
    ))
}

impl Helper {
    pub fn build(role: Role, exercise: &'static Exercise, path: &Path) -> Result<Self> {
        let mut options =
            Options { time_limit: Some(TIME), megabytes: Some(MEGABYTES), ..Options::default() };
        let mut source = Source::read(path, None)?;
        if let Role::Reference = role {
            [options.input_files, options.output_files] = file_paths::confine(&mut source)?;
        }
        let built = Program::build(exercise, source, options);
        let built = built.map_err(|error| match error.downcast::<CompileError>() {
            Ok(error) => {
                let words = error.words_for(path).trim().lines().take(LINES_SHOWN).join("\n");
                anyhow!(tr!("it does not compile\n{words}", "컴파일되지 않습니다\n{words}"))
            }
            Err(error) => error,
        });
        Ok(Helper { role, program: built.with_context(|| role.blame(path))? })
    }

    fn blame(&self) -> String {
        self.role.blame(&self.program.source.path)
    }

    /// As a reference.
    pub fn answer(&self, case: &Case) -> Result<String> {
        self.output(case, Vec::new())?.or_else(|fault| {
            let input = case.text()?;
            let input =
                input.lines().take(LINES_SHOWN).map(|line| format!("  {line:.160}")).join("\n");
            let (blame, name) = (self.blame(), &case.name);
            bail!(tr!(
                "{blame}: {fault}\nThe input ({name}) begins:\n{input}",
                "{blame}: {fault}\n입력({name})의 앞부분:\n{input}"
            ))
        })
    }

    /// As a generator: each input with its name.
    pub fn inputs(&self, seed: u64) -> impl Iterator<Item = Result<(String, String)>> {
        (0..).map(move |count| {
            let (seed, size) = (seed.wrapping_add(count), 1 + count / INPUTS_OF_A_SIZE);
            let name = tr!("generator arguments: {seed} {size}", "생성기 인자: {seed} {size}");
            Ok((name, self.input(seed, size)?))
        })
    }

    /// A search with one input shows nothing.
    pub fn check_varied(&self, seed: u64) -> Result<()> {
        let inputs = (0..8).map(|step| self.input(seed.wrapping_add(step), 1 << step));
        let blame = self.blame();
        ensure!(
            !inputs.process_results(|mut inputs| inputs.all_equal())?,
            tr!(
                "{blame}: it always prints the same input. Seed it with its first argument",
                "{blame}: 항상 같은 입력만 출력합니다. 첫 번째 실행 인자를 시드로 쓰세요"
            )
        );
        Ok(())
    }

    fn input(&self, seed: u64, size: u64) -> Result<String> {
        let nothing = Case::stored(self.program.exercise, "", "", "")?;
        let legal = |text: String| {
            // A blank line is an input of some problems.
            if text.is_empty() {
                return Err(tr!("it printed nothing", "아무것도 출력하지 않았습니다"));
            }
            (self.program.exercise.validate)(text.as_bytes()).map_err(|reason| {
                tr!(
                    "its input breaks the statement: {reason}",
                    "만든 입력이 문제의 조건에 맞지 않습니다: {reason}"
                )
            })
        };
        self.output(&nothing, vec![seed.to_string(), size.to_string()])?.and_then(legal).or_else(
            |fault| {
                let blame = self.blame();
                bail!(tr!(
                    "{blame}: {fault}\nIts arguments were: {seed} {size}",
                    "{blame}: {fault}\n실행 인자: {seed} {size}"
                ))
            },
        )
    }

    /// What it prints, or else what went wrong with it.
    fn output(&self, case: &Case, args: Vec<String>) -> Result<Result<String, String>> {
        let terms = Terms {
            clock: Clock::exact(TIME),
            stdout: UNKNOWN_OUTPUT,
            args,
            ..self.program.terms(case)
        };
        let run = pool::in_turn(|| self.program.run(case, &terms))?;
        let outcome =
            self.program.outcome(&Case::clone(case).checked(Check::None), run, terms.clock)?;
        let stderr = outcome.stderr.text();
        Ok(Err(match outcome.ending {
            Ending::Exited(status) if !status.success() => {
                let cause = outcome.crash.as_ref().map_or_else(
                    || stderr.lines().last().map_or(status.to_string(), String::from),
                    |crash| crash.cause.clone(),
                );
                match outcome.crash.and_then(|crash| crash.line) {
                    Some(line) => tr!(
                        "it crashed on line {line}: {cause}",
                        "{line}번째 줄에서 비정상 종료했습니다: {cause}"
                    ),
                    None => tr!("it crashed: {cause}", "비정상 종료했습니다: {cause}"),
                }
            }
            Ending::Exited(_) => return Ok(Ok(outcome.stdout.read()?.into())),
            Ending::OutOfTime | Ending::Waited => {
                tr!(
                    "it did not end within {time} s",
                    "{time}초 안에 끝나지 않았습니다",
                    time = TIME.as_secs()
                )
            }
            Ending::OutOfMemory => tr!("it used too much memory", "메모리를 너무 많이 씁니다"),
            Ending::Flooded(_) => tr!("it printed too much", "출력이 너무 많습니다"),
        }))
    }
}
