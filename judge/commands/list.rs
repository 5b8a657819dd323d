//! `judge list`.

use crate::cli::List;
use crate::files::read::source_text;
use crate::output::terminal::{self, printable_name};
use crate::own_crate::find::OwnCrate;
use crate::paste::bundle::unwritten;
use crate::problems::LESSONS;
use crate::suite::collection;
use crate::suite::layout::Layout;
use anyhow::{Result, ensure};
use console::Alignment::{Left, Right};
use itertools::Itertools;
use kit::lesson::{Lesson, Limits};
use kit::tr;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn list(args: List) -> Result<ExitCode> {
    let headings =
        tr!("number|name|crate|time|memory|title", "번호|이름|크레이트|시간|메모리|제목");
    let headings = headings.split('|').map(String::from).collect_array();
    let own = OwnCrate::all()?;
    let mut rows = LESSONS.iter().map(lesson_row).chain(own.iter().map(own_row)).collect_vec();
    if !args.words.is_empty() {
        let words = args.words.join(" ");
        rows.retain(|[number, name, .., title]| {
            collection::is_found_by(&words, number, title) || *name == words
        });
        for folder in collection::search(&words)? {
            let (number, Ok(layout)) =
                (folder.file_name().unwrap_or_default().to_string_lossy(), Layout::read(&folder))
            else {
                continue;
            };
            if !rows.iter().any(|it| it[0] == number && it[2].starts_with("boj")) {
                rows.push(row([&number, "", ""], layout.limits, &printable_name(&layout.title)));
            }
        }
        let more = collection::top()
            .map_or_else(|| format!(". {}", collection::how_to_get()), |_| String::new());
        ensure!(
            !rows.is_empty(),
            tr!("no title has \"{words}\"{more}", "이런 제목의 문제가 없습니다: {words}{more}")
        );
    }
    let rows = headings.into_iter().chain(rows).collect_vec();
    writeln!(
        io::stdout(),
        "{}",
        terminal::columns(&rows, [Left, Left, Left, Right, Right, Left]).join("\n")
    )?;
    Ok(ExitCode::SUCCESS)
}

fn lesson_row(lesson: &Lesson) -> [String; 6] {
    row([lesson.number(), lesson.name(), lesson.package], lesson.limits, lesson.title)
}

fn own_row(own: &OwnCrate) -> [String; 6] {
    let mut title = printable_name(&own.manifest.title);
    if source_text(&own.main()).is_ok_and(|source| unwritten(&source).is_some()) {
        title = tr!("{title} (unwritten)", "{title} (아직 풀지 않음)");
    }
    let limits = own.limits(Limits { assumed: true, ..Limits::USUAL });
    row([own.name.number(), own.name.words(), &own.name.to_string()], limits, &title)
}

fn row([number, name, package]: [&str; 3], limits: Limits, title: &str) -> [String; 6] {
    let title = match limits.assumed {
        true => tr!("{title} (limits assumed)", "{title} (제한은 추정값)"),
        false => title.into(),
    };
    [
        number.into(),
        name.into(),
        package.into(),
        tr!("{time} s", "{time}초", time = limits.time.as_secs_f64()),
        format!("{} MB", limits.megabytes),
        title.trim_start().into(),
    ]
}
