//! The words of a trace. They say what was compared, and draw no conclusion from it.

use super::found::{Conclusion, Difference, Step, Trace};
use super::picture::{side_by_side, spelled};
use crate::diagnosis::finding::quotation;
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::table::PYTHON;
use crate::output::failure;
use crate::output::page::Page;
use crate::output::terminal::{BAD, BOLD, GOOD, NOTE, argument, cut, styled};
use crate::suite::verdict::first_difference;
use anyhow::Result;
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use kit::view::{Kind, Shape, UNREACHED, View, Wanted};
use shared::input::Scanner;
use std::path::Path;

const INPUT_LINES: usize = 10;

pub struct Words<'a> {
    pub page: Page,
    program: &'a Program,
    lesson: &'a Lesson,
}

impl<'a> Words<'a> {
    pub fn new(program: &'a Program, lesson: &'a Lesson) -> Self {
        Words { page: Page::default(), program, lesson }
    }

    pub fn saved(&mut self, path: &Path) {
        self.page.line(tr!(
            "This input is saved as {path}",
            "아래 입력을 저장했습니다: {path}",
            path = argument(path)
        ));
    }

    pub fn nothing_fails(&mut self, runs: u64) {
        self.page.line(tr!(
            "Your answers are right on {runs} small inputs, so this is the example.",
            "작은 입력 {runs}개에서 답이 모두 맞아서 예제로 비교합니다."
        ));
    }

    pub fn cut_short(&mut self, outcome: &Outcome) {
        self.page.line(tr!(
            "The program was stopped ({meaning}). On so large an input, the prints can cause that.\n\
             No wrong table was found as far as it got. Try a smaller input.",
            "프로그램이 중단되었습니다({meaning}). 입력이 커서 디버그 출력 때문일 수 있습니다.\n\
             중단되기 전까지는 틀린 배열이 없었습니다. 더 작은 입력으로 해 보세요.",
            meaning = failure::meaning(outcome)
        ));
    }

    /// `has_others` if its tables were found on the samples, and the input is the user's choice.
    pub fn no_table(
        &mut self,
        outcome: &Outcome,
        crash: Option<Page>,
        has_others: bool,
    ) -> Result<()> {
        if !outcome.verdict.is_answered() || (has_others && outcome.has_failed()) {
            self.ending(outcome, crash);
        }
        if !has_others {
            self.page.line(tr!(
                "{NOTE}No table was found{NOTE:#} that could be compared.",
                "비교할 {NOTE}배열을 찾지 못했습니다.{NOTE:#}"
            ));
            return self.ask_for_a_print(|_| true);
        }
        self.page.line(tr!(
            "{NOTE}No table could be compared on this input.{NOTE:#} Without INPUT, `trace` looks for a better one.",
            "{NOTE}이 입력에서는 배열을 비교하지 못했습니다.{NOTE:#} INPUT 없이 `trace`를 실행하면 알맞은 입력을 찾아봅니다."
        ));
        Ok(())
    }

    /// The one statement that would settle it, for the first view that `is_wanted`. A program that
    /// has it already is not asked again.
    fn ask_for_a_print(&mut self, is_wanted: fn(&View) -> bool) -> Result<()> {
        let (mut views, Some(record)) = (Vec::new(), self.lesson.recorder) else { return Ok(()) };
        record(&mut Scanner::new(&mut self.lesson.stored[0].input.as_bytes()), &mut |state| {
            views.push(state.view)
        })?;
        let view = views.into_iter().find(|view| view.kind != Kind::Given && is_wanted(view));
        let Some(View { subject, kind, shape, .. }) = view else { return Ok(()) };
        if self.program.source.says("\"trace") {
            self.page.line(tr!(
                "Check that your `trace` print shows {subject}.",
                "`trace` 출력에 이것이 들어 있는지 확인하세요: {subject}"
            ));
            return Ok(());
        }
        let language = self.program.source.language.unwrap_or(&PYTHON);
        let print = if *shape == Shape::Board { language.print_table } else { language.print_list };
        let names = ["TABLE", "ROWS", "COLS", "LIST", "LENGTH"]
            .iter()
            .filter(|&name| print.contains(name))
            .join(", ");
        self.page.line(match kind {
            Kind::Steps => tr!(
                "Print {subject} at the end of each pass of the main loop. Put your own names in place of {names}:",
                "주 반복문이 한 번 끝날 때마다 {subject} 내용을 출력해 보세요. {names} 자리에는 내 변수 이름을 넣습니다."
            ),
            _ => tr!(
                "Print {subject} at the end of the search. Put your own names in place of {names}:",
                "탐색이 끝났을 때 {subject} 내용을 출력해 보세요. {names} 자리에는 내 변수 이름을 넣습니다."
            ),
        });
        self.page.line(format!("  {}", styled(BOLD, print)));
        Ok(())
    }

