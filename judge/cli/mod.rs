//! The command line.

mod tongue;
mod values;

use crate::helpers::helper::Role;
use crate::language::program::Options;
use crate::language::table::Language;
use crate::output::terminal::argument;
use crate::process::{interrupt, os, pool};
use clap::{Args, Parser};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;
pub use tongue::parse;
pub use values::{Named, any_problem, needs_a_lesson, only_problem_of, problem_of, split_problem};
use values::{language, lesson, seconds, seconds_or_none, steps, tolerance, whole};

#[derive(Parser)]
#[command(
    name = "judge",
    version,
    about = tr!("Test your solution to a problem, and learn why it is wrong.", "내 풀이를 채점하고, 왜 틀렸는지 알려 줍니다."),
    after_help = tr!("For other BOJ numbers, set JUDGE_PROBLEMS to a clone of testcase-ac.\nExit status: 0 passed, 1 failed, 2 could not check.", "다른 백준 문제를 쓰려면 JUDGE_PROBLEMS에 testcase-ac 폴더를 지정하세요.\n종료 코드: 0 통과, 1 실패, 2 채점하지 못함")
)]
pub enum Command {
    #[command(about = tr!("List the problems, or search their titles", "문제 목록을 보여 주거나 제목으로 찾습니다"))]
    List(List),
    #[command(about = tr!("Read a problem, a hint or its common mistakes", "문제 설명, 힌트, 흔한 실수를 보여 줍니다"))]
    Guide(Guide),
    #[command(about = tr!("Start your own solution in Rust, C++, Java or Python", "Rust, C++, Java, Python 풀이의 뼈대를 만듭니다"))]
    New(New),
    #[command(about = tr!("Judge a program, or each one in a folder", "프로그램 하나 또는 폴더 전체를 채점합니다"))]
    Test(Test),
    #[command(about = tr!("Search for an input that a program fails, and shrink it", "반례를 찾아서 작게 줄입니다"))]
    Stress(Stress),
    #[command(about = tr!("Find the first step at which a program's table goes wrong", "배열이 처음 틀리는 단계를 찾습니다"))]
    Trace(Trace),
    #[command(about = tr!("Draw the textbook method's run, step by step", "정석 풀이의 진행을 단계별로 그립니다"))]
    Explain(Explain),
    #[command(about = tr!(
        "Add what a Rust file uses of `shared`, itertools and smallvec, so that it can be pasted",
        "Rust 파일에 `shared`, itertools, smallvec 중 쓰는 것을 넣어 제출할 수 있게 합니다"
    ))]
    Bundle(Bundle),
    #[command(about = tr!("Print a solution to one of the seven", "풀이 코드를 출력합니다"))]
    Source(Source),
    #[command(about = tr!("Print the right answer to an input", "입력의 정답을 구합니다"))]
    Solve(Solve),
    #[command(about = tr!(
        "Write a problem's suite as NAME.in and NAME.out files, or as a package",
        "테스트 케이스를 NAME.in, NAME.out 파일이나 패키지로 저장합니다"
    ))]
    Cases(Cases),
}

fn problem_help() -> String {
    tr!(
        "A number (1600), a name (monkey), a Korean title or a crate's name",
        "문제의 번호(1600), 이름(monkey), 제목 또는 크레이트 이름"
    )
}

fn any_problem_help() -> String {
    tr!(
        "{ours}. Leave the problem out for a problem of your own, or if the file's path has the number",
        "{ours}. 목록에 없는 문제이거나 파일 경로에 번호가 있으면 생략하세요",
        ours = problem_help()
    )
}

fn source_help() -> String {
    tr!(
        "A .rs, .c, .cpp, .java, .py or .js file, or an executable",
        ".rs, .c, .cpp, .java, .py, .js 파일 또는 실행 파일"
    )
}

fn input_help() -> String {
    tr!(
        "A file, the name of a case, or - for standard input",
        "파일, 케이스 이름 또는 표준 입력을 뜻하는 -"
    )
}

fn or_else(help: String, default: String) -> String {
    tr!("{help} [default: {default}]", "{help} [기본값: {default}]")
}

