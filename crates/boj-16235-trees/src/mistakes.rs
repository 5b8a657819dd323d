//! What people get wrong, and the input that shows each mistake.

use crate::solution::Land;
use crate::textbook::FIRST_FOOD;
use crate::variants::{self, Forest, SEASONS, aged, ages_that_seed, rot};
use shared::kit::mistake::{Mistake, Sign};
use shared::point::SIDES;
use shared::trap;

/// A form with one rule swapped.
macro_rules! with {
    ($rule:ident: $wrong:expr) => {
        |input| Forest { $rule: $wrong, ..SEASONS }.run(input)
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "wrong-cells-seeded",
        "seedlings go to the wrong cells. Seed each of the eight cells around the tree once, and \
         not the tree's own cell.",
        trap!("eight-neighbours"),
        Sign::Behaves(&[
            with!(seeds: |_| true),
            with!(seeds: |to| SIDES.contains(&to)),
            with!(seeds: |to| to != (0, 0) && to != (-1, -1)),
            with!(seeds: |to| to != (0, 0) && to != (1, 1)),
        ]),
    ),
    Mistake::new(
        "seeds-wrap-round",
        "seedlings that fall off the top or the left come back on the other side. Check that the \
         row and the column are at least 0.",
        trap!("row-and-column"),
        Sign::Behaves(&[with!(wraps: true)]),
    ),
    // Turning the trees over, or the supply, gives the same count.
    Mistake::new(
        "row-and-column",
        "rows and columns are swapped, for the trees or for the winter supply. A tree's line \
         gives its row first, then its column.",
        trap!("row-and-column"),
        Sign::Behaves(&[with!(reads: variants::transposed)]),
    ),
    Mistake::new(
        "counted-from-one",
        "a tree's row and column count from 1, but are used as if from 0. Subtract 1 from both.",
        trap!("row-and-column"),
        Sign::Behaves(&[
            with!(reads: variants::shifted),
            with!(reads: variants::shifted_with_no_room),
        ]),
    ),
    Mistake::new(
        "first-food",
        "the cells have the wrong food in the first spring. Each starts with 5, and the supply is \
         added only at the end of a year.",
        trap!("long-famine"),
        Sign::Behaves(&[
            with!(first_food: |supply| supply),
            with!(first_food: |supply| supply + FIRST_FOOD),
        ]),
    ),
    Mistake::new(
        "one-year-off",
        "the loop runs one year too many or too few. Run all four seasons exactly K times.",
        trap!("long-famine"),
        Sign::Behaves(&[
            with!(reads: |land| Some(Land { years: land.years - 1, ..land })),
            with!(reads: |land| Some(Land { years: land.years + 1, ..land })),
        ]),
    ),
    Mistake::new(
        "oldest-first",
        "the oldest trees eat first. The youngest must eat first, so put new seedlings at the \
         front.",
        trap!("youngest-first"),
        Sign::Behaves(&[
            with!(spring: variants::oldest_first),
            with!(spring: variants::oldest_first_until_one_starves),
        ]),
    ),
    Mistake::new(
        "just-enough-food",
        "a tree dies when the food is exactly its age. That is enough, so let it eat when food >= \
         age.",
        trap!("long-famine"),
        Sign::Behaves(&[with!(spring: variants::never_the_last_food)]),
    ),
    Mistake::new(
        "dead-feed-at-once",
        "a dead tree feeds other trees in the same spring. Add its food only after every tree in \
         the cell has eaten or died.",
        trap!("dead-rot-in-summer"),
        Sign::Behaves(&[with!(spring: variants::rotting_at_once)]),
    ),
    Mistake::new(
        "halves-add-up",
        "the halves of odd ages add up to extra food. Round down for each dead tree by itself, \
         with age // 2 in Python.",
        trap!("long-famine"),
        Sign::Behaves(&[
            with!(summer: variants::halving_the_sum),
            with!(summer: variants::keeping_fractions),
            with!(summer: |plot| rot(plot, |age, count| age * count / 2)),
        ]),
    ),
    // Rounding up, and ageing a tree that did not eat, give the same food.
    Mistake::new(
        "half-rounded-up",
        "a dead tree of odd age gives one food too many. It does not grow in the spring when it \
         dies; halve its age and round down.",
        trap!("long-famine"),
        Sign::Behaves(&[with!(summer: |plot| rot(plot, |age, count| (age + 1) / 2 * count))]),
    ),
    Mistake::new(
        "one-dead-for-many",
        "dead trees of the same age give food only once. Multiply half the age by how many died.",
        trap!("long-famine"),
        Sign::Behaves(&[with!(summer: |plot| rot(plot, |age, _| age / 2))]),
    ),
    Mistake::new(
        "dead-give-nothing",
        "dead trees give no food. In summer, add half of each dead tree's age to its cell.",
        trap!("long-famine"),
        Sign::Behaves(&[with!(summer: |plot| plot.dead.clear())]),
    ),
    Mistake::new(
        "dead-kept",
        "dead trees give food again every summer. Clear the dead, or their sum, once the food is \
         added.",
        trap!("long-famine"),
        Sign::Behaves(&[with!(summer: variants::rotting_every_year)]),
    ),
    Mistake::new(
        "one-parent-for-many",
        "several parents in one cell seed only once. Each tree whose age is a multiple of 5 makes \
         its own eight seedlings.",
        trap!("long-famine"),
        Sign::Behaves(&[
            with!(parents: ages_that_seed),
            with!(parents: |plot| ages_that_seed(plot).min(1)),
        ]),
    ),
    Mistake::new(
        "seeds-only-at-five",
        "only trees of age 5 make seedlings. So do those of age 10, 15 and so on: test age % 5 == \
         0.",
        trap!("dead-rot-in-summer"),
        Sign::Behaves(&[with!(parents: |plot| aged(plot, |age| age == 5))]),
    ),
    Mistake::new(
        "seeds-a-year-late",
        "autumn uses a tree's age from before it grew. Add 1 in spring first, then test for a \
         multiple of 5.",
        trap!("eight-neighbours"),
        Sign::Behaves(&[with!(parents: |plot| aged(plot, |age| (age - 1) % 5 == 0))]),
    ),
    Mistake::new(
        "seedlings-eat-at-once",
        "some seedlings eat in the year when they are born. Finish spring in every cell before \
         you plant any seedling.",
        trap!("long-famine"),
        Sign::Behaves(&[with!(seeds_at_once: true)]),
    ),
];
