//! Which files are inputs, and which are their answers, by their paths alone.
//!
//! One rule covers `1.in`, `input1.txt`, `s_input.txt` and `in/1.txt`: a word in the path says
//! what a file is, and an answer has its input's path but for that word.

use itertools::Itertools;
use regex::Regex;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The first group is an input's word. A short word has to stand alone, so `main` is none.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let input = r"inputs?|입력|\binp?\b";
    let answer = r"(?:expected )?outputs?|answers?|expected|출력|정답|\b(?:out|ans)\b";
    Regex::new(&format!("({input})|{answer}")).expect("it is tested")
});

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

pub struct Pair {
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
}

/// The path as words: `In_1.txt` is `in 1`, and its folders are parted by ` / `.
fn words(path: &Path) -> String {
    let kind = |c: char| (c.is_alphabetic(), c.is_numeric());
    let part = |part: &str| {
        let runs = part.chars().chunk_by(|&c| kind(c));
        let runs = runs.into_iter().map(|(_, run)| run.collect::<String>());
        runs.filter(|run| run.starts_with(char::is_alphanumeric)).join(" ")
    };
    let path = path.iter().map(|name| part(&name.to_string_lossy().to_lowercase())).join(" / ");
    path.trim_end_matches(" txt").to_string()
}

/// The last such word decides.
pub fn role(path: &Path) -> Option<Role> {
    let is_input = WORD.captures_iter(&words(path)).last()?.get(1).is_some();
    Some(if is_input { Role::Input } else { Role::Answer })
}

/// What an input shares with its answer, the closest likeness first: the stem, the path with a
/// gap for its last such word, and the path less all of them.
fn keys(path: &Path) -> [String; 3] {
    let words = words(path);
    let last = WORD.find_iter(&words).last().map_or(0..0, |word| word.range());
    let tidy = |text: &str| text.split_whitespace().join(" ");
    [
        path.with_extension("").to_string_lossy().into(),
        tidy(&format!("{}_{}", &words[..last.start], &words[last.end..])),
        tidy(&WORD.replace_all(&words, "")),
    ]
}

/// Whether it may hold a case, as a picture or a statement does not.
pub fn is_data(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ["txt", "dat"].contains(&&*ending)
        || ending.bytes().all(|it| it.is_ascii_digit())
        || WORD.is_match(&ending)
}

/// Each of `inputs` with its answers among `others`. A closer likeness has the first claim.
pub fn pairs(inputs: Vec<PathBuf>, others: &[PathBuf]) -> Vec<Pair> {
    let mut pairs = inputs.into_iter().map(|input| Pair { input, answers: vec![] }).collect_vec();
    let input_keys = pairs.iter().map(|pair| keys(&pair.input)).collect_vec();
    let answers = others.iter().filter(|path| role(path) == Some(Role::Answer));
    let mut answers = answers.map(|path| (keys(path), path)).collect_vec();
    for likeness in 0..3 {
        let owners: HashMap<_, Vec<usize>> =
            input_keys.iter().map(|keys| &keys[likeness]).zip(0..).into_group_map();
        answers.retain(|(keys, answer)| {
            let owners = owners.get(&keys[likeness]).into_iter().flatten();
            // `1.in` has the better claim than a `1.txt` beside it.
            let claim = |&&owner: &&usize| role(&pairs[owner].input).is_some();
            let [&owner] = owners.max_set_by_key(claim)[..] else { return true };
            pairs[owner].answers.push(answer.to_path_buf());
            false
        });
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_has_its_inputs_path_but_for_one_word() {
        let kept = [
            ["1.in", "1.out"],
            ["2.IN", "2.ans"],
            ["3.in.txt", "3.out.txt"],
            ["4.txt", "4.out"],
            ["input.txt", "output.txt"],
            ["input1.txt", "output1.txt"],
            ["in5.txt", "ans5.txt"],
            ["s_input.txt", "s_output.txt"],
            ["sample_input (1).txt", "sample_output (1).txt"],
            ["sampleInput.txt", "sampleOutput.txt"],
            ["예제 입력 1.txt", "예제 출력 1.txt"],
            ["in/1.txt", "out/1.txt"],
            ["in/2.in", "out/2.out"],
            ["input/input00.txt", "output/output00.txt"],
            ["data/secret/group1/1.in", "data/secret/group1/1.ans"],
            ["in-order.in", "in-order.out"],
            ["out-order.in", "out-order.out"],
            ["maze.in.7", "maze.out.7"],
        ];
        let [inputs, answers] = [0, 1].map(|side| kept.map(|pair| PathBuf::from(pair[side])));
        for (pair, answer) in pairs(inputs.to_vec(), &answers).iter().zip(&answers) {
            assert_eq!(pair.answers, std::slice::from_ref(answer));
            assert!(role(&pair.input) != Some(Role::Answer) && is_data(answer), "{answer:?}");
        }
        assert!(role(Path::new("main.txt")).is_none() && !is_data(Path::new("input.png")));
    }
}
