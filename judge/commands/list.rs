//! `judge list`.

use crate::output::terminal;
use crate::problems::LESSONS;
use anyhow::Result;
use console::Alignment::{Left, Right};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn list() -> Result<ExitCode> {
    let headings =
        tr!("number|name|crate|time|memory|title", "번호|이름|크레이트|시간|메모리|제목");
    let headings = headings.split('|').map(String::from).collect_array();
    let rows = headings.into_iter().chain(LESSONS.iter().map(row)).collect_vec();
    writeln!(
        io::stdout(),
        "{}",
        terminal::columns(&rows, [Left, Left, Left, Right, Right, Left]).join("\n")
    )?;
    Ok(ExitCode::SUCCESS)
}

fn row(problem: &Lesson) -> [String; 6] {
    let (limits, title) = (problem.limits, problem.title);
    [
        problem.number().into(),
        problem.name().into(),
        problem.package.into(),
        tr!("{time} s", "{time}초", time = limits.time.as_secs_f64()),
        format!("{} MB", limits.megabytes),
        if limits.assumed {
            tr!("{title} (limits assumed)", "{title} (제한은 추정값)")
        } else {
            title.into()
        },
    ]
}
