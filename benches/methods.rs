//! The fast method beside the textbook one, from text to answer, on each problem's slowest inputs.

#[path = "../judge/problems.rs"]
mod problems;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use shared::generate::Scale;
use shared::problem::Method;
use std::hint::black_box;
use std::time::Duration;

/// The seed of the same inputs in `judge cases`.
const SEED: u64 = 1;

fn methods(criterion: &mut Criterion) {
    for problem in problems::PROBLEMS {
        for generator in
            problem.generators.iter().filter(|generator| generator.scale == Scale::Slowest)
        {
            let input = generator.input(SEED);
            let mut group =
                criterion.benchmark_group(format!("{}/{}", problem.package, generator.name));
            group
                .throughput(Throughput::Bytes(input.len() as u64))
                .sampling_mode(SamplingMode::Flat);
            for (name, method) in [("fast", Method::Fast), ("textbook", Method::Textbook)] {
                group.bench_function(name, |bencher| {
                    bencher.iter(|| {
                        problem.answer(method, black_box(input.as_bytes())).expect("a legal input")
                    });
                });
            }
            group.finish();
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = methods
}
criterion_main!(benches);
