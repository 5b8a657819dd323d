//! `judge stress`: search for a failure, shrink it, and hand it over.

use super::common::{self, ROWS_TO_COME};
use crate::cli::{self, Named, Stress};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::hunt::{Budget, Hunt, Stop};
use crate::diagnosis::passes::Purpose;
use crate::files::{destination, read};
use crate::helpers::parts;
use crate::language::outcome::Outcome;
use crate::language::source::Source;
use crate::output::next::{self, Next};
use crate::output::page::Page;
use crate::output::terminal::{BAD, GOOD, NOTE, argument, plural, styled};
use crate::output::{failure, report, status};
use crate::process::interrupt::{self, Interrupted};
use crate::suite::case::Case;
use crate::suite::input::Input;
use crate::suite::problem::Problem;
use crate::suite::unfit::caught;
use crate::suite::{folder, pairing, recipe, selection};
use anyhow::{Context, Result, bail, ensure};
use kit::tr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A reference that prints nothing on so many inputs is taken to be broken.
const INPUTS_FOR_A_WORD: usize = 100;

const INPUTS_FOR_A_SHORTER: usize = 60;

struct Session<'a> {
    problem: &'a Problem,
    evidence: Evidence<'a>,
    hunt: Hunt<'a>,
    seed: u64,
    args: &'a Stress,
}

pub fn stress(args: Stress) -> Result<ExitCode> {
    let (named, paths) =
        cli::split_problem(&args.first, args.source.as_slice(), args.answers.problem.as_deref())?;
    let [path] = &named.or_main(paths)[..] else {
        bail!(tr!(
            "name one program: judge stress [PROBLEM] SOURCE",
            "프로그램을 하나 지정하세요: judge stress [PROBLEM] SOURCE"
        ));
    };
    let source = Source::read(path, args.running.language)?;
    let is_the_users_own =
        args.answers.reference.is_some() && (args.generator.is_some() || args.from.is_some());
    let named = match named {
        Named::None if !is_the_users_own => {
            cli::problem_of(path).map_or(Named::None, |(_, named)| named)
        }
        named => named,
    };
    let lesson = named.lesson();
    ensure!(
        !matches!(named, Named::None) || is_the_users_own,
        tr!(
            "name the problem first, or give --reference and --generator for your own problem",
            "문제 번호를 먼저 적으세요. 목록에 없는 문제라면 --reference와 --generator가 필요합니다"
        )
    );
    lesson.map(recipe::check_oracle).transpose()?;
    let options = args.running.begin()?;
    Page::with(|page| {
        let problem = common::while_warming(&named, path, &args.running, || {
            common::problem(page, &named, &args.answers, args.generator.as_deref())
        })?;
        ensure!(
            lesson.is_some() || problem.reference.is_some(),
            tr!(
                "a search needs a right solution; give one with --reference",
                "반례를 찾으려면 정답 코드가 필요합니다. --reference로 지정하세요"
            )
        );
        if let Some(out) = &args.out {
            check_destination(&problem, out, path, &args)?;
        }
        let bar = common::progress(page, tr!("Searching", "반례 찾는 중"), 1);
        let first =
            args.from.as_deref().map(|word| selection::one_input(&problem, word)).transpose()?;
        let chosen =
            first.as_ref().map(|input| selection::one_case(&problem, input)).transpose()?;
        let Some(program) = common::build_or_show(page, &problem, source, &options)? else {
            return Ok(ExitCode::FAILURE);
        };
        let seed = args.seed.unwrap_or_else(|| rand::random_range(..1_000_000));
        let example = match (
            lesson,
            problem.cases.first().cloned().or_else(|| problem.inputs(seed).next()),
        ) {
            (Some(lesson), _) => Some(recipe::example(lesson)?),
            (None, Some(input)) => caught(problem.make(&input))?.ok(),
            (None, None) => chosen,
        };
        let mut evidence = Evidence::new(&problem, program, example.as_ref(), bar)?;
        evidence.time_for_changes = args.changing.change_seconds;
        Session { problem: &problem, evidence, hunt: Hunt::new(&problem), seed, args: &args }
            .run(page, first)
    })
}

