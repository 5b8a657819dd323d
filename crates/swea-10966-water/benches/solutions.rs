fn main() {
    harness::this_crate!().bench_lesson(&swea_10966_water::LESSON);
}
