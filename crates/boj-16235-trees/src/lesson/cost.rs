//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{Cause, Cost, numbers, part};
use shared::kit::text::Text;

pub const COST: Cost =
    Cost::new(Text::new("years", "햇수"), crop).causes(&[SORTING, DELETING]).memory(Text::new(
        "Check that the dead trees are really dropped each year, and not only marked.",
        "죽은 나무를 표시만 하지 않고 해마다 실제로 없애는지 확인하세요.",
    ));

const SORTING: Cause = Cause::new(
    r"\bsort(ed|_unstable)?\(",
    Text::new(
        "The trees are sorted again every year. Seedlings are always the youngest: sort once, and add them at the young end.",
        "해마다 나무를 다시 정렬합니다. 새 나무는 항상 가장 어리므로, 처음에만 정렬하고 어린 쪽 끝에 붙이세요.",
    ),
);
const DELETING: Cause = Cause::new(
    r"\.(remove|removeAll|erase|splice)\([^)]|\bdel |\.pop\(\w+\)",
    Text::new(
        "Dead trees are deleted one by one, and each deletion goes through the list. Put the survivors in a new list.",
        "죽은 나무를 하나씩 지울 때마다 리스트 전체를 훑습니다. 살아남은 나무를 새 리스트에 담으세요.",
    ),
);

fn crop(lines: &[&str], share: f64) -> Option<String> {
    let [side, trees, years] = numbers(lines.first()?)?;
    Some(format!("{side} {trees} {}\n{}\n", part(years, share), lines[1..].join("\n")))
}
