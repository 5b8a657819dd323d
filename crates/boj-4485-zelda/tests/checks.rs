use boj_4485_zelda::LESSON;
use insta::assert_snapshot;
use kit::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-4485-zelda");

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
        ("no closing 0", b"2\n1 2\n3 4\n"),
        ("data after the closing 0", b"2\n1 2\n3 4\n0\n2\n"),
        ("a cave on one line", b"2\n1 2 3 4\n0\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("cut off in the second case", b"2\n1 2\n3 4\n2\n1 2\n"),
        ("a size of 1", b"1\n5\n0\n"),
        ("too large", b"126\n"),
        ("a cost of 10", b"2\n1 2\n10 4\n0\n"),
        ("a word", b"2\n1 2\n3 four\n0\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
