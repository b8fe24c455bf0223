//! Reads stdin's lines on a thread of their own, in bounded memory, however the file was saved.

use std::io::{self, BufRead, BufReader, Read};

use cordboard::registry::{JsonError, MAX_INPUT_BYTES};
use cordboard::{Error, decode_text};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tokio::sync::mpsc::{Receiver, channel};

const READ_AHEAD: usize = 16;

/// Each line that is not blank, with its number, or why it cannot be read.
pub fn of_stdin() -> Receiver<(u64, Result<String, Error>)> {
    let (sender, receiver) = channel(READ_AHEAD);
    std::thread::spawn(move || {
        // PowerShell's pipes and files are UTF-16 with a byte order mark.
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
        let mut reader = BufReader::with_capacity(64 << 10, decoded);
        for number in 1.. {
            let (line, is_last) = match next_line(&mut reader) {
                Ok(None) => return,
                Ok(Some(line)) => (line, false),
                Err(cause) => {
                    (Err(Error::refused(format!("stdin cannot be read from line {number} on: {cause}"))), true)
                }
            };
            let is_blank = line.as_ref().is_ok_and(|line| line.trim().is_empty());
            if (!is_blank && sender.blocking_send((number, line)).is_err()) || is_last {
                return;
            }
        }
    });
    receiver
}

fn next_line(reader: &mut impl BufRead) -> io::Result<Option<Result<String, Error>>> {
    let mut bytes = Vec::new();
    if reader.by_ref().take(MAX_INPUT_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_INPUT_BYTES && !bytes.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
        return Ok(Some(Err(Error::refused(format!("the line {}", JsonError::TooLarge)))));
    }
    Ok(Some(Ok(decode_text(&bytes).into_owned())))
}
