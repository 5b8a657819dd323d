use boj_2636_cheese::LESSON;
use insta::assert_snapshot;
use kit::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-2636-cheese");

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
        ("no cheese", b"3 3\n0 0 0\n0 0 0\n0 0 0\n"),
        ("one cell", b"1 1\n0\n"),
        ("data left over", b"3 3\n0 0 0\n0 1 0\n0 0 0\n7\n"),
        ("rows and columns swapped", b"4 3\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("cut off", b"3 3\n0 0 0\n0 1\n"),
        ("cheese on the top border", b"3 3\n0 1 0\n0 0 0\n0 0 0\n"),
        ("cheese on the right border", b"3 3\n0 0 0\n0 0 1\n0 0 0\n"),
        ("swapped, which moves cheese to the border", b"4 3\n0 0 0 0\n0 1 0 0\n0 0 0 0\n"),
        ("a cell of 2", b"3 3\n0 0 0\n0 2 0\n0 0 0\n"),
        ("no spaces", b"3 3\n000\n010\n000\n"),
        ("too many rows", b"101 3\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
