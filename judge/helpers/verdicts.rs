//! Asks a validator about an input and a checker about an output, each in its own convention.

use super::helper::Helper;
use crate::files::read::read_start;
use crate::language::outcome::Outcome;
use crate::process::run::Ending;
use crate::process::scratch;
use crate::suite::case::{Case, Checker};
use crate::suite::layout::{Convention, group_flags};
use crate::suite::problem::Validator;
use itertools::{EitherOrBoth::Both, Itertools};
use kit::tr;
use std::path::Path;
use std::sync::Arc;

const ICPC_YES: i32 = 42;
const ICPC_NO: i32 = 43;
/// A wrong answer, a wrong form, more after the answer, and less. 3 is the checker's own failure.
const TESTLIB_NOES: [i32; 4] = [1, 2, 4, 8];

/// A script that crashes has the status of one that refuses. Only a failed `assert` is meant.
fn status(outcome: &Outcome) -> Option<i32> {
    let is_meant = outcome.crash.as_ref().is_none_or(|it| it.cause.starts_with("Assertion"));
    if let (Ending::Exited(status), true) = (outcome.ending, is_meant) {
        status.code()
    } else {
        None
    }
}

fn remark(outcome: &Outcome) -> String {
    let said = format!("{}\n{}", outcome.stdout.text(), outcome.stderr.text());
    said.trim().lines().last().unwrap_or_default().into()
}

pub fn validator(helpers: Vec<Helper>, convention: Convention) -> Validator {
    Box::new(move |case| {
        let (args, yes) = match &convention {
            Convention::Testlib => (Vec::new(), 0),
            Convention::Icpc(data, _) => (group_flags(data, &case.name, "input")?, ICPC_YES),
        };
        for helper in &helpers {
            let outcome = helper.run(case, args.clone())?;
            match outcome.ending {
                Ending::Exited(status) if status.code() == Some(yes) => {}
                Ending::Exited(_) => {
                    return Ok(Some(remark(&outcome).trim_start_matches("FAIL ").into()));
                }
                _ => return Err(helper.fault(&outcome)),
            }
        }
        Ok(None)
    })
}

/// With no `helper`, it is the ICPC format's own.
pub fn checker(helper: Option<Helper>, convention: Convention) -> Checker {
    Arc::new(move |case, output| {
        let mut flags = Vec::new();
        if let Convention::Icpc(data, common) = &convention {
            flags.extend(common.split_whitespace().map(String::from));
            flags.extend(group_flags(data, &case.name, "output")?);
        }
        let Some(helper) = &helper else {
            return Ok(difference(&flags, &case.expected.read()?, output));
        };
        let (output, feedback) = (Case::new("", output)?, scratch::folder()?);
        let answer = scratch::file(case.expected.read()?.as_bytes())?;
        let (paths, yes, noes) = match convention {
            Convention::Testlib => ([case.path(), output.path(), &answer], 0, &TESTLIB_NOES[..]),
            // The format promises a slash at its end.
            Convention::Icpc(..) => {
                ([case.path(), &answer, &feedback.path().join("")], ICPC_YES, &[ICPC_NO][..])
            }
        };
        let args = paths.iter().map(|path| path.to_string_lossy().into()).chain(flags).collect();
        let outcome = helper.run(&output, args)?;
        match status(&outcome) {
            Some(status) if status == yes => Ok(None),
            Some(status) if noes.contains(&status) => {
                Ok(Some(message(feedback.path()).unwrap_or_else(|| remark(&outcome))))
            }
            _ => Err(helper.fault(&outcome)),
        }
    })
}

fn message(feedback: &Path) -> Option<String> {
    let text = read_start(&feedback.join("judgemessage.txt"), 1000).ok()?;
    String::from_utf8_lossy(&text).lines().next().map(String::from)
}

/// Word by word, as a package with no checker is judged.
fn difference(flags: &[String], answer: &str, output: &str) -> Option<String> {
    let has = |flag: &str| flags.iter().any(|it| it == flag);
    let tolerance = |kind: &str| {
        let is_it =
            |flag: &str| flag == "float_tolerance" || flag == format!("float_{kind}_tolerance");
        flags
            .iter()
            .tuple_windows()
            .filter(|(flag, _)| is_it(flag))
            .find_map(|(_, it)| it.parse::<f64>().ok())
    };
    let (absolute, relative, is_cased) =
        (tolerance("absolute"), tolerance("relative"), has("case_sensitive"));
    let is_alike = |ours: &str, theirs: &str| match (ours.parse::<f64>(), theirs.parse::<f64>()) {
        (Ok(ours), Ok(theirs)) if ours.is_finite() && absolute.or(relative).is_some() => {
            let errors = absolute.into_iter().chain(relative.map(|it| it * ours.abs()));
            (ours - theirs).abs() <= errors.fold(0.0, f64::max)
        }
        _ => ours == theirs || (!is_cased && ours.eq_ignore_ascii_case(theirs)),
    };
    let pairs = answer.split_ascii_whitespace().zip_longest(output.split_ascii_whitespace());
    let wrong = (1..)
        .zip(pairs)
        .find(|(_, pair)| !matches!(pair, Both(ours, theirs) if is_alike(ours, theirs)));
    let blanks = |text: &str| {
        text.replace('\r', "")
            .split(|c: char| !c.is_ascii_whitespace())
            .filter(|it| !it.is_empty())
            .join("x")
    };
    match wrong {
        Some((place, pair)) => {
            let (ours, theirs) = pair.or("", "");
            Some(tr!(
                "word {place} should be {ours:?}, and is {theirs:?}",
                "{place}번째 값이 다릅니다. 정답: {ours:?}, 내 출력: {theirs:?}"
            ))
        }
        None => (has("space_change_sensitive") && blanks(answer) != blanks(output))
            .then(|| tr!("the blanks differ", "공백이 다릅니다")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_with_no_checker_is_judged_by_its_flags() {
        for (flags, answer, output, is_right) in [
            ("", "Yes 1\n", "YES\n1", true),
            ("", "1", "1.0", false),
            ("", "1", "1 2", false),
            ("case_sensitive", "Yes", "YES", false),
            ("space_change_sensitive", "1 2\n", "1  2\n", false),
            ("space_change_sensitive", "1 2\n", "1 2\r\n", true),
            ("float_tolerance 1e-2", "0.5 200", "0.505 201", true),
            ("float_absolute_tolerance 1e-2", "200", "201", false),
            ("float_relative_tolerance 1e-2", "0.1", "0.105", false),
            ("float_tolerance 1e-2", "1", "nan", false),
        ] {
            let words = flags.split(' ').map(String::from).collect_vec();
            assert_eq!(difference(&words, answer, output).is_none(), is_right, "{flags}: {output}");
        }
    }
}
