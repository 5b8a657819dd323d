//! Finds the bounds that a validator made up where the statement gives none. Its comments say so.

use regex::Regex;
use std::sync::LazyLock;

static ADMISSION: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"CHECK:|assum|(not|n't|un) ?(explicitly )?(specif|given|stated|bound|give|state)|no (explicit|upper|stated|given|limit|bound)|reasonabl|practical|\bsane|sensible|\bcap(ped|s)?\b|arbitrar|generous|\bsafe(ty)?\b.*(bound|range|limit)";
    Regex::new(&format!("(?i)//.*({words})")).expect("the pattern is tested")
});
static CONSTANT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*(?:#\s*define\s+(\w+)|(?:static\s+)?const(?:expr)?\b[^=]*?(\w+)\s*=)")
        .expect("the pattern is tested")
});

/// The lines, counted from 1, of the reads that follow such a comment or use a constant that does.
pub fn lines(source: &str) -> Vec<u32> {
    let (mut found, mut constants, mut is_admitted) = (Vec::new(), Vec::new(), false);
    for (number, line) in (1..).zip(source.lines()) {
        is_admitted = ADMISSION.is_match(line) || (is_admitted && !line.trim().is_empty());
        let code = line.split("//").next().unwrap_or_default();
        if let Some(constant) = CONSTANT.captures(code).filter(|_| is_admitted) {
            constants.extend(constant.iter().skip(1).flatten().map(|name| name.as_str()));
        }
        if code.contains("inf.read") {
            let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
            found.extend(
                (is_admitted || words.any(|word| constants.contains(&word))).then_some(number),
            );
            is_admitted = false;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_comment_reaches_the_next_read_and_its_constants() {
        let source = "// The statement gives no upper bound.
            const int MOST = 100000;

            int n = inf.readInt(1, 50); // The statement's.
            int t = inf.readInt(1, MOST);
            // Not specified, so we
            // take a million.
            int q = inf.readInt(1, 1000000);
            int k = inf.readInt(1, n);
            int v = inf.readInt(1, 9); // assumed";
        assert_eq!(super::lines(source), [5, 8, 10]);
    }
}
