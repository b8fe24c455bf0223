//! Reads stdin's lines on a thread of their own, in bounded memory, however the file was saved.

use std::io::{self, BufRead, BufReader, Read};

use cordboard::Error;
use cordboard::registry::{JsonError, MAX_INPUT_BYTES};
use cordboard_files::{decode_stream, decode_text};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc::channel;

/// A line's number, and its text or why it cannot be read.
type Line = (u64, Result<String, Error>);

/// Each line that is not blank.
pub fn of_stdin() -> impl Stream<Item = Line> {
    let (sender, mut receiver) = channel(1);
    std::thread::spawn(move || {
        let mut reader = BufReader::with_capacity(64 << 10, decode_stream(io::stdin()));
        let mut lines: Vec<Line> = Vec::new();
        for number in 1.. {
            match next_line(&mut reader) {
                Ok(None) => break,
                Ok(Some(Ok(blank))) if blank.trim().is_empty() => {}
                Ok(Some(line)) => lines.push((number, line)),
                Err(cause) => {
                    lines.push((
                        number,
                        Err(Error::refused(format!("stdin cannot be read from line {number} on: {cause}"))),
                    ));
                    break;
                }
            }
            // Handed over just before a read that may wait: waking the other thread for each line costs a system call.
            if !reader.buffer().contains(&b'\n') && sender.blocking_send(std::mem::take(&mut lines)).is_err() {
                return;
            }
        }
        let _ = sender.blocking_send(lines);
    });
    stream::poll_fn(move |context| receiver.poll_recv(context)).flat_map(stream::iter)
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
