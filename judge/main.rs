//! Starts the judge.

fn main() -> std::process::ExitCode {
    gridjudge::main()
}