impl Session<'_> {
    fn run(mut self, page: &mut Page, first: Option<Input>) -> Result<ExitCode> {
        let searched = if self.evidence.is_stuck { Ok(None) } else { self.search(first) };
        // One that failed only for its prints was passed over.
        let passed_over =
            self.evidence.first_failure().map(|it| (it + 1, self.evidence.seen[it].clone()));
        let (found, mut trouble) = match searched {
            Err(error) if error.is::<Interrupted>() || passed_over.is_none() => return Err(error),
            Err(error) => (passed_over, Some(error)),
            Ok(failure) => (failure.map(|failure| (self.hunt.runs, failure)).or(passed_over), None),
        };
        let Some((runs, first)) = found else { return self.no_failure(page) };
        // The generator may fail later on, which is told below.
        let texts = self
            .problem
            .inputs(self.seed)
            .take(INPUTS_FOR_A_WORD)
            .map_while(|input| input.text().ok());
        let cases = texts.map(|text| Case::new("", &String::from_utf8_lossy(&text)));
        parts::check_not_silent(
            self.problem,
            self.args.answers.reference.as_deref(),
            &first,
            cases,
        )?;

        let unsaved = interrupt::postpone();
        let (identity, meaning) =
            (failure::identity(&self.evidence.program), styled(BAD, failure::meaning(&first)));
        page.line(tr!(
            "Input {runs}: {meaning} ({identity})",
            "{runs}번째 입력: {meaning} ({identity})"
        ));
        page.print(ROWS_TO_COME)?;
        let (smallest, stop) = self.shrink(page, &first)?;
        page.line("");
        failure::show(page, &smallest)?;
        let saved = argument(&self.save(&smallest)?);
        drop(unsaved);
        page.line(tr!(
            "\nSaved to {saved}. To repeat this search, add --seed {seed}",
            "\n반례를 저장했습니다: {saved} (같은 탐색을 되풀이하려면 --seed {seed})",
            seed = self.seed
        ));
        next::explain(self.problem, &saved).iter().for_each(|step| page.line(step));
        let flags = self.args.answers.flags(&self.args.running);
        next::keep(self.problem, &saved, &flags).iter().for_each(|step| page.line(step));
        page.print(ROWS_TO_COME - 2)?;
        match stop {
            Stop::Interrupted => return Ok(ExitCode::FAILURE),
            Stop::Trouble(error) => trouble = Some(error),
            Stop::Smallest | Stop::OutOfTime => {}
        }
        self.evidence.seen.push(smallest.clone());
        self.evidence.failure = Some(smallest);
        common::diagnose(page, &mut self.evidence, Purpose::Report)?;
        let (source, flags) =
            (&self.evidence.program.source.path, self.args.running.flags().join(" "));
        let next = Next { problem: self.problem, source, flags };
        next.last_resort(&self.evidence, &saved).iter().for_each(|step| page.line(step));
        trouble.iter().for_each(|error| page.line(styled(NOTE, status::words(error))));
        Ok(ExitCode::FAILURE)
    }

    fn search(&mut self, first: Option<Input>) -> Result<Option<Outcome>> {
        let (bar, mut inputs) =
            (self.evidence.bar.clone(), first.into_iter().chain(self.problem.inputs(self.seed)));
        let mut search = |inputs: &mut dyn Iterator<Item = Input>, budget| {
            self.hunt.search(inputs, budget, &bar, &mut |case| self.evidence.examine_fairly(case))
        };
        match (self.args.runs, self.args.seconds) {
            (Some(runs), _) => search(&mut inputs, Budget::Runs(runs)),
            (None, Some(time)) => search(&mut inputs, Budget::Time(time)),
            (None, None) if self.args.generator.is_some() => {
                search(&mut inputs, Budget::Time(USUAL_TIME))
            }
            // Halfway come the cases of `test`, all of them, so that it finds whatever that finds.
            (None, None) => {
                let start = Instant::now();
                let mut failure = search(&mut inputs, Budget::Time(USUAL_TIME / 2))?;
                if failure.is_none() {
                    failure =
                        search(&mut self.problem.cases.iter().cloned(), Budget::Runs(u64::MAX))?;
                }
                if failure.is_none() {
                    failure = search(
                        &mut self.problem.late_inputs()?.into_iter(),
                        Budget::Runs(u64::MAX),
                    )?;
                }
                let left = Budget::Time(USUAL_TIME.saturating_sub(start.elapsed()));
                failure.map_or_else(|| search(&mut inputs, left), |failure| Ok(Some(failure)))
            }
        }
    }

    fn no_failure(mut self, page: &mut Page) -> Result<ExitCode> {
        let (runs, s, seed) = (self.hunt.runs, plural(self.hunt.runs), self.seed);
        report::unfit(page, &self.hunt.left_out);
        ensure!(
            runs > 0 || self.evidence.is_stuck,
            tr!(
                "no input could be judged: none was legal and had an answer",
                "조건에 맞고 정답을 구할 수 있는 입력이 하나도 없어 채점하지 못했습니다"
            )
        );
        if !self.evidence.is_stuck {
            let left_out = match self.hunt.left_out.len() {
                0 => String::new(),
                count => format!(" ({})", report::left_out_count(count)),
            };
            ensure!(!self.hunt.has_given_up(), report::given_up());
            if let Some(path) = self.args.generator.as_ref().filter(|_| runs <= 2) {
                parts::check_varied(path, self.problem.generator.iter().flat_map(|it| it(seed)))?;
            }
            page.line(tr!(
                "{GOOD}No failure{GOOD:#} in {runs} input{s}{left_out}: {identity}\nTo repeat this search, add --seed {seed}",
                "입력 {runs}개에서 {GOOD}반례를 찾지 못했습니다{GOOD:#}{left_out}: {identity}\n같은 탐색을 되풀이하려면 붙이세요: --seed {seed}",
                identity = failure::identity(&self.evidence.program)
            ));
        }
        common::diagnose(page, &mut self.evidence, Purpose::Report)?;
        Ok(self.evidence.status().into())
    }

    fn shrink(&mut self, page: &mut Page, first: &Outcome) -> Result<(Outcome, Stop)> {
        let (Session { evidence, hunt, problem, seed, args }, mut failure) =
            (&mut *self, first.clone());
        if !evidence.is_worth_shrinking(first) {
            return Ok((failure, Stop::Smallest));
        }
        let bar = evidence.bar.clone();
        bar.set_prefix(tr!("Shrinking", "반례 줄이는 중"));
        bar.set_message(tr!(
            "Ctrl-C keeps the smallest so far",
            "Ctrl-C를 누르면 지금까지 줄인 것을 남깁니다"
        ));
        let examine = &mut |case: &Case| evidence.examine(case);
        let mut stop = Stop::Smallest;
        if problem.lesson.is_none() {
            // From the least size again, with seeds that the search did not use.
            let seed = seed.wrapping_add(1_000_000);
            let shorter = match first.case.made {
                Some(_) => problem.drawn(seed).take(2 * INPUTS_FOR_A_SHORTER),
                None => problem.inputs(seed).take(INPUTS_FOR_A_SHORTER),
            };
            stop = hunt.keep_shortest(&mut failure, shorter, examine)?;
        }
        if matches!(stop, Stop::Smallest) {
            stop = hunt.shrink(&mut failure, Budget::Time(args.shrink_seconds), &bar, examine)?;
        }
        bar.set_message("");
        if !matches!(stop, Stop::Interrupted)
            && failure.case.path() != first.case.path()
            && evidence.is_chance(&failure)?
        {
            failure = first.clone();
        }
        page.line(shrinking(problem, &first.case, &failure.case, &stop));
        Ok((failure, stop))
    }

    fn save(&self, failure: &Outcome) -> Result<PathBuf> {
        let input = failure.case.text()?;
        if let Some(path) = &self.args.out {
            return destination::replace_counterexample(path, &input).map(|()| path.clone());
        }
        let own_name =
            self.evidence.program.source.path.file_stem().unwrap_or_default().to_string_lossy();
        destination::save_counterexample(
            self.problem.number.as_deref().unwrap_or(&own_name),
            &input,
        )
        .with_context(|| {
            tr!(
                "cannot save the counterexample here; use --out",
                "이 폴더에는 반례를 저장할 수 없습니다. --out을 쓰세요"
            )
        })
    }
}

