//! Asks a validator about an input and a checker about an output, each in its own convention.

use super::helper::{Helper, forgiven};
use crate::files::read::read_start;
use crate::language::outcome::Outcome;
use crate::process::run::Ending;
use crate::process::{os, scratch};
use crate::suite::case::{Case, Checker};
use crate::suite::flags::Flags;
use crate::suite::layout::Convention;
use crate::suite::problem::Validator;
use crate::suite::settings::unsupported;
use anyhow::{Result, bail, ensure};
use itertools::{EitherOrBoth::Both, Itertools};
use kit::tr;
use std::path::Path;
use std::sync::Arc;

const ICPC_YES: i32 = 42;
const ICPC_NO: i32 = 43;
/// A wrong answer, a wrong form, more after the answer, and less. 3 is the checker's own failure.
const TESTLIB_NOES: [i32; 4] = [1, 2, 4, 8];
const TESTLIB_POINTS: i32 = 7;
const TOLERANCES: [&str; 3] =
    ["float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"];

/// `None` if the helper crashed. A script that crashes has the status of one that refuses, so only
/// a failed assertion counts as meant.
fn status(outcome: &Outcome) -> Option<i32> {
    let Ending::Exited(status) = outcome.ending else { return None };
    let cause = outcome.crash.as_ref().map_or_else(|| remark(outcome), |it| it.cause.clone());
    match outcome.crash.is_some() || os::describe_crash(status).is_some() {
        true => cause.to_lowercase().contains("assertion").then_some(1),
        false => status.code(),
    }
}

fn remark(outcome: &Outcome) -> String {
    let said = format!("{}\n{}", outcome.stdout.text(), outcome.stderr.text());
    said.trim().lines().last().unwrap_or_default().into()
}

fn flags(case: &Case, convention: Convention) -> Arc<Flags> {
    case.flags.clone().filter(|_| convention == Convention::Icpc).unwrap_or_default()
}

pub fn validator(helpers: Vec<Helper>, convention: Convention) -> Validator {
    let yes = if convention == Convention::Icpc { ICPC_YES } else { 0 };
    Box::new(move |case| {
        for helper in &helpers {
            let args = flags(case, convention).input.of(|name| helper.is_called(name));
            let outcome = helper.run(case, args)?;
            match status(&outcome) {
                Some(status) if status == yes => {}
                Some(_) => return Ok(Some(remark(&outcome).trim_start_matches("FAIL ").into())),
                None => return forgiven(Err(helper.fault(&outcome))),
            }
        }
        Ok(None)
    })
}

/// With no `helpers`, the checker is the ICPC format's own.
pub fn checker(helpers: Vec<Helper>, convention: Convention) -> Checker {
    Arc::new(move |case, output| {
        let flags = &flags(case, convention).output;
        if helpers.is_empty() {
            let flags = flags.of(|_| true);
            check_known(&flags)?;
            return Ok(difference(&flags, &case.expected.read()?, output));
        }
        let is_missing = |(name, _): &&(String, _)| !helpers.iter().any(|it| it.is_called(name));
        if let Some((name, _)) = flags.named.iter().find(is_missing) {
            bail!(tr!(
                "the package has no output validator `{name}`",
                "패키지에 `{name}` 채점기가 없습니다"
            ));
        }
        // A group that names a validator is judged by that one alone.
        let is_chosen = |it: &&Helper| {
            flags.named.is_empty() || flags.named.iter().any(|(name, _)| it.is_called(name))
        };
        let mut remarks = helpers.iter().filter(is_chosen).map(|helper| match convention {
            Convention::Testlib => ask_testlib(helper, case, output),
            Convention::Icpc => ask_icpc(helper, case, output, flags.of(|it| helper.is_called(it))),
        });
        remarks.find_map(Result::transpose).transpose()
    })
}

