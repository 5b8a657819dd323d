use boj_1600_monkey::LESSON;
use insta::assert_snapshot;
use kit::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-1600-monkey");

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
        ("width and height swapped", b"0\n2 3\n0 0 0\n0 0 0\n"),
        ("width and height swapped the other way", b"0\n4 2\n0 0\n0 0\n0 0\n0 0\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("cut off", b"1\n2 2\n0 0\n"),
        ("a blocked start", b"1\n2 2\n1 0\n0 0\n"),
        ("a blocked goal", b"1\n2 2\n0 0\n0 1\n"),
        ("too many jumps", b"31\n1 1\n0\n"),
        ("a width of 0", b"1\n0 1\n"),
        ("bytes that are not UTF-8", b"1\n2 1\n0 \xb0\xa1\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
