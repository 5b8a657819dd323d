//! Each language's classic slips. The change for a slip mends every place that has that slip.

use super::changes::Change;
use super::edit::{Edit, edited};
use super::names::is_field;
use super::tree::{Syntax, children, descendants, is_string};
use crate::suite::site::LanguageId::*;
use itertools::Itertools;
use tree_sitter::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    NeverFlushed,
    NumberAsCharacter,
    ComparedByIdentity,
    KeptLineBreak,
    IntOverflow,
}

const WRITERS: [&str; 3] = ["BufferedWriter", "PrintWriter", "OutputStreamWriter"];
const OBJECTS: [&str; 3] = ["String", "Integer", "Long"];
/// Methods that give an object, where a beginner calls them.
const GETTERS: [&str; 8] =
    ["get", "peek", "pop", "poll", "next", "nextToken", "readLine", "substring"];
/// Each takes a build of its own.
const MOST_WIDENED: usize = 2;

impl Syntax<'_> {
    pub fn slips(&self) -> Vec<(Slip, Change)> {
        let nodes = descendants(self.root(), |node| !is_string(node)).collect_vec();
        let found = match self.language {
            Java => vec![
                (Slip::NeverFlushed, self.flushes(&nodes)),
                (Slip::NumberAsCharacter, self.numbers_as_text(&nodes)),
                (Slip::ComparedByIdentity, self.equals(&nodes)),
            ],
            Python | PyPy => vec![(Slip::KeptLineBreak, self.strips(&nodes))],
            C | Cpp => {
                let widened = nodes.iter().filter_map(|&it| self.widened(it, &nodes));
                widened.take(MOST_WIDENED).map(|edits| (Slip::IntOverflow, edits)).collect()
            }
            _ => vec![],
        };
        let found = found.into_iter().filter(|(_, edits)| !edits.is_empty());
        found.map(|(slip, edits)| (slip, Change { edits, rank: 0 })).collect()
    }

    /// The slip whose change, and nothing else, gives the `new` source.
    pub fn slip_mended_in(&self, new: &[u8]) -> Option<Slip> {
        let gives_it = |change: &Change| edited(self.text, change.edits.clone()) == new;
        self.slips().into_iter().find(|(_, change)| gives_it(change)).map(|(slip, _)| slip)
    }

    fn field(&self, node: Node, name: &str) -> String {
        node.child_by_field_name(name).map(|it| self.words(it)).unwrap_or_default()
    }

    /// The Java variables and arrays of these types.
    fn declared(&self, nodes: &[Node], types: &[&str]) -> Vec<String> {
        let is_of_a_type =
            |it: Node| types.contains(&self.field(it, "type").trim_end_matches(['[', ']', ' ']));
        let is_wanted = |it: &&Node| match it.kind() {
            "variable_declarator" => it.parent().is_some_and(is_of_a_type),
            "formal_parameter" | "enhanced_for_statement" => is_of_a_type(**it),
            _ => false,
        };
        nodes.iter().filter(is_wanted).map(|&it| self.field(it, "name")).collect()
    }

    fn is_a_call(&self, node: Node, object: &str, methods: &[&str]) -> bool {
        node.kind() == "method_invocation"
            && self.field(node, "object") == object
            && methods.contains(&&*self.field(node, "name"))
    }

    /// After the last statement of `main`.
    fn flushes(&self, nodes: &[Node]) -> Vec<Edit> {
        let is_main =
            |it: &&Node| it.kind() == "method_declaration" && self.field(**it, "name") == "main";
        let body = nodes.iter().find(is_main).and_then(|it| it.child_by_field_name("body"));
        let Some(last) = body.and_then(|it| children(it).next_back()) else { return vec![] };
        let indent = self.indent(last.start_byte());
        let gap = if indent.trim().is_empty() { format!("\n{indent}") } else { " ".into() };
        let writers = self.declared(nodes, &WRITERS).into_iter();
        writers
            .filter(|name| !nodes.iter().any(|&it| self.is_a_call(it, name, &["flush", "close"])))
            .map(|name| Edit::insert(last.end_byte(), format!("{gap}{name}.flush();")))
            .collect()
    }

    fn numbers_as_text(&self, nodes: &[Node]) -> Vec<Edit> {
        let (writers, strings) =
            (self.declared(nodes, &WRITERS), self.declared(nodes, &["String"]));
        let writes = nodes
            .iter()
            .filter(|&&it| writers.iter().any(|name| self.is_a_call(it, name, &["write"])));
        let values = writes
            .filter_map(|it| children(it.child_by_field_name("arguments")?).exactly_one().ok());
        let edit = |value: Node| {
            let words = self.words(value);
            let is_text =
                words.contains(['"', '\'']) || words.contains("String") || strings.contains(&words);
            (!is_text).then(|| Edit::new(value.byte_range(), format!("String.valueOf({words})")))
        };
        values.filter_map(edit).collect()
    }

    fn equals(&self, nodes: &[Node]) -> Vec<Edit> {
        let objects = self.declared(nodes, &OBJECTS);
        let is_an_object = |it: Node| match it.kind() {
            "identifier" => objects.contains(&self.words(it)),
            "array_access" => self
                .words(it)
                .split('[')
                .next()
                .is_some_and(|name| objects.iter().any(|it| it == name)),
            "method_invocation" => GETTERS.contains(&&*self.field(it, "name")),
            kind => kind == "string_literal",
        };
        let edit = |&node: &Node| {
            let negation = match &*self.field(node, "operator") {
                "==" => "",
                "!=" => "!",
                _ => return None,
            };
            let (left, right) = children(node).collect_tuple()?;
            let text = format!("{negation}{}.equals({})", self.words(left), self.words(right));
            (is_an_object(left) && is_an_object(right)).then(|| Edit::new(node.byte_range(), text))
        };
        nodes.iter().filter_map(edit).collect()
    }

    /// Wherever a line is read, unless the line is split, stripped or turned into a number at once.
    fn strips(&self, nodes: &[Node]) -> Vec<Edit> {
        let is_an_alias = |it: &&Node| {
            it.kind() == "assignment" && self.field(**it, "right").ends_with(".readline")
        };
        let aliases =
            nodes.iter().filter(is_an_alias).map(|&it| self.field(it, "left")).collect_vec();
        let reads_a_line = |it: &&Node| {
            let function = self.field(**it, "function");
            function.ends_with(".readline") || aliases.contains(&function)
        };
        let is_cleaned = |call: Node| {
            let Some((parent, around)) = call.parent().and_then(|it| Some((it, it.parent()?)))
            else {
                return false;
            };
            let splits_at_blanks = self.field(parent, "attribute") == "split"
                && self.field(around, "arguments") == "()";
            splits_at_blanks
                || self.field(parent, "attribute").ends_with("strip")
                || ["int", "float"].contains(&&*self.field(around, "function"))
        };
        let calls = nodes.iter().filter(reads_a_line).filter(|&&it| !is_cleaned(it));
        calls.map(|it| Edit::new(it.byte_range(), self.words(*it) + ".rstrip()")).collect()
    }

    /// An `int` that is declared alone and that `+=` or `*=` changes, with its `%d` in each `printf`.
    fn widened(&self, declaration: Node, nodes: &[Node]) -> Option<Vec<Edit>> {
        let kind = declaration.child_by_field_name("type").filter(|&it| self.words(it) == "int")?;
        let (_, declarator) = children(declaration)
            .collect_tuple()
            .filter(|_| declaration.kind() == "declaration")?;
        let name = self.words(declarator.child_by_field_name("declarator").unwrap_or(declarator));
        let uses = nodes.iter().filter(|&&it| it.kind() == "identifier" && self.words(it) == name);
        let (mut edits, mut grows) = (vec![Edit::new(kind.byte_range(), "long long")], false);
        for (&node, parent) in uses.filter_map(|it| Some((it, it.parent()?))) {
            grows |=
                is_field(node, "left") && ["+=", "*="].contains(&&*self.field(parent, "operator"));
            if parent.kind() == "pointer_expression" {
                return None;
            } else if self.field(parent.parent()?, "function") == "printf" {
                let (format, _) = children(parent).collect_tuple()?;
                edits
                    .push(Edit::new(format.byte_range(), self.words(format).replace("%d", "%lld")));
            }
        }
        grows.then_some(edits)
    }
}

