use gridjudge_shared::input::Scanner;
use gridjudge_shared::{digits, numbers};
use itertools::Itertools;
use std::io::{self, Read};

/// A terminal at which nothing more has been typed.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("this read would wait");
    }
}

#[test]
fn a_list_holds_every_u16_and_counts_its_lines() {
    let expected = (0..=u16::MAX).collect_vec();
    let text = expected.chunks(8).map(|line| line.iter().join(" ")).join("\n") + " x";
    let mut source = text.as_bytes();
    let mut input = Scanner::new(&mut source);
    let mut list = vec![0; expected.len()];
    numbers::read_list(&mut input, "a number", 0..=65_535, &mut list).unwrap();
    assert_eq!(list, expected);
    let error = input.number("one more", 0..=1).unwrap_err();
    assert_eq!(error.to_string(), r#"line 8192: expected one more (0 to 1), found "x""#);
}

#[test]
fn any_stray_byte_is_refused_by_the_vectorised_paths() {
    let strays = (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
    for (stray, place) in strays.cartesian_product(0..80) {
        let mut text = "1 ".repeat(40).into_bytes();
        text[place] = stray;
        let row = digits::read_row(&mut Scanner::new(&mut &text[..]), "a digit", 9, &mut [0; 40]);
        let list = numbers::read_list(
            &mut Scanner::new(&mut &text[..]),
            "a number",
            0..=9999,
            &mut [0; 40],
        );
        assert!(row.is_err() && list.is_err(), "{}", text.escape_ascii());
    }
}

#[test]
fn every_kind_of_line_end_counts_once() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("{end}{end}x");
        let error = Scanner::new(&mut text.as_bytes()).number("N", 1..=9).unwrap_err();
        assert!(error.to_string().starts_with("line 3:"), "{end:?}: {error}");
    }
}

#[test]
fn an_endless_word_is_refused() {
    for byte in [0, b'0', b'9', 0xc2] {
        assert!(Scanner::new(&mut io::repeat(byte)).number("N", 0..=9).is_err());
    }
}

#[test]
fn a_finished_line_is_enough() {
    let mut source = b"2\n1 0\n".chain(Waiting);
    let (mut input, mut row) = (Scanner::new(&mut source), [9; 2]);
    assert_eq!(input.number("N", 1..=9).unwrap(), 2);
    digits::read_row(&mut input, "a cell", 1, &mut row).unwrap();
    input.finish().unwrap();
    assert_eq!((row, input.warning()), ([1, 0], None));
}
