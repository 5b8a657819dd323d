fn main() {
    harness::this_crate!().bench_lesson(&boj_16235_trees::LESSON);
}
