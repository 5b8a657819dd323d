fn main() {
    harness::this_crate!().bench_lesson(&boj_1600_monkey::LESSON);
}
