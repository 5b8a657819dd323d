//! `judge trace`: the first table of a program's that is not the textbook method's.

use super::common;
use crate::cli::Trace;
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::passes::Purpose;
use crate::language::source::Source;
use crate::output::page::Page;
use crate::suite::problem::Problem;
use crate::suite::{recipe, selection};
use anyhow::Result;
use kit::tr;
use std::process::ExitCode;

pub fn trace(args: Trace) -> Result<ExitCode> {
    let (problem, options) = (Problem::of(Some(args.problem)), args.running.begin()?);
    recipe::check_oracle(args.problem)?;
    let case = |word| selection::one_case(&problem, &selection::one_input(&problem, word)?);
    let chosen = args.input.as_deref().map(case).transpose()?;
    let source = Source::read(&args.source, args.running.language)?;
    Page::with(|page| {
        let bar = common::progress(page, tr!("Tracing", "추적 중"), 1);
        let Some(program) = common::build_or_show(page, &problem, source, &options)? else {
            return Ok(ExitCode::FAILURE);
        };
        let mut evidence =
            Evidence::new(&problem, program, Some(&recipe::example(args.problem)?), bar)?;
        evidence.chosen = chosen;
        common::diagnose(page, &mut evidence, Purpose::Trace)?;
        Ok(evidence.findings.last().map_or(0, |finding| finding.status).into())
    })
}
