//! Each finding, in a sentence or two.

use super::terminal::{self, BAD, NOTE, argument, counted, cut, printable_name};
use crate::diagnosis::finding::{Evidence, Fault, Finding, Likely, PyPy};
use crate::language::Obstacle;
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::process::run::MEGABYTE;
use crate::suite::site::Site;
use crate::suite::verdict::Verdict;
use std::io::{self, Write};

pub fn print(out: &mut impl Write, program: &Program, findings: &[Finding]) -> io::Result<()> {
    for finding in findings {
        let is_a_note = matches!(
            finding,
            Finding::Warning { .. }
                | Finding::Obstacle(_)
                | Finding::NeedsStack { .. }
                | Finding::NearTheLimit { .. }
                | Finding::PyPy(_)
        );
        let style = if is_a_note { NOTE } else { BAD };
        writeln!(out, "{style}{}{style:#}", sentence(program, finding))?;
        match finding {
            Finding::LocalFile { line, .. }
            | Finding::Fault { line, .. }
            | Finding::Crash { line: Some(line), .. } => {
                writeln!(out, "  {line} | {}", cut(&program.line(*line).unwrap_or_default()))?;
            }
            Finding::Likely(Likely { evidence: Some(evidence), .. }) => {
                writeln!(out, "{}", proof(evidence))?
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn sentence(program: &Program, finding: &Finding) -> String {
    let site = Site::of(program.exercise);
    match finding {
        Finding::LocalFile { line, path, writes: false } => {
            format!(
                "Line {line} reads the file {}. A judge gives only standard input: remove that line.",
                cut(path)
            )
        }
        Finding::LocalFile { line, path, writes: true } => {
            format!(
                "Line {line} writes to the file {}. A judge reads only standard output: remove that line.",
                cut(path)
            )
        }
        Finding::Prints { are_answers_right: true } => {
            "Your answers are right, but other lines are printed too. Remove the debug prints."
                .into()
        }
        Finding::Prints { are_answers_right: false } => {
            "Other lines are printed beside the answers. Remove the debug prints before you submit."
                .into()
        }
        Finding::Varies => "The output changes from run to run on the same input. \
                            Look for a variable that is never set, randomness, or hash order."
            .into(),
        Finding::Warning { line, words } => {
            format!("Compiler warning on line {line}: {}", cut(words))
        }
        Finding::Crash { cause, line: Some(line) } => {
            format!("Crash on line {line}: {}", cut(cause))
        }
        Finding::Crash { cause, line: None } => format!("Crash: {}", cut(cause)),
        Finding::Fault { fault, line, case: None } => {
            format!("On this input, line {line} {}.", describe(*fault))
        }
        Finding::Fault { fault, line, case: Some(case) } => format!(
            "Warning: line {line} {} on {}. It passed here, but may fail on {}.",
            describe(*fault),
            printable_name(case),
            site.name
        ),
        Finding::Obstacle(obstacle) => {
            format!("Before you submit: {}", remedy(program, site, obstacle))
        }
        Finding::NeedsStack { case, bytes } => format!(
            "Before you submit: {} may give only {} MB of stack, and {} needs more. Make large arrays global, and avoid deep recursion.",
            site.name,
            bytes / MEGABYTE,
            printable_name(case)
        ),
        Finding::NearTheLimit { case, time } => format!(
            "It may be too slow on {}: {} took {:.2} s here, and the limit is {} s.",
            site.name,
            printable_name(case),
            time.as_secs_f64(),
            program.time_limit.as_secs_f64()
        ),
        Finding::PyPy(PyPy::Used) => {
            "It is too slow for Python 3, so it was run under PyPy: submit it as PyPy3.".into()
        }
        Finding::PyPy(PyPy::NotInstalled) => {
            "PyPy3 is the usual cure for slow Python. Install PyPy, and it will be tried here."
                .into()
        }
        Finding::PyPy(PyPy::NoBetter) => "PyPy was tried too, and did no better.".into(),
        Finding::Likely(Likely { mistake, .. }) => format!("Likely mistake: {}", mistake.advice),
    }
}

fn describe(fault: Fault) -> &'static str {
    match fault {
        Fault::Outside => "goes outside an array",
        Fault::Freed => "uses memory that is already freed",
        Fault::BadAddress => {
            "uses a bad address, such as a null pointer or an index far outside an array"
        }
        Fault::NoReturn => "has a function that ends without `return`",
        Fault::DivisionByZero => "divides by zero",
        Fault::StackOverflow => "overflows the stack",
        Fault::Abort => "stops the program with an error",
    }
}

fn remedy(program: &Program, site: &Site, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::JavaPackage => "remove the `package` line.".into(),
        Obstacle::JavaClass(class) => {
            format!("{} needs the class `{}`, not `{}`.", site.name, site.java_class, cut(class))
        }
        Obstacle::NewerJava(release) => format!(
            "it does not compile as Java {release}. Choose a newer Java, or use older features."
        ),
        Obstacle::NewerCpp => "it does not compile as C++17. Choose C++20.".into(),
        Obstacle::StaleCopy => {
            format!(
                "add a fresh copy of `shared` with {}",
                terminal::command(&["bundle", &argument(&program.source.path)])
            )
        }
    }
}

fn proof(&Evidence { inputs, wrong, crashes }: &Evidence) -> String {
    let kind = match crashes {
        0 => "wrong answers",
        _ if crashes == wrong => "crashes",
        _ => "wrong answers or crashes",
    };
    format!(
        "Your output matched that mistake's on all {} tried, {wrong} of them {kind}.",
        counted(inputs, "input")
    )
}

/// Where the logic is wrong and no cause was found. `words` follow the problem in the command.
pub fn suggest_trace(
    out: &mut impl Write,
    program: &Program,
    failure: &Outcome,
    findings: &[Finding],
    words: &[String],
) -> io::Result<()> {
    let is_cause = |finding: &Finding| {
        matches!(
            finding,
            Finding::Likely(_) | Finding::Varies | Finding::Prints { are_answers_right: true }
        )
    };
    if failure.verdict != Verdict::WrongAnswer
        || findings.iter().any(is_cause)
        || program.exercise.lesson.recorder.is_none()
    {
        return Ok(());
    }
    let trace = terminal::command(&["trace", program.exercise.number(), &words.join(" ")]);
    writeln!(out, "To find the first wrong step, print your table and run: {trace}")
}
