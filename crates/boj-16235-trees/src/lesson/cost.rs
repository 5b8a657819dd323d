//! How to make a smaller input of the same kind, and what makes programs slow here.

use kit::cost::{Cause, Cost, Cropped, grouped, numbers, part};
use kit::text::Text;
use kit::tr;

pub const COST: Cost = Cost {
    crop,
    measure: Text::new("years", "햇수"),
    causes: &[SORTING, DELETING],
    memory: Some(Text::new(
        "Check that the dead trees are really dropped each year, and not only marked.",
        "죽은 나무를 표시만 하지 않고 해마다 실제로 없애는지 확인하세요.",
    )),
};

const SORTING: Cause = Cause {
    line: r"\bsort(ed|_unstable)?\(",
    unless: None,
    advice: Text::new(
        "The trees are sorted again every year. Seedlings are always the youngest: sort once, and add them at the young end.",
        "해마다 나무를 다시 정렬합니다. 새 나무는 항상 가장 어리므로, 처음에만 정렬하고 어린 쪽 끝에 붙이세요.",
    ),
};
const DELETING: Cause = Cause {
    line: r"\.(remove|removeAll|erase|splice)\([^)]|\bdel |\.pop\(\w+\)",
    unless: None,
    advice: Text::new(
        "Dead trees are deleted one by one, and each deletion goes through the list. Put the survivors in a new list.",
        "죽은 나무를 하나씩 지울 때마다 리스트 전체를 훑습니다. 살아남은 나무를 새 리스트에 담으세요.",
    ),
};

fn crop(lines: &[&str], share: f64) -> Option<Cropped> {
    let [side, trees, years] = numbers(lines.first()?)?;
    let (years, cells) = (part(years, share), side * side);
    let input = format!("{side} {trees} {years}\n{}\n", lines[1..].join("\n"));
    let size = tr!(
        "{cells} cells with K = {years}",
        "{cells}칸에 K = {years}인 입력",
        years = grouped(years as u64)
    );
    Some(Cropped { input, size })
}
