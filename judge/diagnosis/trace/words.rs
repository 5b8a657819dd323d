//! The words of a trace.

use super::page::Page;
use super::terminal::{BAD, BOLD, GOOD, NOTE, argument, cut, styled};
use super::{draw, findings, report};
use crate::diagnosis::deeper::WrongStep;
use crate::diagnosis::finding::Finding;
use crate::diagnosis::trace::found::{Difference, Ending, Step, Trace};
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::table::PYTHON;
use crate::suite::verdict::first_difference;
use anyhow::Result;
use itertools::Itertools;
use shared::film::{Colour, Frame};
use shared::input::Scanner;
use shared::kit::text::Text;
use shared::kit::view::{Kind, Shape, UNREACHED, View, Wanted};
use shared::point::Point;
use shared::tr;
use std::path::Path;

/// Of a larger table, only this many rows and columns around the first difference are drawn.
const WINDOW: usize = 10;

pub fn saved(page: &mut Page, path: &Path) {
    page.line(tr!(
        "This input is saved as {path}",
        "아래 입력을 저장했습니다: {path}",
        path = argument(path)
    ));
}

pub fn nothing_fails(page: &mut Page, runs: u64) {
    page.line(tr!(
        "Your answers are right on {runs} small inputs, so this is the example.",
        "작은 입력 {runs}개에서 답이 모두 맞아서 예제로 비교합니다."
    ));
}

pub fn cut_short(page: &mut Page, outcome: &Outcome) {
    page.line(tr!(
        "The program was stopped ({meaning}). On so large an input, the prints can cause that.\n\
         No wrong table was found as far as it got. Try a smaller input.",
        "프로그램이 중단되었습니다({meaning}). 입력이 커서 디버그 출력 때문일 수 있습니다.\n\
         중단되기 전까지는 틀린 배열이 없었습니다. 더 작은 입력으로 해 보세요.",
        meaning = report::meaning(outcome)
    ));
}

pub fn no_table(page: &mut Page, program: &Program, outcome: &Outcome) -> Result<()> {
    if !outcome.verdict.is_answered() {
        ending(page, program, outcome);
    }
    page.line(tr!(
        "{NOTE}No table was found{NOTE:#} that could be one of ours.",
        "비교할 {NOTE}배열을 찾지 못했습니다.{NOTE:#}"
    ));
    ask_for_a_print(page, program, |_| true)
}

/// Its tables were found on the samples.
pub fn not_on_this_input(page: &mut Page, program: &Program, outcome: &Outcome) {
    if outcome.has_failed() {
        ending(page, program, outcome);
    }
    page.line(tr!(
        "{NOTE}No table could be compared on this input.{NOTE:#} Without INPUT, `trace` looks for a better one.",
        "{NOTE}이 입력에서는 배열을 비교하지 못했습니다.{NOTE:#} INPUT 없이 `trace`를 실행하면 알맞은 입력을 찾아봅니다."
    ));
}

/// The one statement that would settle it, for the first view that `is_wanted`.
fn ask_for_a_print(page: &mut Page, program: &Program, is_wanted: fn(&View) -> bool) -> Result<()> {
    let (exercise, mut views) = (program.exercise, Vec::new());
    let Some(record) = exercise.lesson.recorder else { return Ok(()) };
    record(&mut Scanner::new(&mut exercise.examples[0].input.as_bytes()), &mut |state| {
        views.push(state.view)
    })?;
    let Some(view) = views.into_iter().find(|view| view.kind != Kind::Given && is_wanted(view))
    else {
        return Ok(());
    };
    let (language, [_, subject, _]) = (program.source.language.unwrap_or(&PYTHON), view.words());
    page.line(match view.kind {
        Kind::Steps => tr!(
            "Print {subject} at the end of each pass of the main loop, just like this:",
            "주 반복문이 한 번 끝날 때마다 아래와 똑같이 출력해 보세요. 출력할 것: {subject}"
        ),
        _ => tr!(
            "Print {subject} at the end of the search, just like this:",
            "탐색이 끝났을 때 아래와 똑같이 출력해 보세요. 출력할 것: {subject}"
        ),
    });
    page.line(format!(
        "  {}",
        styled(
            BOLD,
            if view.shape == Shape::Board { language.print_table } else { language.print_list }
        )
    ));
    Ok(())
}

