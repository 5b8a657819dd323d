fn main() {
    harness::this_crate!().bench_lesson(&boj_2636_cheese::LESSON);
}
