//! What people get wrong, and the input that shows each mistake.

use super::variants::{self, Forest, SEASONS, aged, ages_that_seed, rot};
use crate::solution::Land;
use crate::textbook::FIRST_FOOD;
use kit::mistake::{Mistake, Sign};
use kit::text::Text;
use shared::point::SIDES;

/// A form with one rule swapped.
macro_rules! with {
    ($rule:ident: $wrong:expr) => {
        |input| Forest { $rule: $wrong, ..SEASONS }.run(input)
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "wrong-cells-seeded",
        advice: Text::new(
            "seedlings go to the wrong cells. Seed each of the eight cells around the tree once, \
             and not the tree's own cell.",
            "새 나무가 엉뚱한 칸에 생깁니다. 자기 칸은 빼고, 주변 여덟 칸에 한 그루씩 \
             번식시키세요.",
        ),
        trap: "eight-neighbours",
        sign: Sign::Behaves(&[
            with!(seeds: |_| true),
            with!(seeds: |to| SIDES.contains(&to)),
            with!(seeds: |to| to != (0, 0) && to != (-1, -1)),
            with!(seeds: |to| to != (0, 0) && to != (1, 1)),
        ]),
    },
    Mistake {
        name: "seeds-wrap-round",
        advice: Text::new(
            "seedlings that fall off the top or the left come back on the other side. Check that \
             the row and the column are at least 0.",
            "위쪽이나 왼쪽으로 벗어난 새 나무가 반대편에 생깁니다. 행과 열이 0 이상인지 \
             확인하세요.",
        ),
        trap: "row-and-column",
        sign: Sign::Behaves(&[with!(wraps: true)]),
    },
    // Turning the trees over, or the supply, gives the same count.
    Mistake {
        name: "row-and-column",
        advice: Text::new(
            "rows and columns are swapped, for the trees or for the winter supply. A tree's line \
             gives its row first, then its column.",
            "나무의 위치나 겨울에 주는 양분에서 행과 열이 바뀌었습니다. 나무의 입력은 행이 먼저, \
             열이 그다음입니다.",
        ),
        trap: "row-and-column",
        sign: Sign::Behaves(&[with!(reads: variants::transposed)]),
    },
    Mistake {
        name: "counted-from-one",
        advice: Text::new(
            "a tree's row and column count from 1, but are used as if from 0. Subtract 1 from \
             both.",
            "나무의 행과 열은 1부터 세는데, 0부터 세는 것처럼 씁니다. 둘 다 1을 빼세요.",
        ),
        trap: "row-and-column",
        sign: Sign::Behaves(&[
            with!(reads: variants::shifted),
            with!(reads: variants::shifted_with_no_room),
        ]),
    },
    Mistake {
        name: "first-food",
        advice: Text::new(
            "the cells have the wrong food in the first spring. Each starts with 5, and the \
             supply is added only at the end of a year.",
            "첫 봄의 양분이 틀렸습니다. 모든 칸은 양분 5로 시작하고, 입력으로 받은 양분은 \
             겨울에만 더해야 합니다.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[
            with!(first_food: |supply| supply),
            with!(first_food: |supply| supply + FIRST_FOOD),
        ]),
    },
    Mistake {
        name: "one-year-off",
        advice: Text::new(
            "the loop runs one year too many or too few. Run all four seasons exactly K times.",
            "한 해를 더 돌거나 덜 돕니다. 사계절을 정확히 K번 반복하세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[
            with!(reads: |land| Some(Land { years: land.years - 1, ..land })),
            with!(reads: |land| Some(Land { years: land.years + 1, ..land })),
        ]),
    },
    Mistake {
        name: "oldest-first",
        advice: Text::new(
            "the oldest trees eat first. The youngest must eat first, so put new seedlings at the \
             front.",
            "나이 많은 나무가 양분을 먼저 먹습니다. 어린 나무부터 먹어야 하므로 새 나무를 맨 앞에 \
             넣으세요.",
        ),
        trap: "youngest-first",
        sign: Sign::Behaves(&[
            with!(spring: variants::oldest_first),
            with!(spring: variants::oldest_first_until_one_starves),
        ]),
    },
    Mistake {
        name: "just-enough-food",
        advice: Text::new(
            "a tree dies when the food is exactly its age. That is enough, so let it eat when \
             food >= age.",
            "양분이 나이와 똑같을 때 나무가 죽습니다. 그만큼이면 충분하므로 양분이 나이 이상이면 \
             먹게 하세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[with!(spring: variants::never_the_last_food)]),
    },
    Mistake {
        name: "dead-feed-at-once",
        advice: Text::new(
            "a dead tree feeds other trees in the same spring. Add its food only after every tree \
             in the cell has eaten or died.",
            "죽은 나무의 양분을 같은 봄에 다른 나무가 먹습니다. 그 칸의 나무가 모두 먹거나 죽은 \
             뒤에 양분을 더하세요.",
        ),
        trap: "dead-rot-in-summer",
        sign: Sign::Behaves(&[with!(spring: variants::rotting_at_once)]),
    },
    Mistake {
        name: "halves-add-up",
        advice: Text::new(
            "the halves of odd ages add up to extra food. Round down for each dead tree by \
             itself, with age // 2 in Python.",
            "홀수 나이를 반으로 나눈 나머지가 모여서 양분이 더 생깁니다. 죽은 나무마다 따로 \
             소수점 아래를 버리세요(Python에서는 age // 2).",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[
            with!(summer: variants::halving_the_sum),
            with!(summer: variants::keeping_fractions),
            with!(summer: |plot| rot(plot, |age, count| age * count / 2)),
        ]),
    },
    // Rounding up, and ageing a tree that did not eat, give the same food.
    Mistake {
        name: "half-rounded-up",
        advice: Text::new(
            "a dead tree of odd age gives one food too many. It does not grow in the spring when \
             it dies; halve its age and round down.",
            "홀수 나이에 죽은 나무가 양분을 1 더 남깁니다. 죽는 봄에는 나이를 늘리지 말고, 나이를 \
             2로 나눈 몫만 더하세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[with!(summer: |plot| rot(plot, |age, count| (age + 1) / 2 * count))]),
    },
    Mistake {
        name: "one-dead-for-many",
        advice: Text::new(
            "dead trees of the same age give food only once. Multiply half the age by how many \
             died.",
            "같은 나이에 죽은 나무들이 양분을 한 번만 남깁니다. 나이를 2로 나눈 몫에 죽은 나무의 \
             수를 곱하세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[with!(summer: |plot| rot(plot, |age, _| age / 2))]),
    },
    Mistake {
        name: "dead-give-nothing",
        advice: Text::new(
            "dead trees give no food. In summer, add half of each dead tree's age to its cell.",
            "죽은 나무가 양분이 되지 않습니다. 여름에 죽은 나무마다 나이의 절반을 그 칸에 \
             더하세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[with!(summer: |plot| plot.dead.clear())]),
    },
    Mistake {
        name: "dead-kept",
        advice: Text::new(
            "dead trees give food again every summer. Clear the dead, or their sum, once the food \
             is added.",
            "한 번 죽은 나무가 여름마다 다시 양분이 됩니다. 양분을 더한 뒤에는 죽은 나무의 \
             목록이나 합을 비우세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[with!(summer: variants::rotting_every_year)]),
    },
    Mistake {
        name: "one-parent-for-many",
        advice: Text::new(
            "several parents in one cell seed only once. Each tree whose age is a multiple of 5 \
             makes its own eight seedlings.",
            "한 칸에 번식할 나무가 여럿이어도 한 번만 번식합니다. 나이가 5의 배수인 나무마다 따로 \
             여덟 칸에 번식시키세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[
            with!(parents: ages_that_seed),
            with!(parents: |plot| ages_that_seed(plot).min(1)),
        ]),
    },
    Mistake {
        name: "seeds-only-at-five",
        advice: Text::new(
            "only trees of age 5 make seedlings. So do those of age 10, 15 and so on: test age % \
             5 == 0.",
            "나이가 5인 나무만 번식합니다. 10, 15 같은 5의 배수도 번식하므로 age % 5 == 0인지 \
             확인하세요.",
        ),
        trap: "dead-rot-in-summer",
        sign: Sign::Behaves(&[with!(parents: |plot| aged(plot, |age| age == 5))]),
    },
    Mistake {
        name: "seeds-a-year-late",
        advice: Text::new(
            "autumn uses a tree's age from before it grew. Add 1 in spring first, then test for a \
             multiple of 5.",
            "가을에 나무가 자라기 전의 나이를 봅니다. 봄에 먼저 1을 더한 다음 5의 배수인지 \
             확인하세요.",
        ),
        trap: "eight-neighbours",
        sign: Sign::Behaves(&[with!(parents: |plot| aged(plot, |age| (age - 1) % 5 == 0))]),
    },
    Mistake {
        name: "seedlings-eat-at-once",
        advice: Text::new(
            "some seedlings eat in the year when they are born. Finish spring in every cell \
             before you plant any seedling.",
            "새 나무 일부가 태어난 해에 양분을 먹습니다. 모든 칸의 봄을 끝낸 뒤에 번식시키세요.",
        ),
        trap: "long-famine",
        sign: Sign::Behaves(&[with!(seeds_at_once: true)]),
    },
    Mistake {
        name: "cell-never-emptied",
        advice: Text::new(
            "when all the trees of a cell die, they stay in its list. Replace the list with the \
             survivors even if there are none.",
            "한 칸의 나무가 모두 죽으면 그 나무들이 목록에 그대로 남습니다. 살아남은 나무가 없을 \
             때도 목록을 새로 바꾸세요.",
        ),
        trap: "all-die",
        sign: Sign::Behaves(&[
            with!(spring: |plot| variants::never_emptied(plot, true)),
            with!(spring: |plot| variants::never_emptied(plot, false)),
        ]),
    },
    Mistake {
        name: "empty-cell-unfed",
        advice: Text::new(
            "a cell with no tree gets no food in winter. Add the supply to every cell, since a \
             seedling may come later.",
            "나무가 없는 칸에는 겨울에 양분을 주지 않습니다. 나중에 새 나무가 생길 수 있으므로 \
             모든 칸에 양분을 더하세요.",
        ),
        trap: "empty-then-seeded",
        sign: Sign::Behaves(&[
            with!(is_supplied: |in_spring, _| in_spring),
            with!(is_supplied: |_, in_winter| in_winter),
        ]),
    },
    Mistake {
        name: "tree-assumed",
        advice: Text::new(
            "the program crashes once every tree has died. Years may remain after that, so check \
             before you read the first tree.",
            "나무가 모두 죽고 나면 런타임 에러가 납니다. K년이 되기 전에 다 죽을 수도 있으므로 첫 \
             나무를 읽기 전에 확인하세요.",
        ),
        trap: "all-die",
        sign: Sign::Behaves(&[with!(needs_a_tree: true)]),
    },
];