// How to run someone's program.
#[derive(Args)]
pub struct Running {
    #[arg(long, value_name = "NAME", value_parser = language, help = or_else(
        "rust, c, cpp, java, python, pypy, node".into(), tr!("by the file's extension", "확장자로 판단")
    ))]
    pub language: Option<&'static Language>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = tr!(
        "The exact time for one run, in place of the problem's limit and the language's allowance",
        "시간 제한(초). 언어별 추가 시간 없이 그대로 적용합니다"
    ))]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole(1..=1_u64 << 20), help = tr!(
        "The exact memory for one run, likewise",
        "메모리 제한(MB). 언어별 추가 메모리 없이 그대로 적용합니다"
    ))]
    pub memory_limit: Option<u64>,
    #[arg(long, short, value_name = "N", value_parser = whole(1..=u8::MAX), help = or_else(
        tr!("How many runs go side by side, at most one for each core", "동시에 실행할 개수(코어 수 이하)"),
        tr!("one for each core", "코어 수")
    ))]
    pub jobs: Option<u8>,
}

#[derive(Args)]
pub struct Changing {
    #[arg(long, value_name = "N", value_parser = seconds_or_none, env = "JUDGE_CHANGE_SECONDS", hide_env = true,
        default_value = "10", hide_default_value = true, help = or_else(tr!(
        "How long to look for a small change that makes it pass; 0 turns that off",
        "통과하게 만드는 작은 수정을 찾을 시간(초). 0이면 찾지 않습니다"
    ), "10".into()))]
    pub change_seconds: Duration,
}

// The parts of a problem.
#[derive(Args, Default)]
pub struct Answers {
    #[arg(long, value_name = "DIR", help = tr!(
        "A problem's folder: one of testcase-ac, or an ICPC package",
        "문제 폴더: testcase-ac 형식 또는 ICPC 패키지"
    ))]
    pub problem: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "tolerance", help = tr!(
        "A program that judges an output, run as: checker INPUT OUTPUT ANSWER",
        "출력을 채점하는 프로그램. 실행 방식: checker 입력 출력 정답"
    ))]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(
        "A program that exits with 0 on a legal input. With it, counterexamples are shrunk",
        "조건에 맞는 입력이면 0으로 끝나는 입력 검사기. 있으면 반례를 줄여 줍니다"
    ))]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(
        "A program that you trust, to answer the inputs that have no answer",
        "정답이 없는 입력의 답을 구해 줄 비교용 프로그램"
    ))]
    pub reference: Option<PathBuf>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance, help = tr!(
        "Accept a real number within this absolute or relative error, such as 1e-6",
        "실수 답에 허용할 절대/상대 오차(예: 1e-6)"
    ))]
    pub tolerance: Option<f64>,
}

#[derive(Args)]
pub struct List {
    #[arg(value_name = "WORD", help = tr!("A part of a title, to look for in the collection too", "찾을 제목의 일부. 문제 모음에서도 찾습니다"))]
    pub words: Vec<String>,
}

#[derive(Args)]
pub struct Guide {
    #[arg(help = problem_help())]
    pub problem: String,
    #[arg(long, help = tr!("Add the idea and the cost of the textbook method", "정석 풀이의 아이디어와 비용도 보여 줍니다"))]
    pub hint: bool,
    #[arg(long, help = tr!("Add the common mistakes", "흔한 실수도 보여 줍니다"))]
    pub mistakes: bool,
}

#[derive(Args)]
#[command(override_usage = "judge new [OPTIONS] [PROBLEM] [FILE]")]
pub struct New {
    #[arg(value_name = "PROBLEM", help = any_problem_help())]
    pub first: PathBuf,
    #[arg(help = or_else(
        tr!("The .rs, .cpp, .java or .py file to create", "만들 파일(.rs, .cpp, .java, .py)"),
        tr!("the problem's name, such as monkey.rs", "문제 이름(예: monkey.rs)")
    ))]
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", help = tr!(
        "Make a crate for a BOJ number or a name such as swea-1954-snail. For one of the seven, add a binary to its crate",
        "백준 번호나 swea-1954-snail 같은 이름으로 크레이트를 만듭니다. 내장된 문제라면 그 크레이트에 풀이 파일을 추가합니다"
    ))]
    pub in_crate: bool,
}

