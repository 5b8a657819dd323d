//! The words for a program that is too slow, too large or endless.

use super::ladder::{Growth, STEP};
use super::profile::{Hot, Profile};
use crate::diagnosis::finding::quotation;
use crate::language::program::Program;
use crate::output::page::Page;
use crate::output::terminal::{BAD, cut, styled};
use crate::suite::case::Case;
use crate::syntax::outline::{Kind, Lines, Piece};
use kit::cost::grouped;
use kit::lesson::Lesson;
use kit::tr;

/// A count is told on the smallest input where it is this high, so that each run tells the same.
const TELLING_COUNT: u64 = 100;
/// Of a longer place, only the first line is quoted.
const MOST_QUOTED: usize = 4;

pub fn endless(program: &Program, lines: &Lines, other: Option<&Case>, is_tiny: bool) -> Page {
    let mut page = Page::default();
    if let Some(case) = other {
        page.heading(tr!("A small input that fails too", "이 작은 입력에서도 틀립니다"));
        page.excerpt(&case.text().unwrap_or_default(), 10);
    }
    let place = place(lines);
    let words = match is_tiny {
        true => tr!(
            "Never ends: on this small input your program is still in the loop at {place}.",
            "끝나지 않습니다. 이 작은 입력에서도 {place}의 반복문을 벗어나지 못합니다."
        ),
        false => tr!(
            "Your program may never end: on this small input it was still in the loop at {place} when it was stopped.",
            "무한 루프일 수 있습니다. 작은 입력인데도 중단할 때까지 {place}의 반복문을 벗어나지 못했습니다."
        ),
    };
    page.line(styled(BAD, words));
    page.line(quotation(program, *lines.start()));
    page
}

pub fn never_ends(program: &Program, lines: &Lines) -> Page {
    let (mut page, place) = (Page::default(), place(lines));
    let words = tr!(
        "Never ends: on this input, the loop at {place} goes round and changes nothing.",
        "끝나지 않습니다. 이 입력에서는 {place}의 반복문이 아무 값도 바꾸지 않고 계속 돕니다."
    );
    page.line(styled(BAD, words));
    page.line(quotation(program, *lines.start()));
    page
}

pub fn slow_or_endless(page: &mut Page, program: &Program, lines: &Lines) {
    let place = place(lines);
    let words = tr!(
        "Your program was still in the loop at {place} when it was stopped. That loop never ends, or takes too long.",
        "중단할 때까지 {place}의 반복문을 벗어나지 못했습니다. 무한 루프이거나 너무 오래 걸립니다."
    );
    page.line(styled(BAD, words));
    page.line(quotation(program, *lines.start()));
}

fn place(lines: &Lines) -> String {
    match (lines.start(), lines.end()) {
        (first, last) if first == last => tr!("line {first}", "{first}번째 줄"),
        (first, last) => tr!("lines {first} to {last}", "{first}~{last}번째 줄"),
    }
}

/// Each of the `profiles` comes with the size of its input.
pub fn hot(
    page: &mut Page,
    program: &Program,
    pieces: &[Piece],
    hot: &Hot,
    profiles: &[(Profile, Option<&str>)],
    is_surely_slow: bool,
) {
    let Some(index) = hot.piece else {
        let words = tr!(
            "Too slow: no one line, loop or function holds most of the time.",
            "너무 느립니다. 시간을 대부분 차지하는 줄이나 반복문, 함수는 없습니다."
        );
        return page.line(styled(BAD, words));
    };
    let (Piece { kind, lines, .. }, percent) = (&pieces[index], (hot.share * 100.0).floor());
    let place = place(lines);
    let place = match kind {
        Kind::Function(Some(name)) => {
            tr!("in `{name}` ({place})", "`{name}` 함수({place})", name = cut(name))
        }
        Kind::Function(None) => tr!("in the function at {place}", "{place}의 함수"),
        Kind::Loop => tr!("in the loop at {place}", "{place}의 반복문"),
        Kind::Statement => tr!("at {place}", "{place}"),
    };
    let share =
        tr!("{percent}% of the time is {place}.", "시간의 {percent}%를 {place}에서 씁니다.");
    page.line(if is_surely_slow {
        styled(BAD, tr!("Too slow: {share}", "너무 느립니다. {share}"))
    } else {
        share
    });
    let quoted = match kind {
        _ if lines.clone().count() <= MOST_QUOTED => MOST_QUOTED,
        Kind::Function(Some(_)) => 0,
        _ => 1,
    };
    page.list(lines.clone().take(quoted).map(|line| quotation(program, line)).collect());

    let mut counted = profiles.iter().filter(|(it, _)| it.is_whole && it.hits[index] > 0);
    let counted =
        counted.clone().find(|(it, _)| it.hits[index] >= TELLING_COUNT).or(counted.next_back());
    let Some((profile, size)) = counted
        .or(profiles.last())
        .filter(|(it, _)| it.hits[index] >= if it.is_whole { 2 } else { 10 })
    else {
        return;
    };
    let (hits, input) =
        (profile.hits[index], size.map_or_else(|| tr!("this input", "이 입력"), String::from));
    let count = if profile.is_whole { hits } else { 10_u64.pow(hits.ilog10()) };
    let (count, first) = (grouped(count), lines.start());
    let times = match profile.is_whole {
        true => tr!("{count} times", "{count}번"),
        false => tr!("at least {count} times", "{count}번 이상"),
    };
    let caller = hot.caller.filter(|_| matches!(kind, Kind::Function(Some(_))));
    let caller = caller.filter(|&it| pieces[it].kind == Kind::Statement);
    let line = caller.map_or(0, |caller| *pieces[caller].lines.start());
    page.line(match kind {
        Kind::Function(_) if caller.is_some_and(|caller| profile.hits[caller] == hits) => tr!(
            "On {input} that function was called {times}, from line {line}.",
            "{input}에서 이 함수가 {times} 호출되었습니다. 호출한 곳은 {line}번째 줄입니다."
        ),
        Kind::Function(_) if caller.is_some() => tr!(
            "On {input} that function was called {times}. The calls from line {line} take most of the time.",
            "{input}에서 이 함수가 {times} 호출되었습니다. {line}번째 줄의 호출이 시간을 대부분 차지합니다."
        ),
        Kind::Function(_) => {
            tr!("On {input} that function was called {times}.", "{input}에서 이 함수가 {times} 호출되었습니다.")
        }
        Kind::Loop => tr!(
            "On {input} that loop was entered {times}.",
            "{input}에서 이 반복문에 {times} 들어갔습니다."
        ),
        Kind::Statement => tr!("On {input} line {first} ran {times}.", "{input}에서 {first}번째 줄이 {times} 실행되었습니다."),
    });
}

