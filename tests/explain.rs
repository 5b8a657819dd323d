use crate::problems::LESSONS;
use crate::support::{Scratch, run};
use insta::assert_snapshot;
use kit::film::Film;
use kit::generate::Scale;
use kit::lesson::Lesson;
use kit::lesson::Method;
use shared::input::Scanner;

/// A new problem may have no frames yet.
fn drawn() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().filter(|problem| !problem.legend.en.is_empty())
}

#[test]
fn each_example() {
    for problem in drawn() {
        let frames = Scratch::new().judge(&["explain", problem.number()]).expect(0, &[]).stdout;
        assert!(frames.ends_with(&format!("Answer\n{}", problem.stored[0].output)), "{frames}");
        assert_snapshot!(problem.name(), frames);
    }
}

#[test]
fn an_unreachable_goal_shows_what_can_be_reached() {
    let input = "1\n6 2\n0 0 1 0 1 0\n0 0 1 0 1 0\n";
    assert_snapshot!(
        Scratch::new().judge_reading(&["explain", "1600", "-"], input).expect(0, &[]).stdout
    );
}

#[test]
fn a_long_run_shows_its_ends_and_steps_show_the_rest() {
    let (scratch, input) = (Scratch::new(), "1 1 10\n9\n1 1 1\n");
    let ends = scratch.judge_reading(&["explain", "trees", "-"], input);
    assert!(
        !ends
            .expect(0, &["[8/41]", "--steps 9..37", "[38/41]", "[41/41]"])
            .stdout
            .contains("[9/41]")
    );
    let middle = scratch.judge_reading(&["explain", "trees", "-", "--steps", "9..37"], input);
    assert_eq!(
        middle.expect(0, &["[9/41]", "[37/41]", "Answer"]).stdout.matches("/41]").count(),
        29
    );
}

#[test]
fn the_largest_inputs_end_with_the_answer() {
    for problem in LESSONS {
        let largest = problem.generators.iter().rev().max_by_key(|generator| generator.scale);
        let input = largest.unwrap().input(1);
        let frames = Scratch::new()
            .judge_reading(&["explain", problem.number(), "-"], &input)
            .expect(0, &[])
            .stdout;
        assert!(
            frames.ends_with(&problem.answer(Method::Fast, input.as_bytes()).unwrap()),
            "{frames}"
        );
    }
}

#[test]
fn a_board_too_large_to_draw_says_so() {
    for (cols, is_drawn) in [(40, true), (41, false)] {
        let input = format!("1\n1 {cols}\n{}\n", "W".repeat(cols));
        let reply = Scratch::new()
            .judge_reading(&["explain", "water", "-"], &input)
            .expect(0, &["Answer\n#1 0\n"]);
        assert_eq!(reply.stdout.contains("too large to draw"), !is_drawn);
    }
}

#[test]
fn every_frame_of_small_inputs_can_be_drawn_and_changes_no_answer() {
    for problem in drawn() {
        for generator in
            problem.generators.iter().filter(|generator| generator.scale == Scale::Tiny)
        {
            for input in (0..40).map(|seed| generator.input(seed)) {
                let (mut answer, mut panels) = (Vec::new(), 0);
                let mut source = input.as_bytes();
                let film = &mut |draw: &dyn Fn() -> kit::film::Frame| panels += draw().panels.len();
                (problem.textbook)(
                    &mut Scanner::new(&mut source),
                    &mut answer,
                    &mut Film::shown_to(film),
                )
                .unwrap();
                assert!(
                    panels > 0
                        && answer
                            == problem.answer(Method::Fast, input.as_bytes()).unwrap().as_bytes(),
                    "{input}"
                );
            }
        }
    }
}

#[test]
fn the_small_cases_fit_in_80_columns() {
    for problem in [&boj_16235_trees::LESSON, &boj_21611_blizzard::LESSON] {
        for example in problem.stored {
            let reply = Scratch::new().judge(&[
                "explain",
                problem.number(),
                example.name,
                "--steps",
                "1..",
            ]);
            let frames = reply.expect(0, &[]).stdout;
            assert_eq!(frames.lines().find(|line| line.chars().count() > 80), None);
        }
    }
}

#[test]
fn a_picture_holds_only_the_first_answers() {
    let (scratch, input) = (Scratch::new(), format!("5000\n{}", "1 1\nW\n".repeat(5000)));
    scratch
        .judge_reading(&["explain", "water", "-", "--svg", "a.svg"], &input)
        .expect(0, &["#5000 0"]);
    assert!(scratch.read("a.svg").contains("#20 0") && !scratch.read("a.svg").contains("#21 0"));
}

#[test]
fn a_refused_input_draws_nothing() {
    let reply = Scratch::new().judge_reading(&["explain", "2636", "-"], "3 3\n0 0 0\n");
    assert_eq!(reply.expect(1, &["line 3: expected a cell"]).stdout, "");
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |variables: &[&str]| {
        let scratch = Scratch::new();
        run(
            scratch
                .judge_command(&["explain", "2636"])
                .envs(variables.iter().map(|name| (name, "1"))),
            "",
        )
        .stdout
        .contains('\x1b')
    };
    assert!(
        !is_coloured(&[])
            && is_coloured(&["CLICOLOR_FORCE"])
            && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"])
    );
}
