//! Each finding, in a sentence or two.

use super::page::Page;
use super::terminal::{self, BAD, NOTE, argument, cut, plural, printable_name, styled};
use super::{compiler, slow, trace};
use crate::diagnosis::finding::{Evidence, Fault, Finding, Likely, Prints, PyPy};
use crate::language::program::Program;
use crate::language::table::USE_A_LOOP;
use crate::language::{Hint, Obstacle};
use crate::process::run::MEGABYTE;
use shared::tr;

pub fn show(page: &mut Page, program: &Program, findings: &[Finding]) {
    for finding in findings {
        let is_a_note = matches!(
            finding,
            Finding::Warning { .. }
                | Finding::Obstacle(_)
                | Finding::NeedsStack { .. }
                | Finding::NearTheLimit { .. }
                | Finding::MayPass { .. }
                | Finding::PyPy(_)
        );
        if let Some(sentence) = sentence(program, finding) {
            page.line(styled(if is_a_note { NOTE } else { BAD }, sentence));
        }
        match finding {
            Finding::Slow(slow) => slow::show(page, program, slow),
            Finding::WrongStep(step) => trace::wrong_step(page, program, step),
            Finding::LocalFile { line, .. }
            | Finding::Fault { line, .. }
            | Finding::Crash { line: Some(line), .. } => page.line(quotation(program, *line)),
            Finding::Likely(Likely { evidence: Some(evidence), .. }) => page.line(proof(evidence)),
            _ => {}
        }
    }
}

pub fn quotation(program: &Program, line: usize) -> String {
    format!("  {line} | {}", cut(&program.line(line).unwrap_or_default()))
}

fn sentence(program: &Program, finding: &Finding) -> Option<String> {
    let (site, limit) = (program.site().name, program.time_limit.as_secs_f64());
    Some(match finding {
        Finding::Slow(_) | Finding::WrongStep(_) => return None,
        &Finding::LocalFile { line, ref path, writes, is_removable } => {
            format!(
                "{} {}",
                local_file(line, &cut(path), writes),
                in_place_of_a_file(program, writes, is_removable)
            )
        }
        Finding::SecondFile(name) => compiler::advice(&Hint::SecondFile(name.clone())),
        Finding::NotUtf8 => compiler::advice(&Hint::NotUtf8),
        Finding::Prints(prints) => of_prints(*prints),
        Finding::Varies => tr!(
            "The output changes from run to run on the same input. \
             Look for a variable that is never set, randomness, or hash order.",
            "입력이 같은데도 실행할 때마다 출력이 달라집니다. \
             초기화하지 않은 변수, 난수, 해시 순서를 확인하세요."
        ),
        Finding::Warning { line, words } => {
            tr!(
                "Compiler warning on line {line}: {words}",
                "{line}번째 줄의 컴파일러 경고: {words}",
                words = cut(words)
            )
        }
        Finding::Crash { cause, line: Some(line) } => {
            tr!(
                "Crash on line {line}: {cause}",
                "{line}번째 줄에서 런타임 에러가 났습니다: {cause}",
                cause = cut(cause)
            )
        }
        Finding::Crash { cause, line: None } => {
            tr!("Crash: {cause}", "런타임 에러: {cause}", cause = cut(cause))
        }
        Finding::Fault { fault, line, case: None } => of_fault(*fault, *line),
        Finding::Fault { fault, line, case: Some(case) } => tr!(
            "Warning: {case} passed here, but may fail on {site}. {fault}",
            "주의: {case} 케이스는 여기서는 통과했지만 {site}에서는 틀릴 수 있습니다. {fault}",
            fault = of_fault(*fault, *line),
            case = printable_name(case)
        ),
        Finding::Recursion { is_light: true } => tr!(
            "The recursion overflows the stack even on this small input, so it may never end. \
             Check when it stops, and that it marks what it has visited.",
            "이렇게 작은 입력에서도 스택이 넘치므로 재귀가 끝나지 않는 것 같습니다. \
             종료 조건과 방문 표시를 확인하세요."
        ),
        Finding::Recursion { .. } if program.exercise.is_own() => tr!(
            "The recursion overflows the stack. Check that it ends. If it is only deep: {cure}",
            "재귀 때문에 스택이 넘칩니다. 종료 조건을 확인하세요. 끝은 나는데 깊을 뿐이라면: {cure}",
            cure = program.source.language.map_or(USE_A_LOOP, |language| language.deep_recursion)
        ),
        Finding::Recursion { is_light: false } => {
            // A site with a small stack also refuses the ways to enlarge it.
            let language = program.source.language.filter(|_| program.site().small_stack.is_none());
            let cure = language.map_or(USE_A_LOOP, |language| language.deep_recursion);
            tr!(
                "The recursion is too deep for the stack. {cure}",
                "재귀가 너무 깊어서 스택이 넘칩니다. {cure}"
            )
        }
        Finding::Obstacle(obstacle) => {
            tr!(
                "Before you submit: {remedy}",
                "제출하기 전에: {remedy}",
                remedy = remedy(program, obstacle)
            )
        }
        Finding::NeedsStack { case, bytes } => tr!(
            "Before you submit: {site} may give only {megabytes} MB of stack, and {case} needs more. \
             Make large arrays global, and avoid deep recursion.",
            "제출하기 전에: {site}의 스택은 {megabytes} MB뿐일 수 있는데, {case} 케이스에는 더 필요합니다. \
             큰 배열은 전역으로 두고, 깊은 재귀는 피하세요.",
            megabytes = bytes / MEGABYTE,
            case = printable_name(case)
        ),
        Finding::NearTheLimit { case, time } => tr!(
            "It may be too slow on {site}: {case} took {time:.2} s here, and the limit is {limit} s.",
            "{site}에서는 시간 초과가 날 수 있습니다. {case} 케이스에 {time:.2}초가 걸렸고, 제한은 {limit}초입니다.",
            case = printable_name(case),
            time = time.as_secs_f64()
        ),
        Finding::MayPass { case, time } => tr!(
            "Your answers are right, but {case} took {time:.2} s, and the limit is {limit} s. \
             It may still pass on {site}, whose machine and cases differ.",
            "답은 모두 맞지만 {case} 케이스에 {time:.2}초가 걸렸고, 제한은 {limit}초입니다. \
             {site}에서는 컴퓨터와 데이터가 달라서 통과할 수도 있습니다.",
            case = printable_name(case),
            time = time.as_secs_f64()
        ),
        Finding::PyPy(PyPy::Used) => tr!(
            "It is too slow for Python 3, so it was run under PyPy: submit it as PyPy3.",
            "Python 3로는 너무 느려서 PyPy로 실행한 결과입니다. 제출할 때도 PyPy3를 고르세요."
        ),
        Finding::PyPy(PyPy::NotInstalled) => tr!(
            "PyPy3 is the usual cure for slow Python. Install PyPy, and it will be tried here.",
            "Python이 느릴 때는 보통 PyPy3로 제출합니다. PyPy를 설치하면 여기서도 PyPy로 실행해 봅니다."
        ),
        Finding::PyPy(PyPy::NoBetter) => {
            tr!(
                "PyPy was tried too, and did no better.",
                "PyPy로도 실행해 보았지만 나아지지 않았습니다."
            )
        }
        Finding::Likely(Likely { mistake, .. }) => {
            tr!("Likely mistake: {advice}", "실수로 보이는 점: {advice}", advice = mistake.text())
        }
    })
}

