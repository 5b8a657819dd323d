//! On each problem's slowest inputs: both methods from text to answer, under criterion. Then a table
//! of the submissions as whole processes, on the inputs that criterion's filter chose.

#[path = "../judge/problems.rs"]
mod problems;
mod processes;

use criterion::{Criterion, SamplingMode, Throughput};
use kit::generate::Scale;
use kit::lesson::{Lesson, Method};
use processes::Input;
use std::hint::black_box;
use std::time::Duration;

/// The seed of the same inputs in the judge's suite.
const SEED: u64 = 1;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut chosen = Vec::new();
    for problem in problems::LESSONS {
        let inputs = time_methods(&mut criterion, problem);
        if !inputs.is_empty() {
            chosen.push((problem, inputs));
        }
    }
    criterion.final_summary();
    processes::print_table(&chosen);
}

/// Gives the inputs that were not filtered out.
fn time_methods(criterion: &mut Criterion, problem: &Lesson) -> Vec<Input> {
    let mut chosen = Vec::new();
    for generator in problem.generators.iter().filter(|generator| generator.scale == Scale::Slowest)
    {
        let text = generator.input(SEED);
        let mut is_chosen = false;
        let mut group =
            criterion.benchmark_group(format!("{}/{}", problem.package, generator.name));
        group.throughput(Throughput::Bytes(text.len() as u64)).sampling_mode(SamplingMode::Flat);
        for (name, method) in [("fast", Method::Fast), ("textbook", Method::Textbook)] {
            group.bench_function(name, |bencher| {
                is_chosen = true;
                bencher.iter_custom(|runs| {
                    let start = processor_time();
                    for _ in 0..runs {
                        black_box(problem.answer(method, black_box(text.as_bytes())).unwrap());
                    }
                    processor_time() - start
                });
            });
        }
        group.finish();
        if is_chosen {
            chosen.push(Input { name: generator.name, text });
        }
    }
    chosen
}

/// Unlike the time on the clock, this leaves out the turns that other programs get.
#[cfg(unix)]
fn processor_time() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_SELF).unwrap();
    Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
}

/// Windows counts processor time too coarsely, so the clock stands in.
#[cfg(not(unix))]
fn processor_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}
