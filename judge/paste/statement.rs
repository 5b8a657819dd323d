//! The statement in LaTeX and in HTML, from the opening of a problem's guide.

use itertools::Itertools;
use kit::lesson::Stored;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// The story, and then a heading and a text for each part of the format.
fn parts(guide: &str) -> (String, Vec<(&'static str, String)>) {
    let (opening, rest) = guide.split_once("\n## ").unwrap_or((guide, ""));
    // Less the title, and the links.
    let story = opening.split("\n\n").filter(|block| !block.starts_with(['#', '['])).join("\n\n");
    let format = ["Input", "Output"].into_iter().filter_map(|part| {
        let item = rest.split_once(&format!("\n- **{part}:** "))?.1.split("\n- ").next()?;
        let (first, others) = item.split_at(item.ceil_char_boundary(1));
        Some((part, first.to_uppercase() + others))
    });
    (story, format.collect())
}

pub fn latex(name: &str, guide: &str) -> String {
    let (story, format) = parts(guide);
    let mut format =
        format.iter().map(|(part, text)| format!("\\section*{{{part}}}\n\n{}", convert(text)));
    format!("\\problemname{{{}}}\n\n{}{}", escape(name), convert(&story), format.join(""))
}

pub fn html(name: &str, guide: &str, &Stored { input, output, .. }: &Stored) -> String {
    let (story, format) = parts(guide);
    let format = format.iter().map(|(part, text)| format!("## {part}\n\n{text}\n")).join("\n");
    let page = format!(
        "# {name}\n\n{story}\n\n{format}\n## Example\n\n```\n{input}```\n\n```\n{output}```\n"
    );
    let mut html = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n".to_string();
    pulldown_cmark::html::push_html(&mut html, Parser::new(&page));
    html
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
