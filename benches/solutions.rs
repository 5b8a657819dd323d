//! On each problem's slowest inputs: both methods from text to answer, then the submission as a
//! whole process, beside a process that only reads the input.

#[path = "../judge/problems.rs"]
mod problems;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use shared::generate::Scale;
use shared::problem::Method;
use std::cell::LazyCell;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// The seed of the same inputs in the judge's suite.
const SEED: u64 = 1;

fn solutions(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let input_file = folder.path().join("input");
    // Lazy, so that a filter spares the other problems' builds.
    let reader = LazyCell::new(|| build(folder.path(), "read-only", include_str!("read_only.rs")));
    for problem in problems::PROBLEMS {
        let submission = LazyCell::new(|| build(folder.path(), problem.package, problem.source));
        for generator in
            problem.generators.iter().filter(|generator| generator.scale == Scale::Slowest)
        {
            let input = generator.input(SEED);
            fs::write(&input_file, &input).unwrap();
            let mut group =
                criterion.benchmark_group(format!("{}/{}", problem.package, generator.name));
            group
                .throughput(Throughput::Bytes(input.len() as u64))
                .sampling_mode(SamplingMode::Flat);
            for (name, method) in [("fast", Method::Fast), ("textbook", Method::Textbook)] {
                group.bench_function(name, |bencher| {
                    bencher.iter(|| problem.answer(method, black_box(input.as_bytes())).unwrap());
                });
            }
            group.bench_function("process", |bencher| {
                time_process(bencher, &submission, &input_file)
            });
            group
                .bench_function("read-only", |bencher| time_process(bencher, &reader, &input_file));
            group.finish();
        }
    }
}

/// Builds `source` alone, as a judge does.
fn build(folder: &Path, name: &str, source: &str) -> PathBuf {
    let program = folder.join(format!("{name}{EXE_SUFFIX}"));
    fs::write(folder.join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "main.rs", "-o"]).arg(&program).current_dir(folder);
    assert!(rustc.status().unwrap().success());
    program
}

fn time_process(bencher: &mut criterion::Bencher, program: &Path, input: &Path) {
    bencher.iter(|| {
        let mut command = Command::new(program);
        // Cargo's library path would send the loader on a long search.
        command
            .env_remove("LD_LIBRARY_PATH")
            .stdin(File::open(input).unwrap())
            .stdout(Stdio::null());
        assert!(command.status().unwrap().success());
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = solutions
}
criterion_main!(benches);
