//! What people get wrong, and the input that shows each mistake.

use super::variants::{self, Grouping, Link, Method, Path, Root, UNION_FIND, until_spent, within};
use super::variants::{Order, Way, checking_first_fees};
use itertools::Itertools;
use kit::mistake::{Mistake, Sign};
use kit::text::Text;

const BY_PARENT: Method = Method { grouping: Grouping::Parent, ..UNION_FIND };
const PARENTS_FEE: Method = Method { price: variants::own_fee, ..BY_PARENT };
const ROOTS_FEE: Method = Method { price: variants::own_fee, ..UNION_FIND };
const ONTO_ROOT: Method = Method { link: Link::StudentToRoot, ..UNION_FIND };
const PAIR_LINKED: Method = Method { link: Link::StudentToStudent, ..UNION_FIND };
const WITHOUT_FIND: Method = Method { link: Link::WithoutFind, path: Path::Halved, ..UNION_FIND };

const fn halving(method: Method) -> Method {
    Method { path: Path::Halved, ..method }
}

const fn one_way(way: Way, order: Order) -> Method {
    Method { grouping: Grouping::OneWaySearch(way, order), ..UNION_FIND }
}

/// A form of each method for each [`Root`] listed after it.
macro_rules! with_roots {
    ($($method:expr => [$($root:ident),+],)+) => {
        Sign::Behaves(&[$($(|input| Method { root: Root::$root, ..$method }.run(input),)+)+])
    };
}

