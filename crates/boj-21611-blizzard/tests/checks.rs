use boj_21611_blizzard::{LESSON, PROBLEM};
use insta::assert_snapshot;
use shared::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-21611-blizzard");

#[test]
fn meets_the_common_standard() {
    testing::check_everything(&PROBLEM);
}

#[test]
fn each_mistake_can_be_named() {
    testing::check_mistakes(&PROBLEM, &LESSON);
}

#[test]
fn examples() {
    insta::allow_duplicates! {
        for binary in testing::with_own_solutions(BINARY, env!("CARGO_MANIFEST_DIR")) {
            assert_snapshot!("examples", testing::examples_transcript(&PROBLEM, &binary));
        }
    }
}

#[test]
fn answered_although_illegal() {
    let inputs: &[(&str, &[u8])] = &[
        ("gaps, which close after the first hit", b"3 1\n2 3 2\n0 0 0\n2 0 2\n1 1\n"),
        ("a run of four, far from the hit", b"3 1\n0 0 0\n3 0 0\n3 3 3\n1 1\n"),
        ("one spell more than M", b"3 1\n0 0 0\n1 0 0\n0 0 0\n1 1\n2 1\n"),
    ];
    assert_snapshot!(testing::transcript(&PROBLEM, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("cut off", b"3 2\n0 0 0\n1 0 0\n0 0 0\n1 1\n"),
        ("an even size", b"4 1\n"),
        ("a marble under the shark", b"3 1\n0 0 0\n0 2 0\n0 0 0\n1 1\n"),
        ("a marble of 4", b"3 1\n0 0 0\n4 0 0\n0 0 0\n1 1\n"),
        ("a fifth direction", b"3 1\n0 0 0\n0 0 0\n0 0 0\n5 1\n"),
        ("a spell that leaves the board", b"3 1\n0 0 0\n0 0 0\n0 0 0\n1 2\n"),
    ];
    assert_snapshot!(testing::transcript(&PROBLEM, BINARY, inputs));
}
