fn main() {
    harness::this_crate!().bench_lesson(&boj_21611_blizzard::LESSON);
}
