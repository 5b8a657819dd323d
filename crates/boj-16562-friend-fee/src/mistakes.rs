//! What people get wrong, and the input that shows each mistake.

use crate::variants::{self, Grouping, Link, Method, Path, Root, UNION_FIND, until_spent, within};
use crate::variants::{Order, Way, checking_first_fees};
use itertools::Itertools;
use shared::kit::mistake::{Mistake, Sign, Trap};
use shared::trap;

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
    Mistake::new(
        "exact-budget",
        "a total equal to k is refused. All the money may be spent, so print the total when it is \
         k or less.",
        trap!("exact-budget"),
        Sign::Behaves(&[|input| {
            Method { verdict: |fees, k| within(fees, k - 1, "Oh no"), ..UNION_FIND }.run(input)
        }]),
    ),
    Mistake::new(
        "spent-early",
        "the adding stops as soon as the sum reaches k, with groups still unpaid. Add up every \
         group, then compare with k.",
        trap!("spent-early"),
        Sign::Behaves(&[
            |input| Method { verdict: until_spent, ..UNION_FIND }.run(input),
            |input| {
                let verdict = |fees: Vec<usize>, k| until_spent(fees.into_iter().sorted(), k);
                Method { verdict, ..UNION_FIND }.run(input)
            },
        ]),
    ),
    Mistake::new(
        "oh-no-spelling",
        "the text for too little money is not exact. Print \"Oh no\", with a capital O, a small n \
         and nothing after it.",
        trap!("one-short"),
        Sign::Behaves(&[
            refusing!("Oh No"),
            refusing!("oh no"),
            refusing!("OH NO"),
            refusing!("Oh no!"),
            refusing!("Oh, no"),
            refusing!("-1"),
        ]),
    ),
    Mistake::new(
        "budget-ignored",
        "the total is printed even when it is more than k. Print \"Oh no\" in that case.",
        trap!("one-short"),
        Sign::Behaves(&[|input| {
            Method { verdict: |fees, _| within(fees, usize::MAX, ""), ..UNION_FIND }.run(input)
        }]),
    ),
    Mistake::new(
        "money-left",
        "the money that is left is printed. Print the money that is spent.",
        trap!("exact-budget"),
        Sign::Behaves(&[|input| Method { verdict: variants::money_left, ..UNION_FIND }.run(input)]),
    ),
    Mistake::new(
        "parent-not-root",
        "students are grouped by their parent, which is not always the root. After all the \
         unions, call find on each student.",
        trap!("parent-not-root"),
        with_roots! {
            BY_PARENT => [First, Second, LowerNumber, HigherNumber, LargerGroup],
            halving(BY_PARENT) => [First, Second, LowerNumber, HigherNumber, LargerGroup],
            Method { path: Path::Kept, ..BY_PARENT } => [LowerNumber],
            BY_PARENT => [CheaperOrFirst, CheaperOrSecond],
            halving(BY_PARENT) => [CheaperOrFirst, CheaperOrSecond],
            PARENTS_FEE => [CheaperOrFirst, CheaperOrSecond],
            halving(PARENTS_FEE) => [CheaperOrFirst, CheaperOrSecond],
        },
    ),
    Mistake::new(
        "one-way",
        "a pair is stored in one direction only, so the search misses friends. Friendship goes \
         both ways, so store both directions.",
        trap!("one-way"),
        Sign::Behaves(&[
            |input| one_way(Way::AsWritten, Order::ByNumber).run(input),
            |input| one_way(Way::AsWritten, Order::ByFee).run(input),
            |input| one_way(Way::Backwards, Order::ByNumber).run(input),
            |input| one_way(Way::Backwards, Order::ByFee).run(input),
        ]),
    ),
    Mistake::new(
        "students-linked",
        "a union moves one student and leaves the rest of the group behind. Find both roots, and \
         link one root to the other.",
        trap!("link-the-roots"),
        with_roots! {
            ONTO_ROOT => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            halving(ONTO_ROOT) => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            PAIR_LINKED => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            halving(PAIR_LINKED) => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
            WITHOUT_FIND => [First, Second, LowerNumber, CheaperOrFirst, CheaperOrSecond],
        },
    ),
    Mistake::new(
        "not-the-cheapest",
        "each group pays the fee of its root or its first student, who may not be the cheapest. \
         Pay the lowest fee in the group.",
        trap!("cheapest-in-the-middle"),
        Sign::Behaves(&[
            |input| ROOTS_FEE.run(input),
            |input| Method { root: Root::First, ..ROOTS_FEE }.run(input),
            |input| Method { root: Root::Second, ..ROOTS_FEE }.run(input),
            |input| Method { root: Root::HigherNumber, ..ROOTS_FEE }.run(input),
            |input| Method { root: Root::LargerGroup, ..ROOTS_FEE }.run(input),
        ]),
    ),
    Mistake::new(
        "loners-unpaid",
        "a student who is in no pair is never paid. Such a student is a group of one, so go \
         through all N students.",
        trap!("exact-budget"),
        Sign::Behaves(&[|input| {
            Method { price: variants::free_if_in_no_pair, ..UNION_FIND }.run(input)
        }]),
    ),
    Mistake::new(
        "small-infinity",
        "the search for the lowest fee starts from too small a value. A fee can be 10,000, so \
         start from at least that.",
        trap!("dearest-fee"),
        Sign::Behaves(&[
            |input| Method { price: |_, _, fee| fee.min(9999), ..UNION_FIND }.run(input),
            |input| Method { price: |_, _, fee| fee.min(1001), ..UNION_FIND }.run(input),
            |input| Method { price: |_, _, fee| fee.min(1000), ..UNION_FIND }.run(input),
            |input| Method { price: |_, _, fee| fee.min(999), ..UNION_FIND }.run(input),
        ]),
    ),
    // Which of the two chains makes a deep tree depends on which root stays.
    Mistake::new(
        "deep-recursion",
        "a recursive find or search goes too deep on a chain of 10,000 friends. Use a loop, or in \
         Python raise sys.setrecursionlimit.",
        Trap::Generated("chain"),
        Sign::Overflows,
    ),
    Mistake::new(
        "deep-recursion-backwards",
        "a recursive find or search goes too deep on a long chain listed from its far end. Use a \
         loop, or in Python raise sys.setrecursionlimit.",
        Trap::Generated("chain_backwards"),
        Sign::Overflows,
    ),
    Mistake::new(
        "first-fee-checked",
        "the money is compared with the fee of a group's first student, who may not be the \
         cheapest. Add up each group's lowest fee, then compare with k.",
        trap!("dear-first-fee"),
        Sign::Behaves(&[
            |input| checking_first_fees(input, |budget, _| budget),
            |input| checking_first_fees(input, |budget, spent| budget - spent),
        ]),
    ),
];
