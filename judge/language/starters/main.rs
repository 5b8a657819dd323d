use shared::reader::Reader;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    // `input.next::<i64>()` reads a number or a word, and `input.line()` a whole line.
    let mut input = Reader::stdin()?;
    let mut output = BufWriter::new(io::stdout().lock());
    solve(&mut input, &mut output)?;
    output.flush()
}

fn solve(input: &mut Reader, output: &mut impl Write) -> io::Result<()> {
    let _ = (&input, &output);
    todo!("write the solver here")
}