    /// `is_cleared` if no small input fails.
    pub fn of_a_right_answer(&mut self, trace: &Trace, is_cleared: bool) {
        let right = styled(
            GOOD,
            tr!("Your answer is right on this input.", "이 입력에서는 답이 맞습니다."),
        );
        let agrees = trace.is_sure
            && matches!(trace.conclusion, Conclusion::Agrees)
            && trace.agreed.as_ref().is_some_and(|step| step.is_last && !holds_only_marks(step));
        match trace.difference() {
            None if agrees => self.page.line(tr!(
                "{right} Your tables agree with the textbook solution.",
                "{right} 배열도 정답과 같습니다."
            )),
            None => self.page.line(right),
            Some(difference) if trace.is_sure && trace.agreed.is_some() && !is_cleared => {
                self.page.line(tr!(
                    "{right} But your table differs from the textbook solution.",
                    "{right} 하지만 배열은 도중에 정답과 달라집니다."
                ));
                self.differs(trace, difference);
                self.page.line(tr!(
                    "Without INPUT, `trace` looks for an input on which the answer is wrong too.",
                    "INPUT 없이 `trace`를 실행하면 답까지 틀리는 입력을 찾아봅니다."
                ));
            }
            Some(_) => self.page.line(tr!(
                "{right} Your tables are not those of the textbook solution, which need not be a fault.",
                "{right} 배열은 정답 풀이와 다르지만, 잘못이 아닐 수도 있습니다."
            )),
        }
    }

    pub fn of_a_failure(
        &mut self,
        outcome: &Outcome,
        crash: Option<Page>,
        trace: &Trace,
    ) -> Result<()> {
        failure::input(&mut self.page, &outcome.case.text()?);
        self.ending(outcome, crash);
        self.page.line("");
        match (&trace.conclusion, &trace.agreed) {
            // A variable is seen at the top of its loop, so the last round may have ended unseen.
            (Conclusion::StopsBefore(_), Some(last))
                if trace.variable.is_some() && !outcome.verdict.is_answered() =>
            {
                self.right_until(trace, last)
            }
            _ => self.conclusion(trace),
        }
        if !trace.is_sure {
            let words = tr!(
                "The step that each of your prints shows is not certain.",
                "각 출력이 어느 단계의 것인지 확실하지 않습니다."
            );
            self.page.line(styled(NOTE, words));
            self.ask_for_a_print(|_| true)?;
        } else if trace.difference().is_none()
            && trace.agreed.as_ref().is_some_and(|step| step.view.is_partial)
        {
            self.ask_for_a_print(|view| !view.is_partial)?;
        }
        Ok(())
    }

    /// One that is not the failure that the report has shown.
    pub fn other_input(&mut self, outcome: &Outcome) -> Result<()> {
        self.page.heading(tr!("A small input that fails too", "이 작은 입력에서도 틀립니다"));
        self.page.excerpt(&outcome.case.text()?, INPUT_LINES);
        self.ending(outcome, None);
        Ok(())
    }

    fn ending(&mut self, outcome: &Outcome, crash: Option<Page>) {
        let (expected, output) = (outcome.case.expected.text(), outcome.stdout.text());
        if let Some(difference) =
            first_difference(&expected, &output).filter(|_| outcome.verdict.is_answered())
        {
            let ([yours, ours], line) =
                ([difference.actual, difference.expected].map(failure::quoted), difference.line);
            return self.page.line(match expected.lines().count() {
                1 => tr!(
                    "Your answer is {yours}, and should be {ours}.",
                    "내 답: {yours}, 정답: {ours}"
                ),
                _ => tr!(
                    "Line {line} of your answer is {yours}, and should be {ours}.",
                    "{line}번째 줄의 내 답: {yours}, 정답: {ours}"
                ),
            });
        }
        self.page.line(tr!(
            "The program stopped early ({meaning}), so it is traced as far as it got.",
            "프로그램이 도중에 멈춰서({meaning}) 그 전까지만 비교합니다.",
            meaning = failure::meaning(outcome)
        ));
        crash.iter().for_each(|crash| self.page.append(crash));
    }

    pub fn conclusion(&mut self, trace: &Trace) {
        if let Some(difference) = trace.difference() {
            return self.differs(trace, difference);
        }
        let Some(last) = &trace.agreed else { return };
        let (table, View { name, left_out, .. }) = (table(trace, last), last.view);
        match &trace.conclusion {
            Conclusion::StopsBefore(Step { name: step, .. }) => {
                self.right_until(trace, last);
                self.page.line(styled(BAD, tr!("Your tables do not reach {step}.", "{step}의 배열은 나오지 않습니다.")));
            }
            Conclusion::IsWrongElsewhere => self.page.line(tr!(
                "{table} shows no fault on this input, but it goes wrong on others. Try a larger one.",
                "{table}은 이 입력에서는 틀린 곳이 없지만, 다른 입력에서는 틀립니다. 더 큰 입력으로 해 보세요."
            )),
            _ if holds_only_marks(last) => self.page.line(tr!(
                "{table} holds only a {name} for each cell. As marks, it is right. If it should hold counts, it is wrong.",
                "{table}에는 칸마다 {name}만 들어 있습니다. 표시로는 맞지만, 횟수를 담는 배열이라면 틀렸습니다."
            )),
            _ if !last.is_last => self.right_until(trace, last),
            _ => self.page.line(tr!(
                "{table} agrees with the textbook solution to the end. Compared: each {name}.\nNot compared: {left_out}.",
                "{table}은 끝까지 정답과 같습니다. 비교한 것: 칸마다의 {name}\n비교하지 않은 것: {left_out}"
            )),
        }
    }

