use insta::assert_snapshot;
use kit::lesson::Method;
use kit::shrink::Trial;
use kit::testing;
use swea_10966_water::LESSON;

const BINARY: &str = env!("CARGO_BIN_EXE_swea-10966-water");

#[test]
fn meets_the_common_standard() {
    testing::check_everything(&LESSON);
}

#[test]
fn a_tall_strip_shrinks_to_one_word() {
    let mut smallest = String::new();
    (LESSON.shrink)("1\n4 1\nW\nL\nL\nL\n", &mut |candidate| {
        if !LESSON.answer(Method::Textbook, candidate.as_bytes()).is_ok_and(|sum| sum == "#1 6\n") {
            return Trial::Discard;
        }
        smallest = candidate.to_string();
        Trial::Keep
    });
    assert_eq!(smallest, "1\n1 4\nWLLL\n");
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
        ("small letters", b"1\n1 3\nwlL\n"),
        ("two rows on a line", b"1\n2 2\nWL LL\n"),
        ("one case more than T", b"1\n1 2\nWL\n1 1\nW\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}

#[test]
fn refused() {
    let inputs: &[(&str, &[u8])] = &[
        ("empty", b""),
        ("no cases", b"0\n"),
        ("cut off in the second case", b"2\n1 2\nWL\n2 2\nWL\n"),
        ("no water", b"1\n2 2\nLL\nLL\n"),
        ("a short word", b"1\n2 3\nWL\nLL\nLL\n"),
        ("a long word", b"1\n1 2\nWLL\n"),
        ("another letter", b"1\n1 4\nWLOL\n"),
        ("too many columns", b"1\n1 1001\n"),
        ("UTF-16", b"\xff\xfe1\0\n\0"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
