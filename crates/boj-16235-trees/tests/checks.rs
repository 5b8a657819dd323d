use boj_16235_trees::LESSON;
use insta::assert_snapshot;
use kit::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-16235-trees");

#[test]
fn meets_the_common_standard() {
    testing::check_everything(&LESSON);
}

#[test]
fn each_mistake_can_be_named() {
    kit::catalogue_check::check_mistakes(&LESSON);
}

#[test]
fn cases() {
    harness::this_crate!().test();
}

#[test]
fn answered_although_illegal() {
    let inputs: &[(&str, &[u8])] = &[
        ("several trees on one cell", b"1 3 1\n1\n1 1 4\n1 1 1\n1 1 3\n"),
        ("twins on one cell", b"2 2 1\n1 1\n1 1\n2 1 2\n2 1 2\n"),
        ("one tree more than M", b"1 1 1\n1\n1 1 1\n1 1 2\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("cut off", b"1 1 1\n1\n1 1\n"),
        ("no trees", b"1 0 1\n1\n"),
        ("too many trees", b"10 101 1\n"),
        ("a supply of 101", b"1 1 1\n101\n1 1 1\n"),
        ("a tree off the board", b"2 1 1\n1 1\n1 1\n1 3 1\n"),
        ("an age of 11", b"1 1 1\n1\n1 1 11\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
