//! A submission's processor time on its slowest input, beside a process that only reads it.

use crate::cases::Case;
use crate::timing::command;
use kit::lesson::Lesson;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use wait4::Wait4;

/// Other work on the machine only ever adds time, so the least of many runs is the steadiest figure.
const ROUNDS: usize = 200;
const RUST_FLAGS: &[&str] = &["--edition", "2021", "-O"];

/// One submission on one input, with the least milliseconds so far.
struct Trial {
    submission: String,
    program: PathBuf,
    input_name: String,
    input_file: PathBuf,
    time: f64,
    reading_time: f64,
}

pub fn print_table(problem: &Lesson, cases: &[Case]) {
    if cases.is_empty() {
        return;
    }
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let reader = build(folder, "rustc", RUST_FLAGS, "main.rs", include_str!("read_only.rs"));
    let mut trials = Vec::new();
    for (submission, program) in build_submissions(folder, problem) {
        for case in cases {
            let input_file = folder.join(&case.name);
            fs::write(&input_file, &case.input).unwrap();
            trials.push(Trial {
                submission: submission.clone(),
                program: program.clone(),
                input_name: case.name.clone(),
                input_file,
                time: f64::INFINITY,
                reading_time: f64::INFINITY,
            });
        }
    }

    // `cargo test` passes no `--bench`, and only checks that everything runs.
    let rounds = if env::args().any(|argument| argument == "--bench") { ROUNDS } else { 1 };
    // Interleaved, so that a busy spell spoils one run of each trial and not every run of one.
    for _ in 0..rounds {
        for trial in &mut trials {
            trial.time = trial.time.min(milliseconds(&trial.program, &trial.input_file));
            trial.reading_time = trial.reading_time.min(milliseconds(&reader, &trial.input_file));
        }
    }

    println!("| Submission | Slowest input | Time | Only reading | Ratio |");
    println!("|---|---|---:|---:|---:|");
    for trials in trials.chunk_by(|one, next| one.submission == next.submission) {
        let Trial { submission, input_name, time, reading_time, .. } =
            trials.iter().max_by(|one, other| one.time.total_cmp(&other.time)).unwrap();
        let ratio = time / reading_time;
        println!("| {submission} | `{input_name}` | {time:.1} | {reading_time:.1} | {ratio:.1}× |");
    }
}

/// The problem's submissions by name, from each compiler that is at hand.
fn build_submissions(folder: &Path, problem: &Lesson) -> Vec<(String, PathBuf)> {
    let (number, source) = (problem.number(), problem.file("src/main.rs").unwrap());
    let build_with = |rustc: &str| build(folder, rustc, RUST_FLAGS, "main.rs", source);
    let mut built = vec![(number.to_string(), build_with("rustc"))];
    if let Ok(rustc) = env::var("RUSTC_1_63") {
        built.push((format!("{number}, Rust 1.63"), build_with(&rustc)));
    }
    if let Some(source) = problem.file("solutions/main.c") {
        if Command::new("gcc").arg("--version").output().is_ok() {
            let program = build(folder, "gcc", &["-O2"], "main.c", source);
            built.push((format!("{number}, `main.c`"), program));
        } else {
            eprintln!("main.c is left out: it needs gcc");
        }
    }
    built
}

/// Builds `source` alone in a new folder, as a judge does.
fn build(parent: &Path, compiler: &str, flags: &[&str], file: &str, source: &str) -> PathBuf {
    let folder = tempfile::tempdir_in(parent).unwrap().keep();
    let program = folder.join(format!("main{EXE_SUFFIX}"));
    fs::write(folder.join(file), source).unwrap();
    let mut command = Command::new(compiler);
    command.args(flags).args([file, "-o"]).arg(&program).current_dir(folder);
    assert!(command.status().unwrap().success());
    program
}

/// The user and system time of one run.
fn milliseconds(program: &Path, input: &Path) -> f64 {
    let ended = command(program, input).spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success());
    (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1000.0
}