fn arguments(paths: [&Path; 3]) -> Vec<String> {
    paths.map(|path| path.to_string_lossy().into()).into()
}

/// As testcase-ac hands a text to a checker: no blank ends a line, and nothing follows the last word.
fn trimmed(text: &str) -> String {
    text.trim_ascii_end().lines().map(str::trim_ascii_end).join("\n")
}

fn ask_testlib(helper: &Helper, case: &Case, output: &str) -> Result<Option<String>> {
    let expected = case.expected.read()?;
    let answer = scratch::file(trimmed(&expected).as_bytes())?;
    let ask = |output: &str| {
        let output = Case::new("", &trimmed(output))?;
        helper.run(&output, arguments([case.path(), output.path(), &answer]))
    };
    let points = |outcome: &Outcome| {
        let is_scored = status(outcome) == Some(TESTLIB_POINTS);
        remark(outcome).split(' ').find_map(|word| word.parse::<f64>().ok()).filter(|_| is_scored)
    };
    let outcome = ask(output)?;
    let said = remark(&outcome);
    let partial = || Some(tr!("only partial points ({said})", "부분 점수만 받았습니다 ({said})"));
    match status(&outcome) {
        // Here testlib exits with the grade itself, whatever else that status means.
        Some(_) if said.starts_with("partially correct (") => Ok(partial()),
        Some(0) => Ok(None),
        Some(status) if TESTLIB_NOES.contains(&status) => Ok(Some(said)),
        // Full marks are what the right answer gets.
        Some(TESTLIB_POINTS) => match (points(&outcome), points(&ask(&expected)?)) {
            (Some(earned), Some(full)) if earned >= full => Ok(None),
            _ => Ok(partial()),
        },
        _ => Err(helper.fault(&outcome)),
    }
}

fn ask_icpc(
    helper: &Helper,
    case: &Case,
    output: &str,
    flags: Vec<String>,
) -> Result<Option<String>> {
    let (answer, feedback) = (scratch::file(case.expected.read()?.as_bytes())?, scratch::folder()?);
    // The format promises a slash at the folder's end.
    let paths = arguments([case.path(), &answer, &feedback.path().join("")]);
    let outcome = helper.run(&Case::new("", output)?, [paths, flags].concat())?;
    match status(&outcome) {
        Some(ICPC_YES) => {
            let is_written = |name: &&str| feedback.path().join(name).exists();
            let score = ["score.txt", "score_multiplier.txt"].into_iter().find(is_written);
            score
                .map_or(Ok(None), |file| Err(unsupported(&format!("`{file}` ({})", helper.name()))))
        }
        Some(ICPC_NO) => Ok(Some(message(feedback.path()).unwrap_or_else(|| remark(&outcome)))),
        _ => Err(helper.fault(&outcome)),
    }
}

/// A flag that was passed over could be the tolerance that a right program needs.
fn check_known(flags: &[String]) -> Result<()> {
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        let is_known = match TOLERANCES.contains(&flag) {
            true => flags.next().is_some_and(|error| error.parse::<f64>().is_ok()),
            false => ["case_sensitive", "space_change_sensitive"].contains(&flag),
        };
        ensure!(is_known, unsupported(&tr!("the validator flag `{flag}`", "채점기 옵션 `{flag}`")));
    }
    Ok(())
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
            .filter_map(|(_, it)| it.parse::<f64>().ok())
            .last()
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
    fn a_checker_sees_no_blank_at_the_end_of_a_line_or_of_the_text() {
        assert_eq!(trimmed(" 4 \r\n\nA B\t\n \n"), " 4\n\nA B");
    }

    #[test]
    fn an_unknown_flag_is_refused() {
        let check = |flags: &str| check_known(&flags.split(' ').map(String::from).collect_vec());
        assert!(check("case_sensitive float_tolerance 1e-6").is_ok());
        assert!(check("float_tolerance").is_err() && check("tolerance 1e-6").is_err());
    }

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
