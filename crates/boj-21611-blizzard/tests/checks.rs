use boj_21611_blizzard::LESSON;
use insta::assert_snapshot;
use kit::lesson::Method;
use kit::mistake::Sign;
use kit::shrink::Trial;
use kit::testing;

const BINARY: &str = env!("CARGO_BIN_EXE_boj-21611-blizzard");

#[test]
fn meets_the_common_standard() {
    testing::check_everything(&LESSON);
}

#[test]
fn each_mistake_can_be_named() {
    kit::catalogue_check::check_mistakes(&LESSON);
}

#[test]
fn a_mistake_within_one_spell_shrinks_to_one_spell() {
    let medium = LESSON.generators.iter().find(|generator| generator.name == "medium").unwrap();
    for name in ["one-round-only", "four-is-not-enough", "wrong-points"] {
        let mistake = LESSON.mistakes.iter().find(|mistake| mistake.name == name).unwrap();
        let Sign::Behaves([wrong, ..]) = mistake.sign else { panic!("{name} has no variant") };
        let fails = |input: &str| {
            (LESSON.validate)(input.as_bytes()).is_ok()
                && wrong(input) != LESSON.answer(Method::Textbook, input.as_bytes()).ok()
        };
        let mut smallest = (0..).map(|seed| medium.input(seed)).find(|it| fails(it)).unwrap();
        (LESSON.shrink)(&smallest.clone(), &mut |candidate| {
            if !fails(candidate) {
                return Trial::Discard;
            }
            smallest = candidate.to_string();
            Trial::Keep
        });
        assert_eq!(smallest.split_whitespace().nth(1), Some("1"), "{name}:\n{smallest}");
    }
}

#[test]
fn cases() {
    harness::this_crate!().test();
}

#[test]
fn answered_although_illegal() {
    let inputs: &[(&str, &[u8])] = &[
        ("gaps, which close after the first hit", b"3 1\n2 3 2\n0 0 0\n2 0 2\n1 1\n"),
        ("a run of four, far from the hit", b"3 1\n0 0 0\n3 0 0\n3 3 3\n1 1\n"),
        ("one spell more than M", b"3 1\n0 0 0\n1 0 0\n0 0 0\n1 1\n2 1\n"),
    ];
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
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
    assert_snapshot!(testing::transcript(&LESSON, BINARY, inputs));
}
