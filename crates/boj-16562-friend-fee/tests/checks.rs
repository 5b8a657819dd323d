use boj_16562_friend_fee::LESSON;
use insta::assert_snapshot;
use kit::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-16562-friend-fee");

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
    let inputs: &[(&str, &[u8])] =
        &[("leading zeros", b"1 0 9\n007\n"), ("one pair more than M", b"2 0 9\n3 4\n1 2\n")];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("cut off", b"2 1 9\n3 4\n1\n"),
        ("a fee of 0", b"3 0 9\n3 0 4\n"),
        ("a negative fee", b"2 0 9\n3 -4\n"),
        ("a plus sign", b"2 0 9\n3 +4\n"),
        ("a thousands comma", b"2 0 9\n3 1,000\n"),
        ("no such student", b"2 3 9\n3 4\n1 2\n2 3\n1 1\n"),
        ("a budget too long for any type", b"1 0 99999999999999999999999999999\n1\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