/// `is_cleared` if no small input fails.
pub fn of_a_right_answer(page: &mut Page, program: &Program, trace: &Trace, is_cleared: bool) {
    let right =
        styled(GOOD, tr!("Your answer is right on this input.", "이 입력에서는 답이 맞습니다."));
    let agrees = trace.is_sure
        && matches!(trace.ending, Ending::Agrees)
        && !trace.agreed.as_ref().is_some_and(holds_only_marks);
    match trace.difference() {
        None if agrees => page
            .line(tr!("{right} Your tables agree with ours.", "{right} 배열도 정답과 같습니다.")),
        None => page.line(right),
        Some(difference) if trace.is_sure && trace.agreed.is_some() && !is_cleared => {
            page.line(tr!(
                "{right} But your table parts from ours.",
                "{right} 하지만 배열은 도중에 정답과 달라집니다."
            ));
            differs(page, program, trace, difference);
            page.line(tr!(
                "Without INPUT, `trace` looks for an input on which the answer is wrong too.",
                "INPUT 없이 `trace`를 실행하면 답까지 틀리는 입력을 찾아봅니다."
            ));
        }
        Some(_) => page.line(tr!(
            "{right} Your tables are not the same as ours, which need not be a fault.",
            "{right} 배열은 정답 풀이와 다르지만, 잘못이 아닐 수도 있습니다."
        )),
    }
}

pub fn of_a_failure(
    page: &mut Page,
    program: &Program,
    outcome: &Outcome,
    trace: &Trace,
) -> Result<()> {
    report::input(page, &outcome.case.text()?);
    ending(page, program, outcome);
    page.line("");
    conclusion(page, program, trace, outcome.verdict.is_answered());
    let is_partial = trace.difference().is_none()
        && trace.agreed.as_ref().is_some_and(|step| step.view.is_partial);
    if !trace.is_sure {
        page.line(styled(
            NOTE,
            tr!(
                "We are not sure which step each of your prints shows.",
                "각 출력이 어느 단계의 것인지 확실하지 않습니다."
            ),
        ));
        ask_for_a_print(page, program, |_| true)?;
    } else if is_partial {
        ask_for_a_print(page, program, |view| !view.is_partial)?;
    }
    Ok(())
}

/// At the end of the report of `test` or `stress`.
pub fn wrong_step(page: &mut Page, program: &Program, WrongStep { trace, other }: &WrongStep) {
    if let Some(outcome) = other {
        page.heading(tr!("A small input that fails too", "이 작은 입력에서도 틀립니다"));
        page.excerpt(&outcome.case.text().unwrap_or_default(), WINDOW);
        ending(page, program, outcome);
    }
    conclusion(page, program, trace, true);
}

fn ending(page: &mut Page, program: &Program, outcome: &Outcome) {
    let Outcome { case, stdout, crash, verdict, .. } = outcome;
    let (expected, output) = (case.expected.text(), stdout.text());
    if let Some(difference) = first_difference(&expected, &output).filter(|_| verdict.is_answered())
    {
        let ([yours, ours], line) =
            ([difference.actual, difference.expected].map(report::quoted), difference.line);
        return page.line(match expected.lines().count() {
            1 => {
                tr!("Your answer is {yours}, and should be {ours}.", "내 답: {yours}, 정답: {ours}")
            }
            _ => tr!(
                "Line {line} of your answer is {yours}, and should be {ours}.",
                "{line}번째 줄의 내 답: {yours}, 정답: {ours}"
            ),
        });
    }
    let meaning = report::meaning(outcome);
    page.line(tr!(
        "The program stopped early ({meaning}), so it is traced as far as it got.",
        "프로그램이 도중에 멈춰서({meaning}) 그 전까지만 비교합니다."
    ));
    let crash = crash.clone().map(|crash| Finding::Crash { cause: crash.cause, line: crash.line });
    findings::show(page, program, crash.as_slice());
}

