//! Why an input is refused, in the chosen language.
//!
//! The readers are pasted to a judge, so they speak only English. Their messages have few shapes,
//! and each shape has a whole Korean sentence here. A `{}` is a value, carried over in its order.

use super::text::is_korean;
use itertools::Itertools;

/// English, then Korean. The first that fits is used.
type Shapes = &'static [(&'static str, &'static str)];

/// What the readers call their numbers.
const NAMES: Shapes = &[
    ("a cell", "칸의 값"),
    ("a cost", "도둑루피의 크기"),
    ("a direction d", "방향 d"),
    ("a distance s", "거리 s"),
    ("a fee", "친구비"),
    ("a marble", "구슬 번호"),
    ("a student", "학생 번호"),
    ("a tree's age", "나무의 나이"),
    ("a tree's column", "나무의 열"),
    ("a tree's row", "나무의 행"),
    ("a winter supply", "겨울에 더할 양분"),
    ("the budget k", "가진 돈 k"),
    ("the height H", "세로 길이 H"),
    ("the number of cases T", "테스트 케이스의 수 T"),
    ("the number of columns{}", "열의 수{}"),
    ("the number of jumps K", "말의 움직임 횟수 K"),
    ("the number of pairs M", "친구 관계 수 M"),
    ("the number of rows{}", "행의 수{}"),
    ("the number of spells M", "마법의 횟수 M"),
    ("the number of students N", "학생 수 N"),
    ("the number of trees M", "나무의 수 M"),
    ("the number of years K", "햇수 K"),
    ("the size N", "크기 N"),
    ("the size N, or the closing 0", "크기 N(입력의 끝이면 0)"),
    ("the width W", "가로 길이 W"),
];

const EXPECTED: Shapes = &[
    ("\"{}", "여기에는 \"{} 값이 와야 합니다."),
    ("the end of the input", "여기서 입력이 끝나야 합니다."),
    ("0 at the centre", "가운데 칸은 0이어야 합니다."),
    ("a free start and goal", "시작점과 도착점은 평지여야 합니다."),
    ("a size N of at least 2, or the closing 0", "크기 N은 2 이상이어야 합니다(입력의 끝이면 0)."),
    ("a word of length {} made of W and L", "W와 L로 된 {}글자 문자열이 와야 합니다."),
    ("an odd size N", "크기 N은 홀수여야 합니다."),
    ("at least one W in the map", "지도에 W가 하나 이상 있어야 합니다."),
    ("no cheese on the border", "가장자리에는 치즈가 없어야 합니다."),
];

const FOUND: Shapes = &[
    ("\"{} at letter {}", "읽은 값: \"{} ({}번째 글자부터)"),
    ("\"{}, of length {}", "읽은 값: \"{} ({}글자)"),
    ("\"{}", "읽은 값: \"{}"),
    ("the end of the input", "그런데 입력이 끝났습니다."),
    ("bytes that are not UTF-8{}", "그런데 UTF-8이 아닌 글자가 있습니다. UTF-8로 저장하세요."),
    ("a 1 in that corner", "그런데 그 칸이 1입니다."),
    ("a 1 there", "그런데 1이 있습니다."),
    ("only land", "그런데 땅만 있습니다."),
];

/// The scanner's warnings, and the statements' promises.
const OTHERS: Shapes = &[
    (
        "line {}: a row does not end where its line ends; are the sizes wrong or swapped?",
        "{}번째 줄: 행의 길이가 줄의 길이와 다릅니다. 크기가 틀렸거나 서로 바뀌지 않았나요?",
    ),
    ("line {}: data left over, from \"{} on", "{}번째 줄: \"{}부터는 남는 입력입니다."),
    ("line {}: data left over{}", "{}번째 줄: 남는 입력이 있습니다."),
    (
        "a run of four marbles ends on row {}, column {}",
        "{}행 {}열까지 같은 구슬이 4개 연속합니다.",
    ),
    ("the board has no cheese", "판에 치즈가 없습니다."),
    (
        "the spiral has a gap before the marble on row {}, column {}",
        "나선에서 {}행 {}열의 구슬 앞에 빈칸이 있습니다.",
    ),
    ("two trees are on row {}, column {}", "{}행 {}열에 나무가 두 그루 있습니다."),
];

/// A reader's error or warning, or a broken promise. One of an unknown shape stays in English.
pub fn told(reason: impl ToString) -> String {
    let english = reason.to_string();
    is_korean().then(|| in_korean(&english)).flatten().unwrap_or(english)
}

/// `None` if the shape is unknown.
pub fn in_korean(english: &str) -> Option<String> {
    let Some([line, expected, found]) = three_values(english, "line {}: expected {}, found {}")
    else {
        return translate(english, OTHERS);
    };
    let expected = match three_values(expected, "{} ({} to {})") {
        Some([name, least, most]) => {
            let name = translate(name, NAMES)?;
            format!("{name} 자리에는 {least} 이상 {most} 이하의 정수가 와야 합니다.")
        }
        None => translate(expected, EXPECTED)?,
    };
    let found = match found.parse::<u64>() {
        Ok(number) => format!("읽은 값: {number}"),
        Err(_) => translate(found, FOUND)?,
    };
    Some(format!("{line}번째 줄: {expected} {found}"))
}

fn translate(english: &str, shapes: Shapes) -> Option<String> {
    shapes.iter().find_map(|(shape, korean)| {
        let values = values(english, shape)?.into_iter().take(korean.matches("{}").count());
        Some(korean.split("{}").interleave(values).collect())
    })
}

fn three_values<'a>(text: &'a str, shape: &str) -> Option<[&'a str; 3]> {
    values(text, shape)?.try_into().ok()
}

/// What stands in `text` for each `{}` of `shape`, if it has that shape.
fn values<'a>(text: &'a str, shape: &str) -> Option<Vec<&'a str>> {
    let mut fixed = shape.split("{}").collect_vec().into_iter();
    let rest = text.strip_prefix(fixed.next()?)?;
    let Some(end) = fixed.next_back() else { return rest.is_empty().then(Vec::new) };
    let (mut rest, mut values) = (rest.strip_suffix(end)?, Vec::new());
    for words in fixed {
        let (value, after) = rest.split_once(words)?;
        values.push(value);
        rest = after;
    }
    values.push(rest);
    Some(values)
}

#[cfg(test)]
mod tests {
    use super::in_korean;

    #[test]
    fn values_are_carried_over_and_unknown_words_are_not() {
        assert_eq!(
            in_korean("line 2: expected a fee (1 to 10000), found \"{}\"").unwrap(),
            "2번째 줄: 친구비 자리에는 1 이상 10000 이하의 정수가 와야 합니다. 읽은 값: \"{}\""
        );
        assert_eq!(
            in_korean("two trees are on row 2, column 1").unwrap(),
            "2행 1열에 나무가 두 그루 있습니다."
        );
        assert_eq!(in_korean("line 2: expected a height (1 to 9), found \"0\""), None);
        assert_eq!(in_korean("line 2: expected an odd size N, found an even one"), None);
    }
}
