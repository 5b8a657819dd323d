//! Builds Java, whatever its classes and its package are called.

use crate::compile::{CompileError, Launch, find_tool, run_tool};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// We read javac's messages, so they have to be in English and in UTF-8.
const JAVAC_RUNTIME: [&str; 4] = [
    "-J-Duser.language=en",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-J-XX:-UsePerfData",
];

pub fn compile(source: &[u8], folder: &Path, megabytes: u64) -> Result<Launch> {
    let (javac, java) = (find_tool(&["javac"])?, find_tool(&["java"])?);
    // javac refuses a byte order mark, and comments in any encoding but the one that it is told.
    let source = String::from_utf8_lossy(source);
    let classes = folder.join("classes");
    fs::create_dir(&classes)?;
    let build_as = |class: &str| {
        let file = format!("{class}.java");
        fs::write(folder.join(&file), source.trim_start_matches('\u{feff}'))?;
        let flags = ["-encoding", "UTF-8", "-sourcepath", "classes", "-d", "classes", &file];
        run_tool(&javac, &[&JAVAC_RUNTIME[..], &flags].concat(), folder)
    };

    // A public class needs a file of its own name. javac says which, so we need not parse Java.
    let mut file_class = "Main".to_string();
    if let Err(error) = build_as(&file_class) {
        file_class = error.downcast_ref().and_then(class_that_javac_wants).ok_or(error)?;
        build_as(&file_class)?;
    }

    let mut runnable = Vec::new();
    find_runnable(&classes, "", &mut runnable)?;
    let rank = |class: &String| class.rsplit('.').next() != Some(&file_class);
    let Some(main_class) = runnable.into_iter().sorted().min_by_key(rank) else {
        return Err(CompileError(
            "no class has a `public static void main(String[] args)`".to_string(),
        )
        .into());
    };
    let heap = format!("-Xmx{megabytes}m");
    // Without UsePerfData, a killed JVM leaves no file in the system's temporary folder.
    let flags = [
        "-Xss64m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Djava.io.tmpdir=.",
        "-DONLINE_JUDGE=1",
    ];
    let args = flags.into_iter().chain([&heap, "-cp", "classes", &main_class]);
    Ok(Launch { program: java, args: args.map(OsString::from).collect() })
}

fn class_that_javac_wants(CompileError(words): &CompileError) -> Option<String> {
    let (_, rest) = words.split_once("is public, should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    class.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)).then(|| class.to_string())
}

/// Adds the full name of each class whose constants include the name and the type of `main`.
fn find_runnable(folder: &Path, package: &str, runnable: &mut Vec<String>) -> Result<()> {
    const CONSTANTS: [&[u8]; 2] = [b"\x01\x00\x04main", b"([Ljava/lang/String;)V"];
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            find_runnable(&path, &format!("{name}."), runnable)?;
            continue;
        }
        let class = fs::read(&path)?;
        if CONSTANTS
            .iter()
            .all(|constant| class.windows(constant.len()).any(|bytes| bytes == *constant))
        {
            runnable.push(name);
        }
    }
    Ok(())
}
