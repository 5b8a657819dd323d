//! Builds Java, whatever its classes and its package are called.

use super::build::{Built, CompileError, Job, Obstacle, find_tool};
use anyhow::{Result, bail};
use itertools::Itertools;
use kit::tr;
use regex::Regex;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// We read javac's messages, so they have to be in English and in UTF-8.
const JAVAC_RUNTIME: [&str; 6] = [
    "-J-Duser.language=en",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-J-XX:-UsePerfData",
    // These two shorten so brief a run.
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
];

const RUNTIME: [&str; 14] = [
    "-Xss64m",
    // The limit is on the process, so the heap starts small and garbage is collected early.
    "-XX:+UseSerialGC",
    "-Xms64m",
    "-XX:MinHeapFreeRatio=20",
    // Otherwise a killed JVM leaves a file in the system's temporary folder.
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    "-DONLINE_JUDGE=1",
    // On Windows the locale does not set these, and Hangul would print as `??`.
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    // Nor these, and a real number would get the user's decimal comma.
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.language.format=en",
    "-Duser.country.format=US",
];

/// The tools of one JDK. The `java` on PATH may be of another, and too old for our classes.
struct Jdk {
    javac: PathBuf,
    java: PathBuf,
    version: String,
}

impl Jdk {
    /// Asking takes half as long as a build, so it is done once.
    fn find(job: &Job) -> Result<&'static Self> {
        static FOUND: OnceLock<Jdk> = OnceLock::new();
        if let Some(jdk) = FOUND.get() {
            return Ok(jdk);
        }
        let javac = find_tool(&["javac"])?;
        let ask = [&JAVAC_RUNTIME[..], &["-J-XshowSettings:properties", "-version"]].concat();
        let settings = job.run(&javac, &ask)?.stderr;
        let setting = |name: &str| {
            let mut values = settings.lines().filter_map(|line| line.trim().strip_prefix(name));
            values.next().unwrap_or_default().to_string()
        };
        let home = PathBuf::from(setting("java.home = "));
        let own_java = home.join("bin").join(format!("java{EXE_SUFFIX}"));
        let java = if own_java.is_file() { own_java } else { find_tool(&["java"])? };
        Ok(FOUND.get_or_init(|| Jdk { javac, java, version: setting("java.version = ") }))
    }

    /// Java 8 calls itself 1.8.
    fn release(&self) -> u32 {
        let mut numbers =
            self.version.trim_start_matches("1.").split(|c: char| !c.is_ascii_digit());
        numbers.next().and_then(|number| number.parse().ok()).unwrap_or(0)
    }
}

pub fn build(job: &Job) -> Result<Built> {
    let jdk = Jdk::find(job)?;
    let classes = job.folder.join("classes");
    fs::create_dir(&classes)?;
    let mut obstacles = Vec::new();
    // The usual way to join strings takes each fresh class loader some milliseconds.
    let flags: &[&str] =
        if job.is_rough() { &["-Xmaxerrs", "9999", "-XDstringConcat=inline"] } else { &[] };
    let as_it_comes = || compile(job, &jdk.javac, flags);
    let file_class = match jdk.release() > job.site.java_release && job.probe.is_none() {
        false => as_it_comes()?,
        true => compile(job, &jdk.javac, &["--release", &job.site.java_release.to_string()])
            .or_else(|error| {
                // A JDK that has dropped that release names no file.
                if error.downcast::<CompileError>()?.words.contains(".java:") {
                    obstacles.push(Obstacle::NewerJava);
                }
                as_it_comes()
            })?,
    };

    let mut runnable = Vec::new();
    find_runnable(&classes, "", &mut runnable)?;
    let host = runnable.extract_if(.., |class| class.ends_with("GridjudgeHost")).last();
    let simple = |class: &str| class.rsplit('.').next().unwrap_or_default().to_string();
    let is_misnamed = |class: &str| {
        !job.site.java_classes.is_empty() && !job.site.java_classes.contains(&&*simple(class))
    };
    let rank = |class: &String| (is_misnamed(class), simple(class) != file_class);
    let Some(main_class) = runnable.into_iter().sorted().min_by_key(rank) else {
        bail!(CompileError::new(tr!(
            "no class has a `public static void main(String[] args)`",
            "`public static void main(String[] args)`가 있는 클래스가 없습니다"
        )));
    };
    if main_class.contains('.') {
        obstacles.push(Obstacle::JavaPackage);
    }
    if is_misnamed(&main_class) {
        obstacles.push(Obstacle::JavaClass(simple(&main_class)));
    }
    // A heap that is only reserved costs nothing, but garbage does until it is collected.
    let heap = format!("-Xmx{}m", job.megabytes.max(64));
    let young = format!("-Xmn{}m", (job.megabytes / 8).clamp(2, 32));
    let quick: &[&str] = if job.is_rough() { &["-XX:TieredStopAtLevel=1"] } else { &[] };
    let args = RUNTIME
        .into_iter()
        .chain(quick.iter().copied())
        .chain([&heap, &young, "-cp", "../classes"])
        .chain(host.as_deref())
        .chain([&*main_class]);
    Ok(Built {
        program: jdk.java.clone(),
        version: format!("Java {}", jdk.version),
        args: args.map(String::from).collect(),
        obstacles,
        ..Built::default()
    })
}

/// A public class needs a file of its own name. javac says which, so we need not parse Java.
/// Gives the name that worked.
fn compile(job: &Job, javac: &Path, flags: &[&str]) -> Result<String> {
    // javac refuses a byte order mark, and comments in any encoding but the one that it is told.
    let source = String::from_utf8_lossy(job.source);
    let compile_as = |class: &str| {
        let file = format!("{class}.java");
        job.write(&file, source.trim_start_matches('\u{feff}'))?;
        let files = ["-encoding", "UTF-8", "-sourcepath", ".", "-d", "classes", &file];
        job.run(javac, &[&JAVAC_RUNTIME[..], flags, &files].concat()).map(|_| class.to_string())
    };
    // A guess saves a run of javac. It may be in a comment, or miss an unusual declaration.
    let guess = Regex::new(r"(?m)^\s*public\s+class\s+([\w$]{1,60})\b")?.captures(&source);
    compile_as(guess.as_ref().map_or("Main", |found| &found[1])).or_else(|error| {
        compile_as(&error.downcast_ref().and_then(class_that_javac_wants).ok_or(error)?)
    })
}

fn class_that_javac_wants(error: &CompileError) -> Option<String> {
    let (_, rest) = error.words.split_once("is public, should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    is_name(class).then(|| class.to_string())
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_$".contains(c))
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
