//! Turns bytes into text. Nothing is guessed, and no byte is replaced.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::str::FromStr;

use encoding_rs::{Decoder, DecoderResult, UTF_8};

/// The encoding of a file that has no byte order mark. The default is UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that is no WHATWG label.
#[derive(Debug, thiserror::Error)]
#[error("no encoding has that name; give one such as windows-1252, windows-1250, shift_jis or utf-16le")]
pub struct UnknownEncoding;

/// Bytes that are not text in their encoding.
#[derive(Debug, thiserror::Error)]
#[error("{} is not {} text; save it as UTF-8", line.map_or("it".into(), |line| format!("line {line}")), encoding.name())]
pub struct NotText {
    encoding: &'static encoding_rs::Encoding,
    line: Option<usize>,
}

impl Default for Encoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or(UnknownEncoding)
    }
}

/// A file's text, in the encoding that its byte order mark says, or else in the one given.
pub fn decode_text(bytes: &[u8], encoding: Encoding) -> Result<Cow<'_, str>, NotText> {
    let encoding = encoding_rs::Encoding::for_bom(bytes).map_or(encoding.0, |(marked, _)| marked);
    // No text has a NUL, but UTF-16 with no mark passes for UTF-8 that is full of them.
    match encoding.decode_without_bom_handling_and_without_replacement(bytes).filter(|text| !text.contains('\0')) {
        Some(Cow::Borrowed(text)) => Ok(without_bom(text).into()),
        Some(Cow::Owned(mut text)) => {
            text.drain(..text.len() - without_bom(&text).len());
            Ok(text.into())
        }
        None => {
            let fault = std::str::from_utf8(bytes).err().filter(|_| encoding == UTF_8);
            let line = fault.map(|fault| bytes[..fault.valid_up_to()].split(|byte| *byte == b'\n').count());
            Err(NotText { encoding, line })
        }
    }
}

/// Text that can only be UTF-8, such as an HTTP body, without its byte order mark. `None` if it is not UTF-8.
pub fn decode_utf8(bytes: &[u8]) -> Option<&str> {
    std::str::from_utf8(bytes).ok().map(without_bom)
}

/// A stream as UTF-8, from the encoding that [`decode_text`] would take. What is not text in that encoding comes out
/// as a byte that is not UTF-8, so that [`decode_utf8`] refuses its line and no other.
pub fn decode_stream(source: impl BufRead, encoding: Encoding) -> impl Read {
    Decoded { source, decoder: Some(encoding.0.new_decoder()), buffer: vec![0; 64 << 10], unread: 0..0 }
}

/// `encoding_rs_io` would put U+FFFD in place of a fault, where nobody could tell it from the text.
struct Decoded<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    buffer: Vec<u8>,
    unread: Range<usize>,
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let (bytes, room) = (self.source.fill_buf()?, self.buffer.len() - 1);
            let is_last = bytes.is_empty();
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, &mut self.buffer[..room], is_last);
            self.source.consume(read);
            self.buffer[written] = 0xff;
            self.unread = 0..written + usize::from(matches!(result, DecoderResult::Malformed(..)));
            self.decoder.take_if(|_| is_last && result == DecoderResult::InputEmpty);
        }
        let count = (&self.buffer[self.unread.clone()]).read(out)?;
        self.unread.start += count;
        Ok(count)
    }
}

/// Some tools add a mark to a file that has one already.
fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