fn local_file(line: usize, path: &str, writes: bool) -> String {
    match writes {
        false => tr!(
            "Line {line} reads the file {path}. A judge gives only standard input.",
            "{line}번째 줄에서 {path} 파일을 읽습니다. 채점 서버는 표준 입력만 줍니다."
        ),
        true => tr!(
            "Line {line} writes to the file {path}. A judge reads only standard output.",
            "{line}번째 줄에서 {path} 파일에 씁니다. 채점 서버는 표준 출력만 읽습니다."
        ),
    }
}

fn in_place_of_a_file(program: &Program, writes: bool, is_removable: bool) -> String {
    let stream =
        program.source.language.map_or("", |language| language.streams[usize::from(writes)]);
    match is_removable {
        true => tr!("Remove that line.", "그 줄을 지우세요."),
        false => tr!("In place of the file, use: {stream}", "파일 대신 이것을 쓰세요: {stream}"),
    }
}

fn of_prints(prints: Prints) -> String {
    match prints {
        Prints::BesideWrongAnswers => tr!(
            "Other lines are printed beside the answers. Remove the debug prints before you submit.",
            "답 말고 다른 줄도 출력됩니다. 제출하기 전에 디버그 출력을 지우세요."
        ),
        Prints::BesideRightAnswers => tr!(
            "Your answers are right, but other lines are printed too. Remove the debug prints.",
            "답은 맞지만 다른 줄도 함께 출력됩니다. 디버그 출력을 지우세요."
        ),
        Prints::LikeAnswers => tr!(
            "More is printed than the answer. Print only the answer.",
            "답보다 많이 출력됩니다. 답만 출력하세요."
        ),
    }
}

