fn main() {
    harness::this_crate!().bench_lesson(&boj_16562_friend_fee::LESSON);
}