    fn right_until(&mut self, trace: &Trace, last: &Step) {
        let (table, step) = (table(trace, last), &last.name);
        self.page.line(tr!("{table} is right at {step}.", "{table}은 {step}까지는 맞습니다."));
    }

    fn differs(&mut self, trace: &Trace, difference: &Difference) {
        let Difference { step, shown, theirs, ours, cells, .. } = difference;
        let (table, view, cell) = (table(trace, step), step.view, cells[0]);
        let is_python =
            self.program.source.language.is_some_and(|it| it.print_list == PYTHON.print_list);
        self.page.picture(&side_by_side(difference, is_python));
        match &difference.phases {
            Some([last, next]) => self.page.line(tr!(
                "{table} is right after {last}, and never holds the right values after {next}.",
                "{table}은 {last}까지는 맞고, {next}의 값은 한 번도 되지 않습니다."
            )),
            None => trace.agreed.iter().for_each(|last| self.right_until(trace, last)),
        }
        let (name, row, col, or) = (view.name, cell.row + 1, cell.col + 1, tr!(" or ", " 또는 "));
        let step = if ours.len() == 1 {
            step.name.clone()
        } else {
            ours.iter().map(|(name, _)| name).join(&or)
        };
        let value = |wanted| {
            if let Wanted::Is(value) | Wanted::IfStored(value) = wanted { value } else { UNREACHED }
        };
        let right = ours.iter().map(|(_, cells)| (view.say)(value(cells[cell]))).unique().join(&or);
        let yours = match view.shape {
            Shape::Board | Shape::Line(_) if shown[cell].value() != Some(theirs[cell]) => {
                spelled(shown[cell], is_python)
            }
            _ => (view.say)(theirs[cell]),
        };
        let detail = match view.shape {
            Shape::Board => tr!(
                "the {name} at row {row}, column {col} is {yours}, and should be {right}",
                "{row}행 {col}열의 {name}: 내 값 {yours}, 맞는 값 {right}"
            ),
            Shape::List(item) | Shape::Line(item) => tr!(
                "the {name} at {item} {col} is {yours}, and should be {right}",
                "{col}{item}의 {name}: 내 값 {yours}, 맞는 값 {right}"
            ),
        };
        self.page.line(match trace.is_sure {
            true => styled(
                BAD,
                tr!(
                    "{table} differs from the textbook solution at {step}: {detail}.",
                    "{table}은 {step}에 정답과 달라집니다. {detail}"
                ),
            ),
            false => tr!(
                "{table} may be meant for {step}. If so, {detail}.",
                "{table}은 {step}의 배열로 보입니다. 그렇다면 {detail}"
            ),
        });
        if difference.is_out_of_turn && trace.is_sure {
            self.page.line(tr!(
                "On other inputs, another of your prints comes at this point.",
                "다른 입력에서는 이 자리에 다른 출력문이 실행됩니다."
            ));
        }
        if let Some(View { name, .. }) = difference.unseen {
            self.page.line(tr!(
                "The {name} could not be compared, so the fault may come sooner.",
                "{name} 배열은 비교하지 못했습니다. 더 일찍 틀렸을 수도 있습니다."
            ));
        }
        if !difference.writers.is_empty() {
            self.page
                .line(tr!("On the way there, it was changed at:", "그 사이에 이 값을 바꾼 줄:"));
            self.page.list(
                difference.writers.iter().map(|&line| quotation(self.program, line)).collect(),
            );
        }
    }
}

/// Right marks look just like counts that never grow, and only the user knows which was meant.
fn holds_only_marks(step: &Step) -> bool {
    step.view.is_partial && step.view.kind != Kind::Steps
}

/// What the user would call it. In Korean it ends in 배열, so that one particle serves.
fn table(trace: &Trace, step: &Step) -> String {
    let (number, label) = (step.number, cut(&step.label));
    match &trace.variable {
        // Java's locals have the line of their method after an `@`.
        Some(name) => {
            let name = name.split('.').map(|part| part.split('@').next().unwrap_or(part)).join(".");
            tr!("Your `{name}`", "`{name}` 배열", name = cut(&name))
        }
        None if label.is_empty() => {
            tr!("Your printed table {number}", "{number}번째로 출력한 배열")
        }
        None => tr!("Your printed table {number} ({label})", "{number}번째로 출력한 배열({label})"),
    }
}
