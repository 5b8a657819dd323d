//! Times methods and binaries with criterion.

use crate::cases::Case;
use crate::solution::Solution;
use criterion::{Criterion, SamplingMode, Throughput};
use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// A method's name, and the function from an input to the answer.
type Method<'a> = (&'a str, &'a dyn Fn(&str) -> String);

/// Gives the cases that criterion's filter chose.
pub fn time(
    name: &str,
    mut cases: Vec<Case>,
    methods: &[Method],
    solutions: &[Solution],
) -> Vec<Case> {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let file = tempfile::NamedTempFile::new().expect("a temporary file").into_temp_path();
    cases.retain(|case| {
        fs::write(&file, &case.input).expect("room for the input");
        let mut group = criterion.benchmark_group(format!("{name}/{}", case.name));
        group
            .throughput(Throughput::Bytes(case.input.len() as u64))
            .sampling_mode(SamplingMode::Flat);
        let mut is_chosen = false;
        let mut bench = |label: &str, run: &dyn Fn()| {
            group.bench_function(label, |bencher| {
                is_chosen = true;
                bencher.iter_custom(|runs| {
                    let start = processor_time();
                    (0..runs).for_each(|_| run());
                    processor_time() - start
                });
            });
        };
        for (label, method) in methods {
            bench(label, &|| drop(black_box(method(black_box(&case.input)))));
        }
        for solution in solutions {
            let label = if solution.name == name { "main.rs" } else { &solution.name };
            bench(label, &|| {
                let status = command(&solution.binary, &file).status().expect("the binary runs");
                assert!(status.success(), "{} fails on {} ({status})", solution.name, case.name);
            });
        }
        is_chosen
    });
    criterion.final_summary();
    cases
}

pub fn command(program: &Path, input: &Path) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would send the loader on a long search.
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null()).stderr(Stdio::null());
    command.stdin(File::open(input).expect("the input was written"));
    command
}

/// With that of the processes that have ended. Unlike the time on the clock, this leaves out the
/// turns that other programs get.
#[cfg(unix)]
fn processor_time() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let times = [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN].map(|who| {
        let usage = getrusage(who).unwrap();
        (usage.user_time() + usage.system_time()).num_microseconds() as u64
    });
    Duration::from_micros(times.iter().sum())
}

/// Windows counts processor time too coarsely, so the clock stands in.
#[cfg(not(unix))]
fn processor_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}
