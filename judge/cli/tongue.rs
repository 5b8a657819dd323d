//! Chooses English or Korean, and then parses the command line in it.

use crate::output::status::{self, TROUBLE};
use anyhow::anyhow;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Parser};
use kit::text::{choose_korean, is_korean};
use kit::tr;
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::{env, process};

pub fn parse<Command: Parser>() -> Command {
    // A script that reads our output expects English, wherever it runs.
    let system = io::stdout().is_terminal().then(sys_locale::get_locale).flatten();
    if wants_korean(env::args_os(), env::var("JUDGE_LANG").ok(), system) {
        choose_korean();
    }
    let flag = |name: &'static str, help| {
        let flag = Arg::new(name).long(name).global(true).action(ArgAction::SetTrue);
        flag.overrides_with_all(["korean", "english"]).display_order(100).help(help)
    };
    let command = Command::command()
        .arg(flag(
            "korean",
            tr!(
                "Answer in Korean (한국어), as JUDGE_LANG=ko does",
                "한국어로 표시합니다(JUDGE_LANG=ko)"
            ),
        ))
        .arg(flag(
            "english",
            tr!("Answer in English, as JUDGE_LANG=en does", "영어로 표시합니다(JUDGE_LANG=en)"),
        ));
    let command = if is_korean() { in_korean(command) } else { command };
    let parsed = command.try_get_matches().and_then(|matches| Command::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| match korean_error(&error).filter(|_| is_korean()) {
        Some(words) => {
            status::trouble(&anyhow!("{words}\n사용법을 보려면 --help를 붙이세요."));
            process::exit(TROUBLE.into())
        }
        None => error.exit(),
    })
}

/// The last flag, or else the variable, or else the system's language.
fn wants_korean(
    args: impl Iterator<Item = OsString>,
    variable: Option<String>,
    system: Option<String>,
) -> bool {
    let flag = args
        .take_while(|arg| arg != "--")
        .filter(|arg| arg == "--korean" || arg == "--english")
        .last();
    let name =
        variable.filter(|name| !name.is_empty()).or(system).unwrap_or_default().to_lowercase();
    flag.map_or(name.split(['-', '_']).next() == Some("ko"), |flag| flag == "--korean")
}

/// clap has its own words only in English.
fn in_korean(command: clap::Command) -> clap::Command {
    let headed = |command: clap::Command| {
        let mut places = 0..;
        let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
        command
            .help_template("{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}")
            .disable_help_flag(true)
            .arg(help.help("도움말을 보여 줍니다"))
            .mut_args(|arg| match arg.is_positional() {
                // Under a heading of ours, clap would sort them by name.
                true => arg.help_heading("인자").display_order(places.next().unwrap_or(0)),
                false => arg.help_heading("옵션"),
            })
    };
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command =
        headed(command.disable_version_flag(true).arg(version.help("버전을 보여 줍니다")))
            .subcommand_help_heading("명령")
            .mut_subcommands(headed);
    command.build();
    command.mut_subcommand("help", |help| help.about("명령의 도움말을 보여 줍니다"))
}

fn korean_error(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    Some(match error.kind() {
        ErrorKind::InvalidSubcommand => {
            format!("없는 명령입니다: {}", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            format!("명령을 적으세요: {}", part(ContextKind::ValidSubcommand))
        }
        ErrorKind::TooManyValues => format!("값을 받지 않는 옵션입니다: {arg}"),
        ErrorKind::ArgumentConflict if arg == part(ContextKind::PriorArg) => {
            format!("한 번만 쓸 수 있습니다: {arg}")
        }
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {arg}"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {arg}"),
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없습니다: {arg}, {}", part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("값이 필요합니다: {arg}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let reason = error.source().map(|reason| format!("\n{reason}")).unwrap_or_default();
            format!("{arg} 값이 올바르지 않습니다: {value}{reason}")
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_beats_the_variable_which_beats_the_system() {
        for (args, variable, system, is_korean) in [
            ("test", None, None, false),
            ("test", None, Some("ko-KR"), true),
            ("test", None, Some("kok-IN"), false),
            ("test", Some(""), Some("ko-KR"), true),
            ("test", Some("en"), Some("ko-KR"), false),
            ("test", Some("ko"), None, true),
            ("--korean test --english", Some("ko"), None, false),
            ("test --korean", Some("en"), None, true),
            ("test -- --korean", None, None, false),
        ] {
            let words = args.split(' ').map(OsString::from);
            assert_eq!(
                wants_korean(words, variable.map(String::from), system.map(String::from)),
                is_korean,
                "{args}"
            );
        }
    }
}