/// A form that prints `$words` for "Oh no".
macro_rules! refusing {
    ($words:literal) => {
        |input| Method { verdict: |fees, k| within(fees, k, $words), ..UNION_FIND }.run(input)
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "exact-budget",
        advice: Text::new(
            "a total equal to k is refused. All the money may be spent, so print the total when \
             it is k or less.",
            "합이 k와 같을 때 돈이 모자란다고 판단합니다. 가진 돈을 다 써도 되므로, 합이 k \
             이하이면 합을 출력하세요.",
        ),
        trap: "exact-budget",
        sign: Sign::Behaves(&[|input| {
            Method { verdict: |fees, k| within(fees, k - 1, "Oh no"), ..UNION_FIND }.run(input)
        }]),
    },
    Mistake {
        name: "spent-early",
        advice: Text::new(
            "the adding stops as soon as the sum reaches k, with groups still unpaid. Add up \
             every group, then compare with k.",
            "친구비를 내지 않은 그룹이 남았는데도 합이 k가 되면 그만 더합니다. 모든 그룹을 더한 \
             다음 k와 비교하세요.",
        ),
        trap: "spent-early",
        sign: Sign::Behaves(&[
            |input| Method { verdict: until_spent, ..UNION_FIND }.run(input),
            |input| {
                let verdict = |fees: Vec<usize>, k| until_spent(fees.into_iter().sorted(), k);
                Method { verdict, ..UNION_FIND }.run(input)
            },
        ]),
    },
    Mistake {
        name: "oh-no-spelling",
        advice: Text::new(
            "the text for too little money is not exact. Print \"Oh no\", with a capital O, a \
             small n and nothing after it.",
            "돈이 모자랄 때의 문구가 정확하지 않습니다. O는 대문자, n은 소문자로 \"Oh no\"만 \
             출력하세요.",
        ),
        trap: "one-short",
        sign: Sign::Behaves(&[
            refusing!("Oh No"),
            refusing!("oh no"),
            refusing!("OH NO"),
            refusing!("Oh no!"),
            refusing!("Oh, no"),
            refusing!("-1"),
        ]),
    },
    Mistake {
        name: "budget-ignored",
        advice: Text::new(
            "the total is printed even when it is more than k. Print \"Oh no\" in that case.",
            "합이 k보다 커도 합을 출력합니다. 그럴 때는 \"Oh no\"를 출력하세요.",
        ),
        trap: "one-short",
        sign: Sign::Behaves(&[|input| {
            Method { verdict: |fees, _| within(fees, usize::MAX, ""), ..UNION_FIND }.run(input)
        }]),
    },
    Mistake {
        name: "money-left",
        advice: Text::new(
            "the money that is left is printed. Print the money that is spent.",
            "남은 돈을 출력합니다. 쓴 돈을 출력하세요.",
        ),
        trap: "exact-budget",
        sign: Sign::Behaves(&[|input| {
            Method { verdict: variants::money_left, ..UNION_FIND }.run(input)
        }]),
    },
    Mistake {
        name: "parent-not-root",
        advice: Text::new(
            "students are grouped by their parent, which is not always the root. After all the \
             unions, call find on each student.",
            "학생을 부모 기준으로 묶는데, 부모가 항상 루트인 것은 아닙니다. union을 모두 마친 뒤 \
             학생마다 find를 호출하세요.",
        ),
        trap: "parent-not-root",
        sign: with_roots! {
            BY_PARENT => [First, Second, LowerNumber, HigherNumber, LargerGroup],
            halving(BY_PARENT) => [First, Second, LowerNumber, HigherNumber, LargerGroup],
            Method { path: Path::Kept, ..BY_PARENT } => [LowerNumber],
            BY_PARENT => [CheaperOrFirst, CheaperOrSecond],
            halving(BY_PARENT) => [CheaperOrFirst, CheaperOrSecond],
            PARENTS_FEE => [CheaperOrFirst, CheaperOrSecond],
            halving(PARENTS_FEE) => [CheaperOrFirst, CheaperOrSecond],
        },
    },
    Mistake {
        name: "one-way",
        advice: Text::new(
            "a pair is stored in one direction only, so the search misses friends. Friendship \
             goes both ways, so store both directions.",
            "친구 관계를 한 방향으로만 저장해서 탐색이 친구를 놓칩니다. 친구 관계는 양방향이므로 \
             양쪽에 모두 저장하세요.",
        ),
        trap: "one-way",
        sign: Sign::Behaves(&[
            |input| one_way(Way::AsWritten, Order::ByNumber).run(input),
            |input| one_way(Way::AsWritten, Order::ByFee).run(input),
            |input| one_way(Way::Backwards, Order::ByNumber).run(input),
            |input| one_way(Way::Backwards, Order::ByFee).run(input),
        ]),
    },
    Mistake {
        name: "students-linked",
        advice: Text::new(
            "a union moves one student and leaves the rest of the group behind. Find both roots, \
             and link one root to the other.",
            "합칠 때 학생 한 명만 옮기고 그룹의 나머지는 그대로 둡니다. 두 루트를 찾아서 루트끼리 \
             연결하세요.",
        ),
        trap: "link-the-roots",
        sign: with_roots! {
            ONTO_ROOT => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            halving(ONTO_ROOT) => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            PAIR_LINKED => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            halving(PAIR_LINKED) => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            WITHOUT_FIND => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
        },
    },
    Mistake {
        name: "not-the-cheapest",
        advice: Text::new(
            "each group pays the fee of its root or its first student, who may not be the \
             cheapest. Pay the lowest fee in the group.",
            "그룹마다 루트나 첫 학생의 친구비를 내는데, 더 싼 학생이 있을 수 있습니다. 그룹에서 \
             가장 싼 친구비를 내세요.",
        ),
        trap: "cheapest-in-the-middle",
        sign: Sign::Behaves(&[
            |input| ROOTS_FEE.run(input),
            |input| Method { root: Root::First, ..ROOTS_FEE }.run(input),
            |input| Method { root: Root::Second, ..ROOTS_FEE }.run(input),
            |input| Method { root: Root::HigherNumber, ..ROOTS_FEE }.run(input),
            |input| Method { root: Root::LargerGroup, ..ROOTS_FEE }.run(input),
        ]),
    },
    Mistake {
        name: "loners-unpaid",
        advice: Text::new(
            "a student who is in no pair is never paid. Such a student is a group of one, so go \
             through all N students.",
            "친구 관계가 없는 학생에게는 친구비를 내지 않습니다. 그런 학생도 혼자서 한 그룹이므로 \
             N명을 모두 확인하세요.",
        ),
        trap: "exact-budget",
        sign: Sign::Behaves(&[|input| {
            Method { price: variants::free_if_in_no_pair, ..UNION_FIND }.run(input)
        }]),
    },
    Mistake {
        name: "small-infinity",
        advice: Text::new(
            "the search for the lowest fee starts from too small a value. A fee can be 10,000, so \
             start from at least that.",
            "가장 싼 친구비를 찾을 때의 초깃값이 너무 작습니다. 친구비는 10,000까지 가능하므로 그 \
             이상의 값으로 시작하세요.",
        ),
        trap: "dearest-fee",
        sign: Sign::Behaves(&[
            |input| Method { price: |_, _, fee| fee.min(9999), ..UNION_FIND }.run(input),
            |input| Method { price: |_, _, fee| fee.min(1001), ..UNION_FIND }.run(input),
            |input| Method { price: |_, _, fee| fee.min(1000), ..UNION_FIND }.run(input),
            |input| Method { price: |_, _, fee| fee.min(999), ..UNION_FIND }.run(input),
        ]),
    },
    // Which of the two chains makes a deep tree depends on which root stays.
    Mistake {
        name: "deep-recursion",
        advice: Text::new(
            "a recursive find or search goes too deep on a chain of 10,000 friends. Use a loop, \
             or in Python raise sys.setrecursionlimit.",
            "10,000명이 한 줄로 이어지면 find나 탐색의 재귀가 너무 깊어집니다. 반복문을 쓰거나, \
             Python이라면 sys.setrecursionlimit으로 한도를 늘리세요.",
        ),
        trap: "chain",
        sign: Sign::Overflows,
    },
    Mistake {
        name: "deep-recursion-backwards",
        advice: Text::new(
            "a recursive find or search goes too deep on a long chain listed from its far end. \
             Use a loop, or in Python raise sys.setrecursionlimit.",
            "길게 이어진 친구 관계가 역순으로 주어지면 find나 탐색의 재귀가 너무 깊어집니다. \
             반복문을 쓰거나, Python이라면 sys.setrecursionlimit으로 한도를 늘리세요.",
        ),
        trap: "chain_backwards",
        sign: Sign::Overflows,
    },
    Mistake {
        name: "first-fee-checked",
        advice: Text::new(
            "the money is compared with the fee of a group's first student, who may not be the \
             cheapest. Add up each group's lowest fee, then compare with k.",
            "가진 돈을 그룹의 첫 학생의 친구비와 비교하는데, 더 싼 학생이 있을 수 있습니다. \
             그룹마다 가장 싼 친구비를 더한 다음 k와 비교하세요.",
        ),
        trap: "dear-first-fee",
        sign: Sign::Behaves(&[
            |input| checking_first_fees(input, |budget, _| budget),
            |input| checking_first_fees(input, |budget, spent| budget - spent),
        ]),
    },
];