fn conclusion(page: &mut Page, program: &Program, trace: &Trace, has_answered: bool) {
    if let Some(difference) = trace.difference() {
        return differs(page, program, trace, difference);
    }
    let Some(last) = &trace.agreed else { return };
    let (table, [name, ..]) = (table(trace, last), last.view.words());
    if let Ending::StopsBefore(next) = &trace.ending {
        page.line(right_until(trace, last));
        // A variable is seen at the top of its loop, so the last round may have ended unseen.
        if trace.variable.is_some() && !has_answered {
            return;
        }
        let words = tr!(
            "Your tables do not reach {step}.",
            "이 단계에는 이르지 못합니다: {step}",
            step = next.name
        );
        return page.line(styled(BAD, words));
    }
    if let Ending::IsWrongElsewhere = trace.ending {
        return page.line(tr!(
            "{table} shows no fault on this input, but it goes wrong on others. Try a larger one.",
            "{table}: 이 입력에서는 틀린 곳이 보이지 않지만, 다른 입력에서는 틀립니다. 더 큰 입력으로 해 보세요."
        ));
    }
    if holds_only_marks(last) {
        return page.line(tr!(
            "{table} holds only a {name} for each cell. As marks, it is right. If it should hold counts, it is wrong.",
            "{table}: 칸마다 {name}만 들어 있습니다. 표시로는 맞지만, 횟수를 담는 배열이라면 틀렸습니다."
        ));
    }
    page.line(tr!(
        "{table} agrees with ours to the end. What was compared: the {name}.",
        "{table}: 끝까지 정답과 같습니다. 비교한 값: {name}"
    ));
    let verdict = match trace.ending {
        _ if !trace.is_sure || last.view.is_partial => return,
        Ending::GoesOn if trace.variable.is_some() => {
            tr!("But it changes again after that.", "하지만 그 뒤에 값이 또 바뀝니다.")
        }
        Ending::GoesOn => tr!(
            "Then more tables follow. Check when your loop stops.",
            "그 뒤에도 배열이 더 나옵니다. 반복문의 종료 조건을 확인하세요."
        ),
        _ if !has_answered => tr!(
            "So the fault is in what the program does after that.",
            "그러므로 그 뒤의 처리에 문제가 있습니다."
        ),
        _ => tr!(
            "So the fault is in how you get the answer from it.",
            "그러므로 이 배열에서 답을 구하는 부분에 문제가 있습니다."
        ),
    };
    page.line(styled(BAD, verdict));
}

/// Right marks look just like counts that never grow, and only the user knows which was meant.
fn holds_only_marks(step: &Step) -> bool {
    step.view.is_partial && step.view.kind != Kind::Steps
}

/// What the user would call it.
fn table(trace: &Trace, step: &Step) -> String {
    let (number, label) = (step.number, cut(&step.label));
    match &trace.variable {
        // Java's locals have the line of their method after an `@`.
        Some(name) => {
            let name = name.split('.').map(|part| part.split('@').next().unwrap_or(part)).join(".");
            tr!("Your `{name}`", "`{name}` 변수", name = cut(&name))
        }
        None if label.is_empty() => {
            tr!("Your printed table {number}", "{number}번째로 출력한 배열")
        }
        None => {
            tr!("Your printed table {number} ({label})", "{number}번째로 출력한 배열({label})")
        }
    }
}

fn right_until(trace: &Trace, last: &Step) -> String {
    tr!(
        "{table} is right at {step}.",
        "{table}: 이 단계까지는 맞습니다({step}).",
        table = table(trace, last),
        step = last.name
    )
}