pub fn time(page: &mut Page, lesson: Option<&Lesson>, growth: Option<Growth>) {
    let Some((cost, growth)) = lesson.and_then(|lesson| lesson.cost).zip(growth) else { return };
    let measure = cost.measure;
    page.line(match growth {
        Growth::Steeper { theirs, ours } => tr!(
            "On {STEP} times the {measure}, your program took at least {theirs:.0} times as long. The textbook method takes {ours:.0} times as long.",
            "{measure}가 {STEP}배가 되자 시간은 {theirs:.0}배 이상 걸렸습니다(정석 풀이는 {ours:.0}배)."
        ),
        Growth::Alike { theirs, ours } => tr!(
            "On {STEP} times the {measure}, your program took {theirs:.0} times as long. The textbook method takes {ours:.0} times as long.",
            "{measure}가 {STEP}배가 되자 시간은 {theirs:.0}배가 되었습니다(정석 풀이는 {ours:.0}배)."
        ),
        Growth::Sudden => tr!(
            "Your program was quick on a smaller input, and had to be stopped on one with {STEP} times the {measure}. A loop may never end there.",
            "더 작은 입력에서는 금방 끝났지만, {measure}가 {STEP}배가 되자 끝나지 않아 중단했습니다. 무한 루프일 수도 있습니다."
        ),
    });
}

pub fn right_so_far(page: &mut Page) {
    page.line(tr!(
        "Your answers were right on every input that your program finished.",
        "여기서 끝까지 실행된 입력에서는 답이 모두 맞았습니다."
    ));
}

pub fn cause(page: &mut Page, cause: &str) {
    page.line(styled(BAD, tr!("Likely cause: {cause}", "원인으로 보이는 점: {cause}")));
}

pub fn memory(page: &mut Page, lesson: Option<&Lesson>, growth: Option<Growth>) {
    let Some((cost, growth)) = lesson.and_then(|lesson| lesson.cost).zip(growth) else { return };
    let measure = cost.measure;
    page.line(match growth {
        Growth::Steeper { theirs, .. } => tr!(
            "On {STEP} times the {measure}, your program needed at least {theirs:.0} times the memory.",
            "{measure}가 {STEP}배가 되자 메모리는 {theirs:.0}배 이상 들었습니다."
        ),
        Growth::Alike { theirs, .. } => tr!(
            "On {STEP} times the {measure}, your program needed {theirs:.0} times the memory.",
            "{measure}가 {STEP}배가 되자 메모리는 {theirs:.0}배가 들었습니다."
        ),
        Growth::Sudden => tr!(
            "Your program needed little memory on a smaller input, and had to be stopped on one with {STEP} times the {measure}.",
            "더 작은 입력에서는 메모리를 거의 쓰지 않았지만, {measure}가 {STEP}배가 되자 끝나지 못했습니다."
        ),
    });
    if let Some(suspect) = cost.memory.filter(|_| !matches!(growth, Growth::Alike { .. })) {
        page.line(styled(BAD, suspect));
    }
}
