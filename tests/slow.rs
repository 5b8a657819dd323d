//! What is said of a program that is too slow, too large or endless. How its time grows is left to
//! the unit tests, so that no test here depends on the machine's speed.

use crate::support::{Reply, Scratch};
use itertools::Itertools;

/// Runs `source` on one input of 16562.
fn test(file: &str, source: &str, input: &str, limit: [&str; 2]) -> Reply {
    let scratch = Scratch::new();
    scratch.write("cases/one.in", input);
    scratch.write(file, source);
    scratch.judge(&[&["test", "16562", file, "--cases", "cases"][..], &limit].concat())
}

/// Each student is a friend of the next.
fn chain(students: usize) -> String {
    let pairs = (1..students).map(|student| format!("{student} {}\n", student + 1)).join("");
    format!("{students} {} 9\n{}\n{pairs}", students - 1, vec!["1"; students].join(" "))
}

/// The loop from line 4 to `last` is the one to blame: not the one around it, nor the one within.
fn never_ends(file: &str, source: &str, last: usize) {
    test(file, source, &chain(2), ["--time-limit", "0.3"])
        .ends_with(1, &["Never ends", &format!("the loop at lines 4 to {last}"), "4 | while"])
        .without(&["Too slow", "Shrink it"]);
}

#[test]
fn an_endless_loop_in_rust() {
    let source = "fn main() {
        let mut left = 1_u64;
        for _ in 0..2 {
            while left > 0 {
                for step in 0..3 {
                    left |= step;
                }
            }
        }
    }";
    never_ends("a.rs", source, 8);
}

#[test]
#[ignore = "needs Python 3"]
fn an_endless_loop_in_python() {
    let source =
        "left = 1\n\nfor _ in range(2):\n while left:\n  for step in range(3):\n   left |= step\n";
    never_ends("a.py", source, 6);
}

/// The same in each language with C's loops.
fn with_braces(opening: &str, integer: &str, closing: &str) -> String {
    format!(
        "{opening}
        {integer} left = 1;
        for ({integer} round = 0; round < 2; round++) {{
            while (left > 0) {{
                for ({integer} step = 0; step < 3; step++) {{
                    left |= step;
                }}
            }}
        }}
    {closing}"
    )
}

#[test]
#[ignore = "needs a JDK"]
fn an_endless_loop_in_java() {
    let opening = "class Main { public static void main(String[] args) {";
    never_ends("Main.java", &with_braces(opening, "int", "} }"), 8);
}

#[test]
#[ignore = "needs gcc"]
fn an_endless_loop_in_c() {
    never_ends("a.c", &with_braces("int main() {", "volatile int", "}"), 8);
}

#[test]
#[ignore = "needs Node.js"]
fn an_endless_loop_in_node() {
    never_ends("a.js", &with_braces("", "let", ""), 8);
}

#[test]
#[ignore = "needs Python 3"]
fn a_slow_line_is_quoted_with_its_cause() {
    // So long a list that PyPy too is far over the limit, on a fast machine.
    let source = "seen = list(range(250_000))
for student in range(int(input().split()[0])):
    if -student not in seen:
        pass
print(1)";
    test("a.py", source, &chain(10_000), ["--time-limit", "0.2"])
        .ends_with(
            1,
            &["of the time is at line 3", "3 | if -student not in seen:", "searches a list"],
        )
        .without(&["Never ends", "Shrink it"]);
}

#[test]
fn a_cycle_of_parents_is_not_blamed_on_path_compression() {
    let source = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let students: usize = input.split(' ').next().unwrap().parse().unwrap();
        let (parent, mut x) = (std::hint::black_box([usize::from(students > 150), 0]), 0);
        while parent[x] != x {
            x = parent[x];
        }
        println!("1");
    }"#;
    test("a.rs", source, &chain(200), ["--time-limit", "0.2"])
        .ends_with(1, &["A loop may never end there", "guide 16562 --hint"])
        .without(&["compression"]);
}

#[test]
fn a_table_of_all_pairs_is_suspected_of_using_up_the_memory() {
    let source = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let students: usize = input.split(' ').next().unwrap().parse().unwrap();
        let friends = std::hint::black_box(vec![vec![1_u32; students]; students]);
        println!("{}", friends[0][0]);
    }"#;
    test("a.rs", source, &chain(10_000), ["--memory-limit", "256"])
        .ends_with(1, &["times the memory", "a table of students by students"]);
}

/// On a problem outside the seven.
fn on_one_number(file: &str, source: &str, number: u64) -> Reply {
    let scratch = Scratch::new();
    scratch.write("one.in", format!("{number}\n"));
    scratch.write(file, source);
    scratch.judge(&["test", file, "--cases", "one.in", "--time-limit", "0.3"])
}

#[test]
#[ignore = "needs Python 3"]
fn a_loop_is_called_endless_or_slow_only_where_that_is_sure() {
    let test =
        |body: &str, number| on_one_number("a.py", &format!("n = int(input())\n{body}"), number);
    test("while n > 0:\n  if n % 2 == 0:\n    n -= 1", 3)
        .ends_with(1, &["Never ends", "lines 2 to 4"]);
    for body in ["while n > 0:\n  n = n // 2 + 1", "while n > 0:\n  n -= 1"] {
        test(body, 10_u64.pow(15))
            .ends_with(1, &["never ends, or takes too long"])
            .without(&["Too slow", "Never ends"]);
    }
    test("for _ in range(10 ** (5 * n)):\n  n += 1", 3)
        .ends_with(1, &["Too slow"])
        .without(&["ever ends"]);
}

#[test]
#[ignore = "needs Python 3 and Node.js"]
fn the_time_in_a_generator_is_its_own() {
    let python = "def totals():\n  total = 0\n  for _ in range(10 ** 15):\n    total += 1\n  yield total\nprint(*totals())";
    let node = "function* totals() {\n  let total = 0;\n  for (let i = 0; i < 1e15; i++)\n    total++;\n  yield total; }\nconsole.log(...totals())";
    for (file, source) in [("a.py", python), ("a.js", node)] {
        let reply = on_one_number(file, source, 1).expect(1, &["of the time"]).without(&["line 6"]);
        assert!(
            reply.stdout.contains("lines 3 to 4") || reply.stdout.contains("line 4"),
            "{}",
            reply.stdout
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_visited_table_that_is_never_cleared_is_not_called_slow() {
    let source = "import java.util.*;
    class Main { static int[][] board; static boolean[][] seen; static int left;
      static void melt(int r, int c) {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length || seen[r][c]) return;
        seen[r][c] = true;
        if (board[r][c] == 1) { board[r][c] = 0; left--; return; }
        melt(r + 1, c); melt(r - 1, c); melt(r, c + 1); melt(r, c - 1);
      }
      public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        board = new int[in.nextInt()][in.nextInt()];
        for (int[] row : board) for (int c = 0; c < row.length; c++) left += row[c] = in.nextInt();
        seen = new boolean[board.length][board[0].length];
        int hours = 0, last = 0;
        while (left > 0) {
          last = left; hours++;
          melt(0, 0);
        }
        System.out.println(hours + \"\\n\" + last);
    } }";
    let scratch = Scratch::new();
    scratch.write("Main.java", source);
    scratch
        .judge_line("test 2636 Main.java")
        .expect(1, &["the loop at lines 15 to 18"])
        .without(&["Too slow"]);
}
