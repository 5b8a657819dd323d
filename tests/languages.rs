//! Sources as people write and save them, on a problem whose one case has the answer 7.

use crate::support::{NO_HURRY, Reply, Scratch};

fn test(file: &str, source: impl AsRef<[u8]>) -> Reply {
    let scratch = Scratch::new();
    scratch.write("cases/one.in", "1 0 9\n7\n");
    scratch.write(file, source);
    scratch.judge(&[&["test", "16562", file, "--cases", "cases"][..], &NO_HURRY].concat())
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let c = "#include <math.h>\n#include <stdio.h>\nint main() { volatile double new = 49; printf(\"%g\", sqrt(new)); }";
    test("풀이 1.c", c).expect(0, &["AC"]);
    let deep = "#include <cstdio>\nint down(int n) { volatile char pad[99] = {}; return n ? down(n - 1) + pad[0] : 7; }
                int main() { printf(\"%d\", down(500000)); }";
    test("a.CPP", format!("\u{feff}{deep}")).expect(0, &["AC"]);
    test("a.cc", "int main() { nonsense; }").expect(1, &["CE", "nonsense"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let main = |body: &str| format!("public static void main(String... args) {{ {body} }}");
    let seven = main("System.out.println(7);");
    test(
        "풀이 1.java",
        format!("\u{feff}// public class Decoy\nclass Pair {{}} class Boj16562 {{ {seven} }}"),
    )
    .expect(0, &["AC"]);
    let source = format!(
        "\npackage a.b; class Draft {{ {} }} public final class Mine {{ {seven} }}",
        main("")
    );
    test("Other.java", [b"// CP949: \xc7\xd1\xb1\xdb", source.as_bytes()].concat())
        .expect(0, &["AC"]);
    test("a.java", "public class A { int x = nonsense; }").expect(1, &["CE", "nonsense"]);
    test("a.java", format!("public class 친구비 {{ {seven} }}")).expect(0, &["AC"]);
    test("a.java", "class A {}").expect(1, &["CE", "no class has"]);
    test("a.java", format!("class A {{ {} }}", main("long[] all = new long[1 << 30];")))
        .expect(1, &["MLE"]);
}

#[test]
#[ignore = "needs Python 3"]
fn python() {
    test("queue.py", "\u{feff}# 풀이\r\nfrom queue import Queue\r\nprint(7)\r\n")
        .expect(0, &["AC"]);
    test("a.py", b"\n\n# CP949: \xc7\xd1\nprint(7)").expect(1, &["CE", "utf-8"]);
    test("a.py", "print(7").expect(1, &["CE", "SyntaxError"]);
    test("a.py", "print(7)\n[][0]").expect(1, &["RE", "IndexError"]);
}
