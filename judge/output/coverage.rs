//! What a pass did not cover.

use crate::bounds::Coverage;
use crate::diagnosis::evidence::Evidence;
use crate::suite::input::Origin;
use crate::suite::selection::Selection;
use crate::suite::site::ICPC;
use anyhow::Result;
use itertools::Itertools;
use kit::cost::grouped;
use kit::tr;

/// For a report, and for the row of a table.
type Gap = (String, String);

pub fn sentences(evidence: &Evidence, selection: &Selection) -> Result<Vec<String>> {
    Ok(gaps(evidence, selection)?.into_iter().map(|gap| gap.0).collect())
}

pub fn briefly(evidence: &Evidence, selection: &Selection) -> Result<Option<String>> {
    Ok(gaps(evidence, selection)?.into_iter().map(|gap| gap.1).next())
}

fn gaps(Evidence { problem, seen, .. }: &Evidence, selection: &Selection) -> Result<Vec<Gap>> {
    let cases = seen.iter().filter(|it| !it.is_dropped).map(|it| &it.case).collect_vec();
    // The user knows what a folder of their own holds.
    let is_the_users = problem.words.is_empty() && problem.bounds.is_none();
    if problem.lesson.is_some() || is_the_users || cases.iter().all(|it| it.bytes == 0) {
        return Ok(vec![]);
    }
    let is_a_sample = |(origin, _): &(Origin, _)| matches!(origin, Origin::Files(it) if it.name.starts_with("sample"));
    if selection.origins.iter().all(is_a_sample) {
        return Ok(vec![(
            tr!(
                "Only the samples were run, so this pass says little.",
                "예제만 채점했으므로 통과해도 맞는다고 할 수 없습니다."
            ),
            tr!("samples only", "예제만 채점"),
        )]);
    }
    let unchecked = (problem.reference.is_none() && cases.iter().any(|it| !it.is_judged())).then(|| {
        let sentence = match cases.iter().any(|it| it.is_judged()) {
            true => tr!(
                "The problem has no solution here, so only stored answers were checked. Give one with --reference FILE.",
                "정답 코드가 없어서 정답 파일이 있는 입력의 답만 확인했습니다. 정답 코드 지정하기: --reference 파일"
            ),
            false => tr!(
                "The problem has no solution here, so the answers were not checked. Give one with --reference FILE.",
                "정답 코드가 없어서 답이 맞는지는 확인하지 못했습니다. 정답 코드 지정하기: --reference 파일"
            ),
        };
        (sentence, tr!("most answers unchecked", "답은 대부분 확인 못 함"))
    });
    let coverage =
        problem.bounds.as_ref().map_or(Ok(Coverage::Unknown), |it| it.coverage(&cases))?;
    let sentence = match coverage {
        Coverage::Short(limit, most) => {
            let [most, high] = [most, limit.high].map(|it| grouped(it.max(0).cast_unsigned()));
            let name = limit.words();
            Some(tr!(
                "No case had {name} above {most}, of {high}, so this says nothing about time.",
                "{name}: 최대 {high}까지 가능한데 {most} 이하만 채점했으므로, 시간 초과 여부는 알 수 없습니다."
            ))
        }
        // A package's secret cases are the real judge's, and a `singlegen` prints a large input.
        Coverage::Unknown
            if !std::ptr::eq(problem.site, &ICPC)
                && !cases.iter().any(|it| it.name.starts_with("large-")) =>
        {
            Some(tr!(
                "No input could be made at the problem's bounds, so this says nothing about time.",
                "문제의 최대 크기 입력을 만들지 못했으므로, 시간 초과 여부는 알 수 없습니다."
            ))
        }
        _ => None,
    };
    Ok(unchecked
        .into_iter()
        .chain(sentence.map(|it| (it, tr!("time not tested", "시간은 확인 못 함"))))
        .collect())
}
