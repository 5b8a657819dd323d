//! How to make a smaller input of the same kind, and what makes programs slow here.

use kit::cost::{Cause, Cost, Cropped, corner, grouped, numbers, part};
use kit::text::Text;
use kit::tr;

pub const COST: Cost = Cost {
    crop,
    measure: Text::new("students", "학생 수"),
    causes: &[NO_COMPRESSION],
    memory: Some(Text::new(
        "Look for a table of students by students: one list of parents is enough.",
        "학생 수 × 학생 수 크기의 배열이 있는지 확인하세요. 부모 배열 하나면 충분합니다.",
    )),
};

const NO_COMPRESSION: Cause = Cause {
    line: r"while\W+(\w+\[\w+\] *!= *\w+|\w+ *!= *\w+\[\w+\])|return \w+\((\w+, *)?\w+\[\w+\]\)|^\s*\w+ *= *(p|par|parents?|root)\[\w+\];?\s*$",
    unless: Some(r"\w+\[\w+\] *= *(\w+\((\w+, *)?\w+\[\w+\]\)|\w+\[\w+\[)"),
    advice: Text::new(
        "Each search for a root walks the whole chain again. Point the students on the way at the root (path compression).",
        "루트를 찾을 때마다 긴 경로를 다시 따라갑니다. 지나온 학생이 루트를 바로 가리키게 하세요(경로 압축).",
    ),
};

fn crop(lines: &[&str], share: f64) -> Option<Cropped> {
    let [old, pairs, budget] = numbers(lines.first()?)?;
    let (students, pairs) = (part(old, share), part(pairs, share).min(pairs));
    let mut text = format!(
        "{students} {pairs} {budget}\n{}",
        corner(&lines[1..], [1, students], |_, _| false)
    );
    for line in &lines[2..2 + pairs] {
        let [first, second] = numbers(line)?.map(|student| (student - 1) % students + 1);
        text += &format!("{first} {second}\n");
    }
    let [students, pairs] = [students, pairs].map(|count| grouped(count as u64));
    let size = tr!(
        "{students} students and {pairs} pairs",
        "학생 {students}명, 친구 관계 {pairs}개인 입력"
    );
    Some(Cropped { input: text, size })
}
