//! Keeps text from the platform or a file from driving the terminal.

use std::io::Write;

/// The first byte, in UTF-8, of each control character from U+0080 on.
const C1_LEAD: u8 = 0xc2;

/// Spells out control characters as JSON does, so JSON keeps its meaning. Tabs and line ends stay.
#[derive(Default)]
pub struct Escaper {
    /// A write may end between the two bytes of a character, or of a line end.
    held: Option<u8>,
}

impl Escaper {
    pub fn escape(&mut self, bytes: &[u8]) -> Vec<u8> {
        fn spell(byte: u8, out: &mut Vec<u8>) {
            write!(out, "\\u{byte:04x}").expect("a Vec takes any write");
        }
        let mut out = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            match (self.held.take(), byte) {
                (Some(C1_LEAD), 0x80..=0x9f) => {
                    spell(byte, &mut out);
                    continue;
                }
                (Some(b'\r'), next) if next != b'\n' => spell(b'\r', &mut out),
                (held, _) => out.extend(held),
            }
            match byte {
                C1_LEAD | b'\r' => self.held = Some(byte),
                b'\n' | b'\t' => out.push(byte),
                _ if byte.is_ascii_control() => spell(byte, &mut out),
                _ => out.push(byte),
            }
        }
        out
    }
}
