fn main() {
    harness::this_crate!().bench_lesson(&boj_4485_zelda::LESSON);
}
