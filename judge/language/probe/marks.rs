//! Puts a probe's calls around a source's statements, conditions and functions.

use crate::suite::site::LanguageId;
use crate::syntax::edit::{Edit, edited};
use crate::syntax::outline::{Gap, Kind, Piece};
use crate::syntax::tree::Syntax;

/// What goes before and after each kind of place. `#` stands for a number.
pub struct Marks {
    pub statement: &'static str,
    pub condition: [&'static str; 2],
    /// The second part has to run however the function is left.
    pub function: [&'static str; 2],
}

/// A generator's calls don't nest with the others, so only its start and its end are marked.
fn around_a_generator(language: LanguageId) -> [&'static str; 2] {
    match language {
        LanguageId::Node => [";gridjudge.at(#); try {", "\n} finally { gridjudge.again(0); }"],
        _ => ["_gridjudge = _GridjudgeGenerator(#);", ""],
    }
}

pub fn for_sampling(language: LanguageId) -> Marks {
    match language {
        LanguageId::Rust => Marks {
            statement: "crate::gridjudge::at(#);",
            condition: ["{ crate::gridjudge::again(#); ", " }"],
            function: ["let _gridjudge = crate::gridjudge::enter(#);", ""],
        },
        LanguageId::C | LanguageId::Cpp => Marks {
            statement: "GRIDJUDGE_AT(#);",
            condition: ["gridjudge_piece = #, ", ""],
            function: ["GRIDJUDGE_ENTER(#);", ""],
        },
        LanguageId::Java => JAVA,
        LanguageId::Python | LanguageId::PyPy => Marks {
            statement: "_gridjudge_at(#);",
            condition: ["_gridjudge_again(#) or (", ")"],
            function: ["_gridjudge = _GridjudgeCall(#);", ""],
        },
        LanguageId::Node => Marks {
            statement: ";gridjudge.at(#);",
            condition: ["gridjudge.again(#), ", ""],
            function: [
                "const gridjudge# = gridjudge.enter(#); try {",
                "\n} finally { gridjudge.leave(gridjudge#); }",
            ],
        },
    }
}

/// The watcher has these calls too.
const JAVA: Marks = Marks {
    statement: "Gridjudge.at(#);",
    condition: ["Gridjudge.again(#) && (", ")"],
    function: [
        "int gridjudge# = Gridjudge.enter(#); try {",
        "\n} finally { Gridjudge.leave(gridjudge#); }",
    ],
};

/// `after` gives what is to follow a statement.
pub fn marked(
    syntax: &Syntax,
    pieces: &[Piece],
    marks: &Marks,
    after: impl Fn(&Piece) -> String,
) -> Vec<u8> {
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    for (number, piece) in (1..).zip(pieces) {
        let numbered = |mark: &str| mark.replace('#', &format!("{number}"));
        let [mut opening, mut closing] = match piece.kind {
            Kind::Function(_) if piece.is_suspended => {
                around_a_generator(syntax.language).map(numbered)
            }
            Kind::Function(_) => marks.function.map(numbered),
            _ => [numbered(marks.statement), after(piece)],
        };
        match piece.gap {
            Gap::InBlock => {}
            Gap::NeedsBraces => {
                [opening, closing] = [format!("{{{opening}"), format!("{closing}\n}}")]
            }
            Gap::NeedsLine => opening += &format!("\n{}", syntax.indent(piece.span.start)),
            Gap::None => opening.clear(),
        }
        openings.push(Edit::insert(piece.span.start, opening));
        closings.push(Edit::insert(piece.span.end, closing));
        if let Some(condition) = &piece.condition {
            // With no statement before it, this is where it is counted.
            let mark =
                if piece.gap == Gap::None { "_gridjudge_at(#) or (" } else { marks.condition[0] };
            openings.push(Edit::insert(condition.start, numbered(mark)));
            closings.push(Edit::insert(condition.end, marks.condition[1]));
        }
    }
    edited(syntax.text, closings.into_iter().rev().chain(openings))
}
