//! A guide's Markdown as text for a terminal.

use super::terminal::BOLD;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// The paragraphs of the textbook method that make a hint begin so.
const HINTS: [&str; 4] = ["**The idea:**", "**The cost:**", "**아이디어:**", "**비용:**"];
/// All that gives the solution away is folded.
const FOLD: &str = "<details>";

pub struct Parts {
    pub statement: String,
    pub hint: String,
}

pub fn parts(guide: &str) -> Parts {
    let (open, folded) = guide.split_once(FOLD).unwrap_or((guide, ""));
    // The heading of the first fold stands before it.
    let open = open.rsplit_once("\n## ").map_or(open, |(before, _)| before);
    let is_a_hint = |paragraph: &&str| HINTS.iter().any(|start| paragraph.starts_with(start));
    let hint = folded.split("\n\n").filter(is_a_hint).map(plain).collect();
    // A picture cannot be shown, and the link to the other language leads nowhere.
    let is_text =
        |paragraph: &&str| !paragraph.starts_with("![") && !paragraph.contains("](README");
    Parts {
        statement: plain(&open.split("\n\n").filter(is_text).collect::<Vec<_>>().join("\n\n")),
        hint,
    }
}

fn plain(markdown: &str) -> String {
    let (mut text, mut address) = (String::new(), String::new());
    for event in Parser::new(markdown) {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            // The terminal wraps, at its own width.
            Event::SoftBreak => text += " ",
            Event::Start(Tag::Item) => text += "- ",
            Event::Start(Tag::Heading { .. } | Tag::Strong) => text += &format!("{BOLD}"),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("http") => {
                address = format!(": {dest_url}")
            }
            Event::End(TagEnd::Link) => text += &std::mem::take(&mut address),
            Event::End(TagEnd::Strong) => text += &format!("{BOLD:#}"),
            Event::End(TagEnd::Heading(_)) => text += &format!("{BOLD:#}\n\n"),
            Event::End(TagEnd::Paragraph) => text += "\n\n",
            Event::End(TagEnd::Item | TagEnd::List(_) | TagEnd::CodeBlock) => text += "\n",
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_statement_stops_before_the_first_fold() {
        let guide = "Melt it.\n\n![a](a.svg)\n\n## Method\n\n<details>\n\nSecret.\n\n**The idea:** a `BFS`.\n\n</details>";
        let Parts { statement, hint } = parts(guide);
        assert_eq!(statement, "Melt it.\n\n");
        assert_eq!(console::strip_ansi_codes(&hint), "The idea: a BFS.\n\n");
    }
}
