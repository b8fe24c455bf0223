//! Turns bytes into text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text of a file as people save it: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    match encoding.decode_without_bom_handling(bytes).0 {
        Cow::Borrowed(text) => without_bom(text).into(),
        Cow::Owned(mut text) => {
            text.drain(..text.len() - without_bom(&text).len());
            text.into()
        }
    }
}

/// Text that can only be UTF-8, such as an HTTP body, without its byte order mark. `None` if it is not UTF-8.
pub fn decode_utf8(bytes: &[u8]) -> Option<&str> {
    std::str::from_utf8(bytes).ok().map(without_bom)
}

/// Prepares a stream to be split into lines, each of which then goes through [`decode_text`].
///
/// UTF-16 with a byte order mark, as PowerShell writes, comes out as UTF-8. Other bytes pass through.
pub fn decode_stream(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Some tools add a mark to a file that has one already.
fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Zoë €5\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_file_reads_alike_however_it_was_saved() {
        for marks in 0..3 {
            let text = "\u{feff}".repeat(marks) + TEXT;
            assert_eq!(decode_utf8(text.as_bytes()), Some(TEXT));
            for saved in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), text.into_bytes()] {
                assert_eq!(decode_text(&saved), TEXT, "{saved:?}");
            }
        }
        assert_eq!(decode_text(b"Zo\xeb \x805\n"), TEXT);
        assert_eq!(decode_utf8(b"Zo\xeb"), None);
    }

    #[test]
    fn a_stream_is_converted_only_from_marked_utf16() {
        let read = |bytes: &[u8]| {
            let mut decoded = Vec::new();
            decode_stream(bytes).read_to_end(&mut decoded).unwrap();
            decoded
        };
        assert_eq!(read(&utf16(&format!("\u{feff}{TEXT}"), u16::to_le_bytes)), TEXT.as_bytes());
        assert_eq!(read(b"Zo\xeb\n"), b"Zo\xeb\n");
    }
}