#[cfg(test)]
mod tests {
    use super::Slip::*;
    use super::*;

    fn source(language: crate::suite::site::LanguageId, body: &str) -> String {
        match language {
            Java => format!(
                "class A {{ static void main() {{ BufferedWriter w; String s; Integer[] a; {body} }} }}"
            ),
            Cpp => format!("int main() {{ {body} }}"),
            _ => format!("input = sys.stdin.readline\n{body}\n"),
        }
    }

    #[test]
    fn each_slip_has_its_change() {
        for (language, slip, wrong, right) in [
            (Java, NeverFlushed, "w.write(s);", "w.write(s); w.flush();"),
            (
                Java,
                NumberAsCharacter,
                "w.write(n + 1); w.write(s);",
                "w.write(String.valueOf(n + 1)); w.write(s);",
            ),
            (
                Java,
                ComparedByIdentity,
                "f(s == \"(\", a[0] != q.get(1), n == 1);",
                "f(s.equals(\"(\"), !a[0].equals(q.get(1)), n == 1);",
            ),
            (
                Python,
                KeptLineBreak,
                "f(input(), int(input()), input().split())",
                "f(input().rstrip(), int(input()), input().split())",
            ),
            (
                Cpp,
                IntOverflow,
                "int t = 0; t += a; printf(\"%d\", t);",
                "long long t = 0; t += a; printf(\"%lld\", t);",
            ),
        ] {
            let [wrong, right] = [wrong, right].map(|it| source(language, it));
            assert_eq!(
                Syntax::of(wrong.as_bytes(), language).slip_mended_in(right.as_bytes()),
                Some(slip),
                "{right}"
            );
        }
    }

    #[test]
    fn sound_code_has_no_slip() {
        for (language, body) in [
            (Java, "if (s == null || a[0] == 1) w.write(n + \" \"); w.close();"),
            (Python, "f(input().strip(), sys.stdin.readline().split())"),
            (Cpp, "int t; scanf(\"%d\", &t); t += 1; int i = 0; i++;"),
        ] {
            assert!(
                Syntax::of(source(language, body).as_bytes(), language).slips().is_empty(),
                "{body}"
            );
        }
    }
}