fn shrinking(problem: &Problem, first: &Case, last: &Case, stop: &Stop) -> String {
    let (before, after, s) = (first.size, last.size, plural(last.size));
    let result = match (problem.lesson.is_none() && problem.validator.is_none(), after < before) {
        (true, _) => tr!(
            "The shortest that was found to fail ({name})",
            "찾은 반례 중 가장 짧은 것 ({name})",
            name = last.name
        ),
        (_, true) => tr!(
            "Shrunk from {before} to {after} value{s}",
            "값 {before}개짜리 입력을 {after}개로 줄였습니다"
        ),
        _ => tr!("No shorter input was found to fail", "더 작은 반례는 찾지 못했습니다"),
    };
    match stop {
        Stop::Smallest | Stop::Trouble(_) => result,
        Stop::OutOfTime => tr!(
            "{result} (out of time; --shrink-seconds allows more)",
            "{result} (시간이 다 됨. --shrink-seconds로 늘릴 수 있습니다)"
        ),
        Stop::Interrupted => tr!("{result} (interrupted)", "{result} (중단함)"),
    }
}

fn check_destination(problem: &Problem, out: &Path, source: &Path, args: &Stress) -> Result<()> {
    let is_out = |other: &Path| read::is_same(out, other);
    let helpers = args.answers.helpers().map(|(_, path)| path);
    let mut programs = helpers.chain([source]).chain(args.generator.as_deref());
    ensure!(
        !programs.any(is_out),
        tr!("--out would overwrite the source", "--out으로 소스 파일을 덮어쓸 수 없습니다")
    );
    ensure!(
        !args.from.as_deref().is_some_and(is_out),
        tr!(
            "--out would overwrite the --from input",
            "--out으로 --from의 입력 파일을 덮어쓸 수 없습니다"
        )
    );
    // A name proves nothing, but it may give a reason to keep the file: an input with an answer is
    // half of a pair, and an answer may look like a legal input.
    let is_loose = |path: &Path| {
        pairing::role(path.file_name().unwrap_or_default().as_ref()) != Some(pairing::Role::Answer)
            && problem.input_at(path).is_none()
            && folder::answers_to(path).is_ok_and(|answers| answers.is_empty())
    };
    destination::check("--out", out, |text| {
        let is_an_input =
            text.is_empty() || destination::is_a_counterexample(text) || problem.is_legal(text);
        is_an_input && is_loose(out) && out.canonicalize().is_ok_and(|target| is_loose(&target))
    })
}
