//! Failures that are not of the logic: other lines, another encoding, an output that varies.

use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::{Finding, Weight};
use crate::diagnosis::prints;
use crate::files::read::as_utf_8;
use crate::language::build::Hint;
use crate::language::outcome::Outcome;
use crate::output::compiler;
use crate::process::pool;
use crate::suite::answer::AnswerLines;
use crate::suite::verdict::Verdict;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use kit::tr;

const REPEATS: usize = 4;

pub fn other_lines(
    Evidence { problem, seen, answers, .. }: &Evidence,
    _: &Outcome,
) -> Result<Vec<Finding>> {
    let mut answered = seen.iter().filter(|outcome| outcome.verdict.is_answered());
    let (weight, words, brief) = match answers {
        None => return Ok(vec![]),
        _ if seen.iter().any(|outcome| prints::is_at_fault(problem, outcome, *answers)) => (
            Weight::Note,
            tr!(
                "Other lines are printed beside the answers. Remove the debug prints before you submit.",
                "답 말고 다른 줄도 출력됩니다. 제출하기 전에 디버그 출력을 지우세요."
            ),
            tr!("debug prints", "디버그 출력이 있음"),
        ),
        _ if answered.all(|outcome| prints::are_unlike_answers(problem, outcome)) => (
            Weight::Final,
            tr!(
                "Your answers are right, but other lines are printed too. Remove the debug prints.",
                "답은 맞지만 다른 줄도 함께 출력됩니다. 디버그 출력을 지우세요."
            ),
            tr!("right answers, but debug prints", "답은 맞지만 디버그 출력이 있음"),
        ),
        _ => (
            Weight::Final,
            tr!(
                "More is printed than the answer. Print only the answer.",
                "답보다 많이 출력됩니다. 답만 출력하세요."
            ),
            tr!("prints more than the answer", "답보다 많이 출력함"),
        ),
    };
    Ok(vec![Finding::new(weight, words).briefly(brief)])
}

/// A string of the source is in another encoding than a case that holds such letters.
pub fn encoding(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    let (text, case) = (evidence.program.text(), &failure.case);
    let has_odd_strings =
        |id| Syntax::of(text, id).strings().into_iter().any(|span| !text[span].is_ascii());
    let is_garbled = as_utf_8(text).is_none()
        && failure.verdict == Verdict::WrongAnswer
        && evidence.program.source.language.is_some_and(|language| has_odd_strings(language.id))
        && !(case.expected.text().is_ascii() && case.text()?.is_ascii());
    let finding = Finding::new(Weight::Final, compiler::advice(&Hint::NotUtf8));
    Ok(Vec::from_iter(
        is_garbled.then(|| finding.briefly(tr!("save it as UTF-8", "UTF-8로 저장해야 함"))),
    ))
}

pub fn varies(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    let is_telling =
        |it: &Outcome| it.verdict.is_answered() || matches!(it.verdict, Verdict::RuntimeError(_));
    if !is_telling(failure) {
        return Ok(vec![]);
    }
    let answers = evidence.answers.or(Some(AnswerLines::LAST));
    let result =
        |outcome: &Outcome| (outcome.verdict, prints::answer(evidence.problem, outcome, answers));
    let first = result(failure);
    let differs = |again: &Outcome| is_telling(again) && result(again) != first;
    let repeats =
        pool::map_until(&[(); REPEATS], 1, differs, |()| evidence.program.judge(&failure.case))?;
    let words = tr!(
        "The output changes from run to run on the same input. \
         Look for a variable that is never set, randomness, or hash order.",
        "입력이 같은데도 실행할 때마다 출력이 달라집니다. \
         초기화하지 않은 변수, 난수, 해시 순서를 확인하세요."
    );
    let finding = Finding::new(Weight::Final, words)
        .briefly(tr!("the output varies", "실행할 때마다 출력이 다름"));
    Ok(Vec::from_iter(repeats.iter().any(differs).then_some(finding)))
}
