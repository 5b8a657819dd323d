//! Why an input is refused, in the chosen language.
//!
//! The readers are pasted to a judge, so they speak only English. Their messages have few shapes,
//! and each shape has a whole Korean sentence, here or in the lesson.
//! A `{}` is a value, carried over in its order.

use crate::text::{Text, is_korean};
use itertools::Itertools;

const EXPECTED: &[Text] = &[
    Text::new("\"{}", "여기에는 \"{} 값이 와야 합니다."),
    Text::new("the end of the input", "여기서 입력이 끝나야 합니다."),
];

const FOUND: &[Text] = &[
    Text::new("\"{}", "읽은 값: \"{}"),
    Text::new("the end of the input", "그런데 입력이 끝났습니다."),
    Text::new(
        "bytes that are not UTF-8{}",
        "그런데 UTF-8이 아닌 글자가 있습니다. UTF-8로 저장하세요.",
    ),
];

const WARNINGS: &[Text] = &[
    Text::new(
        "line {}: a row does not end where its line ends; are the sizes wrong or swapped?",
        "{}번째 줄: 행의 길이가 줄의 길이와 다릅니다. 크기가 틀렸거나 서로 바뀌지 않았나요?",
    ),
    Text::new("line {}: data left over, from \"{} on", "{}번째 줄: \"{}부터는 남는 입력입니다."),
    Text::new("line {}: data left over{}", "{}번째 줄: 남는 입력이 있습니다."),
];

/// A reader's error or warning, or a broken promise. One of an unknown shape stays in English.
pub fn told(reason: impl ToString, own: &[Text]) -> String {
    let english = reason.to_string();
    is_korean().then(|| in_korean(&english, own)).flatten().unwrap_or(english)
}

/// `own` are the lesson's phrases. `None` if the shape is unknown.
pub fn in_korean(english: &str, own: &[Text]) -> Option<String> {
    let translate = |english: &str, common: &[Text]| {
        own.iter().chain(common).find_map(|Text { en, ko }| {
            let values = values(english, en)?.into_iter().take(ko.matches("{}").count());
            Some(ko.split("{}").interleave(values).collect::<String>())
        })
    };
    let Some([line, expected, found]) = three_values(english, "line {}: expected {}, found {}")
    else {
        return translate(english, WARNINGS);
    };
    let expected = match three_values(expected, "{} ({} to {})") {
        Some([name, least, most]) => {
            let name = translate(name, &[])?;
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
    use crate::text::Text;

    fn in_korean(english: &str) -> Option<String> {
        let trees =
            Text::new("two trees are on row {}, column {}", "{}행 {}열에 나무가 두 그루 있습니다.");
        super::in_korean(english, &[Text::new("a fee", "친구비"), trees])
    }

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