fn of_fault(fault: Fault, line: usize) -> String {
    match fault {
        Fault::Outside => tr!(
            "On this input, line {line} goes outside an array.",
            "이 입력에서는 {line}번째 줄이 배열 범위를 벗어납니다."
        ),
        Fault::Freed => tr!(
            "On this input, line {line} uses memory that is already freed.",
            "이 입력에서는 {line}번째 줄이 이미 해제된 메모리를 씁니다."
        ),
        Fault::BadAddress => tr!(
            "On this input, line {line} uses a bad address, such as a null pointer or an index far outside an array.",
            "이 입력에서는 {line}번째 줄이 잘못된 주소(널 포인터나 범위를 크게 벗어난 인덱스)를 씁니다."
        ),
        Fault::NoReturn => tr!(
            "On this input, line {line} has a function that ends without `return`.",
            "이 입력에서는 {line}번째 줄의 함수가 `return` 없이 끝납니다."
        ),
        Fault::DivisionByZero => tr!(
            "On this input, line {line} divides by zero.",
            "이 입력에서는 {line}번째 줄이 0으로 나눕니다."
        ),
        Fault::StackOverflow => tr!(
            "On this input, line {line} overflows the stack.",
            "이 입력에서는 {line}번째 줄에서 스택이 넘칩니다."
        ),
        Fault::Abort => tr!(
            "On this input, line {line} stops the program with an error.",
            "이 입력에서는 {line}번째 줄에서 오류로 종료됩니다."
        ),
    }
}

pub fn remedy(program: &Program, obstacle: &Obstacle) -> String {
    let facts = program.site();
    let site = facts.name;
    match obstacle {
        Obstacle::JavaPackage => tr!("remove the `package` line.", "`package` 줄을 지우세요."),
        Obstacle::JavaClass(class) => tr!(
            "the judge needs the class `{needed}`, not `{class}`.",
            "클래스 이름을 `{class}` 대신 `{needed}`으로 해야 합니다.",
            needed = facts.java_classes.join(&tr!("` or `", "` 또는 `")),
            class = cut(class)
        ),
        Obstacle::NewerJava => tr!(
            "it does not compile as Java {release}, the usual Java of {site}. Use older features.",
            "{site}의 기본 Java(버전 {release})에서는 컴파일되지 않습니다. 예전 문법으로 바꾸세요.",
            release = facts.java_release
        ),
        Obstacle::NewerCpp(needed) if facts.cpp_standards.contains(needed) => tr!(
            "it does not compile as C++{usual}. Choose C++{needed}.",
            "C++{usual}에서는 컴파일되지 않습니다. 제출 언어: C++{needed}",
            usual = facts.cpp_standards[0]
        ),
        Obstacle::NewerCpp(needed) => tr!(
            "it needs C++{needed}, and {site} has only C++{usual}.",
            "C++{needed} 문법을 쓰는데, {site}에는 C++{usual}만 있습니다.",
            usual = facts.cpp_standards[0]
        ),
        Obstacle::NotCpp => tr!(
            "{site} has no C, and this does not compile as C++.",
            "{site}에는 C가 없는데, 이 코드는 C++로는 컴파일되지 않습니다."
        ),
        Obstacle::Edition(edition) => {
            tr!(
                "choose Rust {edition}: it needs that edition.",
                "이 코드에 맞는 에디션으로 제출하세요: Rust {edition}"
            )
        }
        Obstacle::StaleCopy => tr!(
            "add a fresh copy of `shared` with {command}",
            "`shared`의 최신 사본을 넣으세요: {command}",
            command = terminal::command(&["bundle", &argument(&program.source.path)])
        ),
        Obstacle::NoSuchLanguage => {
            tr!(
                "{site} takes only {menu}.",
                "{site}에 낼 수 있는 언어는 다음뿐입니다: {menu}",
                menu = facts.menu
            )
        }
        Obstacle::Refused { advice, .. } => advice.clone(),
    }
}

fn proof(&Evidence { inputs, wrong, crashes }: &Evidence) -> String {
    let s = plural(inputs);
    match crashes {
        0 => tr!(
            "Your output matched that mistake's on all {inputs} input{s} tried, {wrong} of them wrong answers.",
            "근거: 따로 확인한 입력 {inputs}개 모두에서 이 실수를 한 코드와 출력이 같았고, 그중 {wrong}개가 오답입니다."
        ),
        _ if crashes == wrong => tr!(
            "Your output matched that mistake's on all {inputs} input{s} tried, {wrong} of them crashes.",
            "근거: 따로 확인한 입력 {inputs}개 모두에서 이 실수를 한 코드와 결과가 같았고, 그중 {wrong}개가 런타임 에러입니다."
        ),
        _ => tr!(
            "Your output matched that mistake's on all {inputs} input{s} tried, {wrong} of them wrong answers or crashes.",
            "근거: 따로 확인한 입력 {inputs}개 모두에서 이 실수를 한 코드와 결과가 같았고, 그중 {wrong}개가 오답이거나 런타임 에러입니다."
        ),
    }
}