fn differs(page: &mut Page, program: &Program, trace: &Trace, difference: &Difference) {
    let Difference { step, theirs, ours, cells, .. } = difference;
    let (table, view, cell) = (table(trace, step), step.view, cells[0]);
    page.line(side_by_side(difference).trim_end());
    trace.agreed.iter().for_each(|last| page.line(right_until(trace, last)));
    let ([name, _, item], row, col) = (view.words(), cell.row + 1, cell.col + 1);
    let or = tr!(" or ", " 또는 ");
    let step = match &ours[..] {
        [_] => step.name.clone(),
        _ => ours.iter().map(|(name, _)| name).join(&or),
    };
    let right = ours.iter().map(|(_, cells)| (view.say)(value(cells[cell]))).unique().join(&or);
    let yours = (view.say)(theirs[cell]);
    let detail = match view.shape {
        Shape::Board => tr!(
            "the {name} at row {row}, column {col} is {yours}, and should be {right}",
            "{row}행 {col}열의 {name} (내 값: {yours}, 맞는 값: {right})"
        ),
        _ => tr!(
            "the {name} at {item} {col} is {yours}, and should be {right}",
            "{col}{item}의 {name} (내 값: {yours}, 맞는 값: {right})"
        ),
    };
    page.line(match trace.is_sure {
        true => styled(
            BAD,
            tr!(
                "{table} differs from ours at {step}: {detail}.",
                "{table}: 이 단계에서 처음 틀립니다({step}). 틀린 곳: {detail}"
            ),
        ),
        false => tr!(
            "{table} may be meant for {step}. If so, {detail}.",
            "{table}: 이 단계의 것일 수 있습니다({step}). 그렇다면 틀린 곳: {detail}"
        ),
    });
    if difference.is_out_of_turn && trace.is_sure {
        page.line(tr!(
            "That print is from another step: yours takes one more than ours here, or one fewer.",
            "이 출력은 다른 단계의 것입니다. 여기서 단계를 하나 더 하거나 빠뜨리고 있습니다."
        ));
    }
    if let Some(view) = difference.unseen {
        page.line(tr!(
            "We could not compare the {name}, so the fault may come sooner.",
            "비교하지 못한 값이 있어서({name}) 잘못은 더 앞에 있을 수도 있습니다.",
            name = view.words()[0]
        ));
    }
    match difference.writers.as_deref() {
        None => {}
        Some([]) => page.line(tr!(
            "Nothing changed it on the way there.",
            "그 사이에 이 값을 바꾼 줄은 없습니다."
        )),
        Some(lines) => {
            page.line(tr!("On the way there, it was changed at:", "그 사이에 이 값을 바꾼 줄:"));
            page.list(lines.iter().map(|&line| findings::quotation(program, line)).collect());
        }
    }
}

fn value(wanted: Wanted) -> i64 {
    if let Wanted::Is(value) | Wanted::IfStored(value) = wanted { value } else { UNREACHED }
}

fn side_by_side(Difference { theirs, ours, cells, .. }: &Difference) -> String {
    let corner =
        |first: usize, all: usize| first.saturating_sub(WINDOW / 2).min(all.saturating_sub(WINDOW));
    let (top, left) = (corner(cells[0].row, theirs.rows()), corner(cells[0].col, theirs.cols()));
    let add = |frame: Frame, title: Text, value: &dyn Fn(Point) -> i64| {
        frame.table(title.get(), (theirs.rows().min(WINDOW), theirs.cols().min(WINDOW)), |place| {
            let cell = Point { row: top + place.row, col: left + place.col };
            let text = if value(cell) == UNREACHED { ".".into() } else { value(cell).to_string() };
            if cells.contains(&cell) {
                Colour::Red.cell(text).marked('*')
            } else {
                Colour::Plain.cell(text)
            }
        })
    };
    let mut frame = add(Frame::new(""), Text::new("yours", "내 배열"), &|cell| theirs[cell]);
    let mut title = Text::new("ours", "정답");
    for (_, wanted) in ours {
        frame = add(frame, title, &|cell| value(wanted[cell]));
        title = Text::new("or", "또는");
    }
    let (row, col) = (top + 1, left + 1);
    let from = (top + left > 0)
        .then(|| tr!("  (from row {row}, column {col})", "  ({row}행 {col}열부터)"));
    draw::panels(&frame.panels) + &from.unwrap_or_default()
}
