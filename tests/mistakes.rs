//! The judge names each catalogued mistake in programs that share no code with the catalogue's
//! variants, and gives no name to a slip that is not in it.

use crate::edits::{WrongProgram, wrong_programs};
use crate::problems::LESSONS;
use crate::support::{NO_HURRY, ROOT, Reply, Scratch, run};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::mistake::{Mistake, Sign};

/// Ample for a small case on a busy machine.
const HURRY: [&str; 2] = ["--time-limit", "1"];
/// A slow language gets about this many runs.
const STRESS: [&str; 8] =
    ["--seed", "1", "--runs", "50", "--shrink-seconds", "600", "--out", "small.in"];
const MOST_VALUES: usize = 60;
const FEWEST_SLIPS: usize = 2;

#[test]
fn every_mistake_has_a_wrong_program() {
    for problem in LESSONS.iter().filter(|problem| !problem.mistakes.is_empty()) {
        let programs = wrong_programs(problem);
        let labels = programs.iter().filter_map(|program| program.mistake.as_deref());
        let names = problem.mistakes.iter().map(|mistake| mistake.name);
        assert_eq!(labels.sorted().dedup().collect_vec(), names.sorted().collect_vec());
        let slips = programs.iter().filter(|program| program.mistake.is_none()).count();
        assert!(slips >= FEWEST_SLIPS, "{} has too few slips", problem.package);
    }
}

/// Tries every wrong program before it fails, so that one run shows all that is misnamed.
#[test]
#[ignore = "needs Python 3 and a JDK"]
fn each_mistake_is_named_and_no_slip_is() {
    let scratch = Scratch::new();
    // Python is started thousands of times, and installed packages can make each start far slower.
    run(&mut scratch.command("python3", &["-m", "venv", "--without-pip", "."]), "").expect(0, &[]);
    let mut all = Vec::new();
    for problem in LESSONS {
        for program in wrong_programs(problem) {
            all.extend(faults(&scratch, problem, &program));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

fn faults(scratch: &Scratch, problem: &Lesson, program: &WrongProgram) -> Vec<String> {
    let is_it = |mistake: &&Mistake| program.mistake.as_deref() == Some(mistake.name);
    let mistake = problem.mistakes.iter().find(is_it);
    let stalls = mistake.is_some_and(|mistake| matches!(mistake.sign, Sign::Stalls { .. }));
    let limit = if stalls || program.is_slow { HURRY } else { NO_HURRY };
    let place = format!("{}, {}", problem.package, program.place);
    // Left to itself, the judge may choose PyPy, which is slower to start.
    let language = ["--language", if program.file.ends_with(".py") { "python" } else { "java" }];
    let fault = |args: &[&str], naming: &str, expected: Option<&str>| {
        let Reply { status, stdout, stderr } =
            scratch.judge_with_own_tools(&[args, &limit, &language].concat());
        let named = stdout.lines().find_map(|line| Some(line.split_once(naming)?.1));
        let is_named_well = named == expected || (program.may_go_unnamed && named.is_none());
        let (command, expected) = (args[0], expected.unwrap_or("no mistake"));
        (status != Some(1) || !is_named_well)
            .then(|| format!("{place}: `{command}` should name {expected}:\n{stdout}{stderr}"))
    };
    let folder = format!("{} {}", problem.number(), program.place.replace(':', " "));
    let file = format!("{folder}/{}", program.file);
    // The same class, less a third of the time that Python takes to start.
    let deque = ["from collections import deque", "from _collections import deque"];
    scratch.write(&file, program.source.replace(deque[0], deque[1]));
    // The whole suite would take many times as long, and the judge tries more inputs by itself.
    let cases = match mistake {
        Some(mistake) => {
            scratch.write("trap.in", problem.trap(mistake.trap).input());
            "trap.in".to_string()
        }
        None => format!("{ROOT}/crates/{}/tests/cases", problem.package),
    };
    // A folder gets a table, which names the mistake and takes no closer look.
    let test = ["test", problem.number(), &folder, "--cases", &cases];
    let mut faults = Vec::from_iter(fault(&test, "likely mistake: ", mistake.map(|it| it.name)));
    if program.is_stressed {
        scratch.write("small.in", "");
        let stress = [&["stress", problem.number(), &file][..], &STRESS].concat();
        faults.extend(fault(&stress, "Likely mistake: ", mistake.map(|it| it.advice.en)));
        let values = scratch.read("small.in").split_whitespace().count();
        if !(1..=MOST_VALUES).contains(&values) {
            faults.push(format!("{place}: `stress` saved {values} values"));
        }
    }
    faults
}
