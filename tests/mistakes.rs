//! The judge names each catalogued mistake in programs that share no code with the catalogue's
//! variants, and gives no name to a slip that is not in it.

use crate::edits::{WrongProgram, wrong_programs};
use crate::problems::PROBLEMS;
use crate::support::{NO_HURRY, Reply, Scratch, attempt};
use itertools::Itertools;
use shared::kit::mistake::{Mistake, Sign};

const NAMING: &str = "Likely mistake: ";
/// Ample for a small case on a busy machine.
const HURRY: [&str; 2] = ["--time-limit", "1"];
/// A slow language gets about this many runs.
const STRESS: [&str; 8] =
    ["--seed", "1", "--runs", "50", "--shrink-seconds", "600", "--out", "small.in"];
const MOST_VALUES: usize = 60;
const FEWEST_SLIPS: usize = 2;

#[test]
fn every_mistake_has_a_wrong_program() {
    for problem in PROBLEMS.iter().filter(|problem| !problem.lesson.mistakes.is_empty()) {
        let programs = wrong_programs(problem);
        let labels = programs.iter().filter_map(|program| program.mistake.as_deref());
        let names = problem.lesson.mistakes.iter().map(|mistake| mistake.name);
        assert_eq!(labels.sorted().dedup().collect_vec(), names.sorted().collect_vec());
        let slips = programs.iter().filter(|program| program.mistake.is_none()).count();
        assert!(slips >= FEWEST_SLIPS, "{} has too few slips", problem.package);
    }
}

/// Tries every wrong program before it fails, so that one run shows all that is misnamed.
fn check(number: &str) {
    let problem = PROBLEMS.iter().find(|problem| problem.number() == number).unwrap();
    let (scratch, programs) = (Scratch::new(), wrong_programs(problem));
    for file in programs.iter().map(|program| program.file.as_str()).dedup() {
        scratch.write(file, attempt(number, file));
        scratch.judge(&[&["test", number, file][..], &NO_HURRY].concat()).expect(0, &[]);
    }
    let faults = programs.iter().flat_map(|program| {
        let is_it = |mistake: &&Mistake| program.mistake.as_deref() == Some(mistake.name);
        faults(&scratch, number, program, problem.lesson.mistakes.iter().find(is_it))
    });
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults(
    scratch: &Scratch,
    number: &str,
    program: &WrongProgram,
    mistake: Option<&Mistake>,
) -> Vec<String> {
    let stalls = mistake.is_some_and(|mistake| matches!(mistake.sign, Sign::Stalls { .. }));
    let limit = if stalls || program.is_slow { HURRY } else { NO_HURRY };
    let fault = |command: &str, options: &[&str]| {
        let reply = scratch.judge(&[&[command, number, &program.file], options, &limit].concat());
        let is_named_well = advice(&reply) == mistake.map(|mistake| mistake.advice)
            || (program.may_go_unnamed && advice(&reply).is_none());
        let is_right = reply.status == Some(1) && is_named_well;
        let Reply { stdout, stderr, .. } = reply;
        let expected = mistake.map_or("no mistake", |mistake| mistake.name);
        (!is_right).then(|| {
            format!("{}: `{command}` should name {expected}:\n{stdout}{stderr}", program.place)
        })
    };
    scratch.write(&program.file, &program.source);
    let mut faults = Vec::from_iter(fault("test", &[]));
    if program.is_stressed {
        scratch.write("small.in", "");
        faults.extend(fault("stress", &STRESS));
        let values = scratch.read("small.in").split_whitespace().count();
        if !(1..=MOST_VALUES).contains(&values) {
            faults.push(format!("{}: `stress` saved {values} values", program.place));
        }
    }
    faults
}

fn advice(reply: &Reply) -> Option<&str> {
    reply.stdout.lines().find_map(|line| line.strip_prefix(NAMING))
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn water() {
    check("10966");
}

#[test]
#[ignore = "needs Python 3"]
fn cheese() {
    check("2636");
}

#[test]
#[ignore = "needs Python 3"]
fn friend_fee() {
    check("16562");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn zelda() {
    check("4485");
}

#[test]
#[ignore = "needs g++ and Python 3"]
fn monkey() {
    check("1600");
}

#[test]
#[ignore = "needs g++"]
fn trees() {
    check("16235");
}

#[test]
#[ignore = "needs g++ and Python 3"]
fn blizzard() {
    check("21611");
}
