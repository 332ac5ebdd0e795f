//! Passes our standard input on to a program, line by line and as a judge would send it.
//!
//! The program cannot simply share ours: it has a process group of its own, which a terminal would
//! not let read.

use super::pipe::Pipe;
use anyhow::Result;
use std::fs::File;
use std::io::{self, stdin, BufRead, Write};
use std::{path::Path, thread};
use text::saved::{as_sent, is_utf16};

/// Returns the pipe for the program to read. `copy` gets the same, so that the run can be repeated.
pub fn start(copy: &Path) -> Result<File> {
    let (Pipe { writer, reader }, copy) = (Pipe::new()?, File::create(copy)?);
    // It ends with an error when the program has gone.
    thread::spawn(move || relay(stdin().lock(), [copy, writer]));
    Ok(reader)
}

fn relay(mut input: impl BufRead, mut outputs: [impl Write; 2]) -> io::Result<()> {
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        // Its lines do not end where a byte says, and no interactor speaks it.
        if is_utf16(&line) {
            input.read_to_end(&mut line)?;
        }
        let sent = as_sent(&line).map_or(line.clone(), String::into_bytes);
        for output in &mut outputs {
            output.write_all(&sent)?;
        }
        line.clear();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_comes_out_as_a_judge_would_send_it() {
        let saved = "\u{feff}1 дом\r\n\r\n2";
        for bytes in [saved.into(), Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes))]
        {
            let [mut copy, mut piped] = [Vec::new(), Vec::new()];
            relay(&bytes[..], [&mut copy, &mut piped]).unwrap();
            assert_eq!([copy, piped], ["1 дом\n\n2\n".as_bytes(); 2]);
        }
    }
}
