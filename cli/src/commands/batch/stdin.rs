//! Reads stdin's lines on a thread of their own, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use cordboard::registry::{JsonError, MAX_INPUT_BYTES};
use cordboard::{Error, Remedy};
use cordboard_files::{Encoding, decode_stream, decode_utf8};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc::channel;

/// Input that goes on this long without a line break is not lines, and may never end.
const MOST_SKIPPED_BYTES: u64 = 1 << 30;

/// A line's number, and its text or why it cannot be read.
type Line = (u64, Result<String, Error>);

/// Each line that is not blank.
pub fn lines(encoding: Encoding) -> impl Stream<Item = Line> {
    let (sender, mut receiver) = channel(1);
    std::thread::spawn(move || {
        let mut reader = BufReader::with_capacity(
            64 << 10,
            decode_stream(BufReader::with_capacity(64 << 10, io::stdin()), encoding),
        );
        let mut lines: Vec<Line> = Vec::new();
        let mut is_inside_a_line = false;
        for number in 1.. {
            // The rest of a line that is too long is skipped only now, so that its refusal did not wait for its end.
            let skipped = if std::mem::take(&mut is_inside_a_line) { skip_rest(&mut reader) } else { Ok(()) };
            match skipped.and_then(|()| next_line(&mut reader)) {
                Ok(None) => break,
                Ok(Some(Ok(bytes))) => match decode_utf8(&bytes) {
                    Some(blank) if blank.trim().is_empty() => {}
                    Some(line) => lines.push((number, Ok(line.into()))),
                    None => {
                        let cause =
                            format!("line {number} has bytes that are not text in its encoding; save it as UTF-8");
                        lines.push((number, Err(Error::refused(cause).with_remedy(Remedy::ChooseEncoding))));
                    }
                },
                Ok(Some(Err(problem))) => {
                    is_inside_a_line = true;
                    lines.push((number, Err(Error::refused(format!("line {number} {problem}")))));
                }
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

fn next_line(reader: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>, JsonError>>> {
    let mut bytes = Vec::new();
    if reader.by_ref().take(MAX_INPUT_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_INPUT_BYTES && !bytes.ends_with(b"\n") {
        return Ok(Some(Err(JsonError::TooLarge)));
    }
    Ok(Some(Ok(bytes)))
}

fn skip_rest(reader: &mut impl BufRead) -> io::Result<()> {
    let mut rest = reader.take(MOST_SKIPPED_BYTES);
    rest.skip_until(b'\n')?;
    if rest.limit() == 0 {
        return Err(io::Error::other(format!("the line before has no end within {} GiB", MOST_SKIPPED_BYTES >> 30)));
    }
    Ok(())
}