#[derive(Args)]
pub struct Source {
    #[arg(value_parser = lesson, help = problem_help())]
    pub problem: &'static Lesson,
    #[arg(long, help = tr!("The textbook method instead of the fast one", "빠른 풀이 대신 정석 풀이를 출력합니다"))]
    pub textbook: bool,
    #[arg(long, value_name = "NAME", value_parser = language, help = or_else(
        tr!("rust; cpp, java or python, the textbook method; c or cpp, the fast one of 10966", "rust, cpp·java·python(정석 풀이), c·cpp(10966번의 빠른 풀이)"),
        "rust".into()
    ))]
    pub language: Option<&'static Language>,
}

#[derive(Args)]
pub struct Trace {
    #[arg(value_parser = lesson, help = problem_help())]
    pub problem: &'static Lesson,
    #[arg(help = source_help())]
    pub source: PathBuf,
    #[arg(help = or_else(input_help(), tr!("a small one that the program fails", "프로그램이 틀리는 작은 입력")))]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Solve {
    #[arg(help = problem_help())]
    pub problem: String,
    #[arg(default_value = "-", hide_default_value = true, help = or_else(input_help(), "-".into()))]
    pub input: PathBuf,
    #[arg(long, help = tr!("Use the textbook method instead of the fast one", "빠른 풀이 대신 정석 풀이를 씁니다"))]
    pub textbook: bool,
}

#[derive(Args)]
#[command(override_usage = "judge test [OPTIONS] [PROBLEM] [SOURCE]...")]
pub struct Test {
    #[arg(value_name = "PROBLEM", help = any_problem_help())]
    pub first: PathBuf,
    #[arg(value_name = "SOURCE", help = or_else(
        tr!("{one}; several, or a folder, give a table", "{one}. 여러 개나 폴더를 주면 표로 보여 줍니다", one = source_help()),
        tr!("main.rs of the problem's crate", "문제 크레이트의 main.rs")
    ))]
    pub sources: Vec<PathBuf>,
    #[arg(long, conflicts_with = "sources", help = tr!("Test the built-in textbook submission", "정석 풀이를 채점합니다"))]
    pub textbook: bool,
    #[arg(long, value_name = "DIR", help = tr!(
        "Run these instead: a folder of inputs and answers, one input, or one case's name",
        "채점할 케이스: 입력과 정답 파일이 든 폴더, 입력 파일 하나 또는 케이스 이름"
    ))]
    pub cases: Option<PathBuf>,
    #[arg(long, requires = "cases", help = tr!(
        "Run nothing, and save those cases with their answers in the problem's crate",
        "채점하는 대신, 그 케이스를 정답과 함께 문제의 크레이트에 저장합니다"
    ))]
    pub keep: bool,
    #[command(flatten)]
    pub changing: Changing,
    #[command(flatten)]
    pub answers: Answers,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
