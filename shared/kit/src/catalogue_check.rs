//! Checks that a problem's catalogue of mistakes gives the judge enough to name each one.

use crate::generate::Scale;
use crate::lesson::{Lesson, Method};
use crate::mistake::{Mistake, Sign, Variant};
use crate::shrink::Trial;
use crate::text::Text;
use itertools::{Itertools, izip};
use std::collections::HashSet;
use std::panic;

/// The judge names a mistake only after this many wrong answers.
const WRONG_ANSWERS: usize = 3;
const LONGEST_ADVICE: usize = 160;

/// Each entry can be shown by its trap, confirmed on other inputs, and told from the other entries.
pub fn check_mistakes(lesson: &Lesson) {
    let mistakes = lesson.mistakes;
    let repeated = mistakes.iter().map(|mistake| mistake.name).duplicates().collect_vec();
    assert!(repeated.is_empty(), "these names are used twice: {repeated:?}");
    for mistake in mistakes {
        wording_fits(mistake);
        lesson.trap(mistake.trap);
        if let Sign::Stalls { control } = mistake.sign {
            lesson.trap(control);
        }
    }

    let forms = mistakes.iter().flat_map(forms).collect_vec();
    let missed = forms.iter().filter(|form| !form.is_trapped(lesson)).map(Form::name).join(", ");
    assert!(missed.is_empty(), "their own traps miss {missed}");

    let (small, large) = pool(lesson);
    let answers = small.iter().map(|input| Some(answer(lesson, input))).collect_vec();
    let behaviours = forms.iter().map(|form| (form, form.outputs(&small))).collect_vec();
    for (form, outputs) in &behaviours {
        // Otherwise it would match any program that cannot start.
        assert!(outputs.iter().any(Option::is_some), "{} always crashes", form.name());
        let wrong = izip!(&small, outputs, &answers).filter(|(_, output, right)| output != right);
        let wrong_and_large = large.iter().filter(|input| form.is_wrong_on(lesson, input));
        let wrong = wrong.map(|(input, ..)| input).chain(wrong_and_large);
        form.check_often_wrong(lesson, wrong.take(WRONG_ANSWERS).collect());
    }
    for [(first, outputs), (second, others)] in behaviours.iter().array_combinations() {
        let may_both_be = first.mistake.name == second.mistake.name
            || outputs != others
            || large.iter().any(|input| first.output(input) != second.output(input));
        assert!(may_both_be, "{} acts as {}", first.name(), second.name());
    }
    // Every form on every large input would take half a minute, so they take turns.
    for (form, input) in forms.iter().zip(large.iter().cycle()) {
        form.output(input);
    }
}

fn wording_fits(&Mistake { name, advice: Text { en: advice, .. }, .. }: &Mistake) {
    let is_kebab = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    assert!(name.bytes().all(is_kebab), "{name} is not in kebab case");
    // The text follows "Likely mistake: ", and fills a cell of the guide's table.
    let fits = advice.starts_with(char::is_lowercase)
        && advice.ends_with('.')
        && advice.chars().count() <= LONGEST_ADVICE
        && !advice.contains(['|', '\n']);
    assert!(fits, "{name} needs short advice that starts in lower case: {advice}");
}

/// The distinct inputs from which the judge picks when it confirms a mistake: small, then large.
fn pool(lesson: &Lesson) -> (Vec<String>, Vec<String>) {
    let (mut small, mut large) =
        (lesson.stored.iter().map(|case| case.input.to_string()).collect_vec(), vec![]);
    for generator in lesson.generators {
        let (inputs, seeds) = match generator.scale {
            Scale::Tiny => (&mut small, 0..300),
            Scale::Medium => (&mut small, 0..30),
            Scale::Large | Scale::Slowest => (&mut large, 1..2),
        };
        inputs.extend(seeds.map(|seed| generator.input(seed)));
    }
    (small.into_iter().unique().collect(), large)
}

fn answer(lesson: &Lesson, input: &str) -> String {
    lesson.answer(Method::Fast, input.as_bytes()).expect("a legal input is answered")
}

/// One variant of an entry.
struct Form<'a> {
    mistake: &'a Mistake,
    number: usize,
    variant: Variant,
}

fn forms(mistake: &Mistake) -> impl Iterator<Item = Form<'_>> {
    let variants = match mistake.sign {
        Sign::Behaves([]) => panic!("{} has no variant", mistake.name),
        Sign::Behaves(variants) => variants,
        Sign::Overflows | Sign::Stalls { .. } => &[],
    };
    (1..).zip(variants).map(move |(number, &variant)| Form { mistake, number, variant })
}

impl Form<'_> {
    fn name(&self) -> String {
        format!("form {} of {}", self.number, self.mistake.name)
    }

    fn output(&self, input: &str) -> Option<String> {
        let variant = self.variant;
        panic::catch_unwind(|| variant(input))
            .unwrap_or_else(|_| panic!("{} panics on this input:\n{input}", self.name()))
    }

    fn outputs(&self, inputs: &[String]) -> Vec<Option<String>> {
        inputs.iter().map(|input| self.output(input)).collect()
    }

    fn is_wrong_on(&self, lesson: &Lesson, input: &str) -> bool {
        self.output(input) != Some(answer(lesson, input))
    }

    fn is_trapped(&self, lesson: &Lesson) -> bool {
        self.is_wrong_on(lesson, &lesson.trap(self.mistake.trap).input())
    }

    /// Where the pool has too few inputs that it gets `wrong`, their smaller versions must do.
    fn check_often_wrong(&self, lesson: &Lesson, wrong: Vec<&String>) {
        let mut found: HashSet<String> = wrong.iter().copied().cloned().collect();
        for input in wrong {
            (lesson.shrink)(input, &mut |candidate| {
                if found.len() >= WRONG_ANSWERS {
                    return Trial::Stop;
                }
                let is_legal = (lesson.validate)(candidate.as_bytes()).is_ok();
                if is_legal && self.is_wrong_on(lesson, candidate) {
                    found.insert(candidate.to_string());
                }
                Trial::Discard
            });
        }
        assert!(found.len() >= WRONG_ANSWERS, "{} is wrong on only {}", self.name(), found.len());
    }
}
