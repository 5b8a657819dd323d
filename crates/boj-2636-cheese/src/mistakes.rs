//! What people get wrong, and the input that shows each mistake.

use crate::variants::{self, by_offsets, by_open_sides, during_the_search};
use crate::variants::{last, melting, misread, told};
use shared::kit::mistake::{Mistake, Sign, Trap};
use shared::point::{AROUND, DOWN, LEFT, RIGHT, SIDES, UP};
use shared::trap;

pub const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "gone-in-an-hour",
        "the cheese is counted only after an hour has passed, so cheese that is gone in one hour \
         gives 0. Count it before each hour.",
        trap!("gone-in-an-hour"),
        Sign::Behaves(&[|input| told(input, |melted| (melted.len(), last(&melted[1..])))]),
    ),
    Mistake::new(
        "counted-when-gone",
        "the second number is always 0, as if counted after all has melted. Keep the count from \
         the last hour in which something melted.",
        trap!("gone-in-an-hour"),
        Sign::Behaves(&[
            |input| told(input, |melted| (melted.len(), 0)),
            |input| told(input, |melted| (melted.len() + 1, 0)),
        ]),
    ),
    Mistake::new(
        "one-hour-too-many",
        "the number of hours is one too high. Start from 0, and count only the hours in which \
         something melts.",
        trap!("gone-in-an-hour"),
        Sign::Behaves(&[|input| told(input, |melted| (melted.len() + 1, last(melted)))]),
    ),
    Mistake::new(
        "one-hour-too-few",
        "the number of hours is one too low. Count the hour in which the last cheese melts too.",
        trap!("gone-in-an-hour"),
        Sign::Behaves(&[|input| told(input, |melted| (melted.len() - 1, last(melted)))]),
    ),
    Mistake::new(
        "answers-swapped",
        "the two answers are in the wrong order. Print the hours first, then the number of cheese \
         cells.",
        trap!("gone-in-an-hour"),
        Sign::Behaves(&[|input| told(input, |melted| (last(melted), melted.len()))]),
    ),
    Mistake::new(
        "count-never-reset",
        "the second number is all the cheese that there was at the start. Count again in each \
         hour, from 0, and print the last count.",
        trap!("closed-hole"),
        Sign::Behaves(&[|input| told(input, |melted| (melted.len(), melted.iter().sum()))]),
    ),
    Mistake::new(
        "counted-for-each-side",
        "a melting cell is counted once for each side that touches the air. Mark it the first \
         time, so that it counts once.",
        trap!("gone-in-an-hour"),
        Sign::Behaves(&[|input| melting(input, |now, _| by_open_sides(now, |sides| sides))]),
    ),
    Mistake::new(
        "sizes-swapped",
        "the rows and the columns are mixed up. The input gives the number of rows first, then \
         the number of columns.",
        trap!("diagonal-leak"),
        Sign::Behaves(&[
            |input| misread(input, variants::swapped_by_tokens),
            |input| misread(input, variants::only_square),
        ]),
    ),
    Mistake::new(
        "holes-as-air",
        "every 0 is taken for air, even in a closed hole. Search from a corner each hour: only \
         the cells that you reach are air.",
        trap!("closed-hole"),
        Sign::Behaves(&[|input| melting(input, variants::beside_any_zero)]),
    ),
    Mistake::new(
        "holes-never-open",
        "a hole does not become air when it opens. Search for the outside air again in every hour.",
        trap!("hole-opens"),
        Sign::Behaves(&[|input| melting(input, variants::with_holes_shut)]),
    ),
    Mistake::new(
        "through-corners",
        "air acts between cells that touch only at a corner. Use four directions, both to spread \
         the air and to melt.",
        trap!("diagonal-leak"),
        Sign::Behaves(&[
            |input| melting(input, |now, _| by_offsets(now, &AROUND, &AROUND)),
            |input| melting(input, |now, _| by_offsets(now, &AROUND, &SIDES)),
            |input| melting(input, |now, _| by_offsets(now, &SIDES, &AROUND)),
        ]),
    ),
    Mistake::new(
        "two-sides-needed",
        "a cell melts only when two sides touch the air, as in problem 2638. Here one side is \
         enough.",
        trap!("closed-hole"),
        Sign::Behaves(&[|input| {
            melting(input, |now, _| by_open_sides(now, |sides| usize::from(sides >= 2)))
        }]),
    ),
    Mistake::new(
        "air-in-the-same-hour",
        "a melted cell acts as air in the same hour. First find all the cells that melt, and only \
         then clear them.",
        trap!("closed-hole"),
        Sign::Behaves(&[
            |input| told(input, |melted| (1, melted.iter().sum())),
            |input| melting(input, |now, _| during_the_search(now, &SIDES)),
            |input| melting(input, |now, _| during_the_search(now, &[RIGHT, DOWN, LEFT, UP])),
        ]),
    ),
    Mistake::new(
        "only-the-first-hour",
        "nothing melts after the first hour. Repeat until no cheese is left, and clear the \
         visited marks before each hour.",
        trap!("closed-hole"),
        Sign::Behaves(&[|input| told(input, |melted| (1, melted[0]))]),
    ),
    Mistake::new(
        "smallest-count",
        "the second number is the least that melts in any hour. A later hour can melt more, so \
         print the last hour's count.",
        Trap::Generated("more_melts_later"),
        Sign::Behaves(&[|input| {
            told(input, |melted| (melted.len(), melted.iter().copied().min().unwrap_or(0)))
        }]),
    ),
    Mistake::new(
        "stops-at-a-repeat",
        "the loop stops when an hour melts as much as the hour before. Stop only when no cheese \
         is left.",
        Trap::Generated("as_much_melts_again"),
        Sign::Behaves(&[|input| told(input, variants::until_a_repeat)]),
    ),
    Mistake::new(
        "deep-recursion",
        "a recursive search goes too deep: the air can be 10,000 cells. Use a queue, or in Python \
         raise sys.setrecursionlimit.",
        Trap::Generated("winding_hole"),
        Sign::Overflows,
    ),
    Mistake::new(
        "once-for-every-route",
        "a cell of air is searched again for every route that reaches it. Mark a cell when you \
         add it to the queue, not when you take it out.",
        trap!("wide-air"),
        Sign::Stalls { control: trap!("narrow-air") },
    ),
];
