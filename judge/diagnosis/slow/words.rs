//! The words for a program that is too slow, too large or endless.

use super::findings::quotation;
use super::page::Page;
use super::terminal::{self, BAD, styled};
use crate::diagnosis::slow::Slow;
use crate::diagnosis::slow::ladder::{Growth, STEP};
use crate::diagnosis::slow::place::{Hot, Lines};
use crate::language::program::Program;
use shared::tr;

pub fn show(page: &mut Page, program: &Program, slow: &Slow) {
    let cost = program.exercise.lesson.cost;
    let measure = cost.map_or("", |cost| cost.measure.get());
    let (advice, is_explained) = match slow {
        Slow::Endless { lines, other } => {
            if let Some(case) = other {
                page.heading(tr!("A small input that fails too", "이 작은 입력에서도 틀립니다"));
                page.excerpt(&case.text().unwrap_or_default(), 10);
            }
            let words = tr!(
                "Never ends: on this small input it is still in the loop at {place}.",
                "끝나지 않습니다. 이 작은 입력에서도 {place}의 반복문을 벗어나지 못합니다.",
                place = place(lines)
            );
            page.line(styled(BAD, words));
            return page.line(quotation(program, *lines.start()));
        }
        Slow::Time { hot, growth, cause, is_right_so_far, is_explained } => {
            hot.iter().for_each(|hot| show_hot(page, program, hot));
            growth.iter().for_each(|&growth| page.line(of_time(growth, measure)));
            if *is_right_so_far {
                page.line(tr!(
                    "Its answers are right wherever it finishes.",
                    "끝까지 실행된 입력에서는 답이 모두 맞습니다."
                ));
            }
            (
                cause.map(|cause| tr!("Likely cause: {cause}", "원인으로 보이는 점: {cause}")),
                *is_explained,
            )
        }
        Slow::Memory { growth, is_explained } => {
            growth.iter().for_each(|&growth| page.line(of_memory(growth, measure)));
            let is_steep = matches!(growth, Some(Growth::Steeper { .. } | Growth::Sudden));
            (
                cost.and_then(|cost| cost.memory)
                    .filter(|_| is_steep && !is_explained)
                    .map(|suspect| suspect.to_string()),
                *is_explained,
            )
        }
    };
    match advice {
        Some(advice) => page.line(styled(BAD, advice)),
        None if is_explained || program.exercise.is_own() => {}
        None => {
            let command = terminal::command(&["guide", program.exercise.number(), "--hint"]);
            page.line(tr!(
                "For the textbook method and its cost: {command}",
                "정석 풀이의 아이디어와 비용 보기: {command}"
            ));
        }
    }
}

fn place(lines: &Lines) -> String {
    match (lines.start(), lines.end()) {
        (first, last) if first == last => tr!("line {first}", "{first}번째 줄"),
        (first, last) => tr!("lines {first} to {last}", "{first}~{last}번째 줄"),
    }
}

fn show_hot(page: &mut Page, program: &Program, hot: &Hot) {
    let Hot::At { lines, share } = hot else {
        return page.line(styled(
            BAD,
            tr!(
                "Too slow: its time is spread over many lines.",
                "너무 느립니다. 시간은 여러 줄에 고루 쓰입니다."
            ),
        ));
    };
    let (percent, place) = (share * 100.0, place(lines));
    page.line(styled(
        BAD,
        tr!(
            "Too slow: it spends {percent:.0}% of its time at {place}.",
            "너무 느립니다. 시간의 {percent:.0}%를 {place}에서 씁니다."
        ),
    ));
    page.list(lines.clone().map(|line| quotation(program, line)).collect());
}

fn of_time(growth: Growth, measure: &str) -> String {
    match growth {
        Growth::Steeper { theirs, ours } => tr!(
            "With {STEP} times the {measure} it takes at least {theirs:.0} times as long, and the textbook method {ours:.0}. It needs a faster method.",
            "{measure}가 {STEP}배가 되면 시간은 {theirs:.0}배 이상 늘어납니다(정석 풀이는 {ours:.0}배). 더 빠른 방법이 필요합니다."
        ),
        Growth::Alike { theirs, ours } => tr!(
            "With {STEP} times the {measure} it takes {theirs:.0} times as long, and the textbook method {ours:.0}. It grows no faster, but each step costs too much.",
            "{measure}가 {STEP}배가 되면 시간은 {theirs:.0}배가 됩니다(정석 풀이는 {ours:.0}배). 늘어나는 정도는 괜찮지만, 한 단계에 드는 시간이 너무 깁니다."
        ),
        Growth::Sudden => tr!(
            "It is quick on a small input, and does not finish on one with {STEP} times the {measure}: its work explodes, or it never ends there.",
            "작은 입력에서는 금방 끝나지만 {measure}가 {STEP}배가 되면 끝나지 않습니다. 연산량이 폭발하거나 무한 반복에 빠집니다."
        ),
    }
}

fn of_memory(growth: Growth, measure: &str) -> String {
    match growth {
        Growth::Steeper { theirs, .. } => tr!(
            "With {STEP} times the {measure} it needs at least {theirs:.0} times the memory.",
            "{measure}가 {STEP}배가 되면 메모리는 {theirs:.0}배 이상 늘어납니다."
        ),
        Growth::Alike { theirs, .. } => tr!(
            "With {STEP} times the {measure} it needs {theirs:.0} times the memory, so it keeps too much for each.",
            "{measure}가 {STEP}배가 되면 메모리는 {theirs:.0}배가 됩니다. 하나하나에 저장하는 양이 너무 많습니다."
        ),
        Growth::Sudden => tr!(
            "It needs little memory on a small input, and runs out with {STEP} times the {measure}.",
            "작은 입력에서는 메모리를 거의 쓰지 않지만, {measure}가 {STEP}배가 되면 메모리가 모자랍니다."
        ),
    }
}