#[command(override_usage = "judge stress [OPTIONS] [PROBLEM] [SOURCE]")]
pub struct Stress {
    #[arg(value_name = "PROBLEM", help = any_problem_help())]
    pub first: PathBuf,
    #[arg(help = or_else(source_help(), tr!("main.rs of your own crate", "내가 만든 크레이트의 main.rs")))]
    pub source: Option<PathBuf>,
    #[arg(long, value_name = "CASE", help = tr!(
        "Try this first: an input file, or the name of a case that `test` lists",
        "가장 먼저 넣어 볼 입력: 파일 또는 `test`에 나온 케이스 이름"
    ))]
    pub from: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX),
        help = tr!("Repeat the search that printed this seed", "이 시드로 했던 탐색을 되풀이합니다"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = seconds,
        help = or_else(tr!("How long to search", "반례를 찾을 시간(초)"), "10".into()))]
    pub seconds: Option<Duration>,
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = whole(1..=u64::MAX),
        help = tr!("Try this many inputs, however long that takes", "시간에 상관없이 입력을 이만큼 넣어 봅니다"))]
    pub runs: Option<u64>,
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "20", hide_default_value = true,
        help = or_else(tr!("How long to shrink a failure", "반례를 줄일 시간(초)"), "20".into()))]
    pub shrink_seconds: Duration,
    #[arg(long, value_name = "FILE", help = or_else(
        tr!("Where to save the counterexample", "반례를 저장할 파일"), tr!("a new file in this folder", "현재 폴더의 새 파일")
    ))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(
        "A program that prints an input. Its arguments are a seed, and a size that grows from 1",
        "입력을 출력하는 생성기. 시드와 크기(1부터 커짐)를 실행 인자로 받습니다"
    ))]
    pub generator: Option<PathBuf>,
    #[command(flatten)]
    pub changing: Changing,
    #[command(flatten)]
    pub answers: Answers,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Explain {
    #[arg(value_parser = lesson, help = problem_help())]
    pub problem: &'static Lesson,
    #[arg(help = or_else(input_help(), tr!("the problem's example", "문제의 예제")))]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "A..B", value_parser = steps, help = tr!(
        "Show these frames, counted from 1 with both ends included; either end may be left out",
        "보여 줄 장면의 범위(1부터, 양 끝 포함). 한쪽 끝은 생략해도 됩니다"
    ))]
    pub steps: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "FILE", help = tr!("Also write the frames as one picture", "장면들을 그림 한 장으로도 저장합니다"))]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Cases {
    #[arg(help = problem_help())]
    pub problem: String,
    #[arg(long, value_name = "DIR", help = tr!("The folder to write to; it is created if need be", "저장할 폴더. 없으면 만듭니다"))]
    pub out: PathBuf,
    #[arg(long, help = tr!(
        "Write a package in the legacy ICPC format, and DIR.zip for DOMjudge",
        "ICPC 패키지(legacy 형식)와 DOMjudge용 DIR.zip을 만듭니다"
    ))]
    pub icpc: bool,
    #[arg(long, help = tr!("Overwrite files that differ", "내용이 다른 파일을 덮어씁니다"))]
    pub force: bool,
}

#[derive(Args)]
pub struct Bundle {
    #[arg(value_name = "FILE", help = or_else(tr!("Rust files", "Rust 파일"), tr!("each solution in this checkout", "이 저장소의 모든 풀이")))]
    pub files: Vec<PathBuf>,
    #[arg(long, help = tr!("Only report the stale copies", "오래된 사본을 알려 주기만 합니다"))]
    pub check: bool,
    #[arg(long, help = tr!("Replace a copy of `shared` even if you edited it", "직접 고친 `shared` 사본도 덮어씁니다"))]
    pub force: bool,
}

impl Running {
    /// Makes ready to run programs.
    pub fn begin(&self) -> anyhow::Result<Options> {
        begin(self.jobs)?;
        Ok(Options {
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
            ..Options::default()
        })
    }

    /// The flags to repeat in a command that we suggest.
    pub fn flags(&self) -> Vec<String> {
        let language = self.language.map(|language| format!("--language {}", language.words[0]));
        let time = self.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64()));
        let memory = self.memory_limit.map(|limit| format!("--memory-limit {limit}"));
        [language, time, memory].into_iter().flatten().collect()
    }
}

pub fn begin(jobs: Option<u8>) -> anyhow::Result<()> {
    os::prepare();
    pool::set_jobs(jobs.map(usize::from));
    interrupt::defer()
}

impl Answers {
    pub fn helpers(&self) -> impl Iterator<Item = (Role, &Path)> {
        let all = [
            (Role::Reference, &self.reference),
            (Role::Checker, &self.checker),
            (Role::Validator, &self.validator),
        ];
        all.into_iter().filter_map(|(role, path)| Some((role, path.as_deref()?)))
    }

    /// Those to repeat in a command that we suggest.
    pub fn flags(&self, running: &Running) -> String {
        let paths = [
            ("--reference", &self.reference),
            ("--checker", &self.checker),
            ("--validator", &self.validator),
        ];
        let paths = paths
            .into_iter()
            .filter_map(|(flag, path)| Some(format!("{flag} {}", argument(path.as_ref()?))));
        let tolerance = self.tolerance.map(|error| format!("--tolerance {error:e}"));
        paths.chain(tolerance).chain(running.flags()).join(" ")
    }
}
