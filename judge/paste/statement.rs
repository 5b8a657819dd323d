//! The statement in LaTeX, from the opening of a problem's guide.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

pub fn latex(name: &str, guide: &str) -> String {
    let (opening, rest) = guide.split_once("\n## ").unwrap_or((guide, ""));
    // Less the title, and the link to the real judge.
    let story = opening.split("\n\n").filter(|block| !block.starts_with(['#', '['])).join("\n\n");
    let mut text = format!("\\problemname{{{}}}\n\n{}", escape(name), convert(&story));
    for part in ["Input", "Output"] {
        let Some((_, item)) = rest.split_once(&format!("\n- **{part}:** ")) else { continue };
        let item = item.split("\n- ").next().unwrap_or(item);
        let (first, others) = item.split_at(item.ceil_char_boundary(1));
        text += &format!("\\section*{{{part}}}\n\n{}", convert(&(first.to_uppercase() + others)));
    }
    text
}

fn convert(markdown: &str) -> String {
    let piece = |event| match event {
        Event::Text(text) => escape(&text),
        Event::Code(code) => format!("\\texttt{{{}}}", escape(&code)),
        Event::Start(Tag::Strong) => "\\textbf{".into(),
        Event::Start(Tag::Emphasis) => "\\emph{".into(),
        Event::End(TagEnd::Strong | TagEnd::Emphasis) => "}".into(),
        Event::Start(Tag::List(None)) => "\\begin{itemize}\n".into(),
        Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n".into(),
        Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n".into(),
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n".into(),
        Event::Start(Tag::Item) => "\\item ".into(),
        Event::SoftBreak | Event::End(TagEnd::Item) => "\n".into(),
        Event::End(TagEnd::Paragraph) => "\n\n".into(),
        _ => String::new(),
    };
    Parser::new(markdown).map(piece).collect()
}

fn escape(text: &str) -> String {
    let piece = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '²' => "$^2$".into(),
        '−' => "$-$".into(),
        '×' => "$\\times$".into(),
        '…' => "\\ldots{}".into(),
        _ => c.to_string(),
    };
    text.chars().map(piece).collect()
}
