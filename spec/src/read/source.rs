//! Unpacks, decodes and parses a description's file.

use std::io::{self, Read};

use cordboard_files::{Encoding, decode_text};
use flate2::read::MultiGzDecoder;
use serde_json::Value;

use super::error::{MAX_DESCRIPTION_BYTES, ReadError};
use super::yaml;

const GZIP: [u8; 2] = [0x1f, 0x8b];

pub fn parse(source: impl Read, encoding: Encoding) -> Result<Value, ReadError> {
    let mut bytes = read_bounded(source, ReadError::Io)?;
    if bytes.starts_with(&GZIP) {
        bytes = read_bounded(MultiGzDecoder::new(bytes.as_slice()), ReadError::Gzip)?;
    }
    let text = decode_text(&bytes, encoding).map_err(ReadError::NotText)?;
    match text.trim_start().chars().next() {
        None => Err(ReadError::Empty),
        // YAML may start with a brace too, and then has no quotes round its first key.
        Some('{') if text.trim_start()[1..].trim_start().starts_with('"') => {
            serde_json::from_str(&text).map_err(ReadError::InvalidJson)
        }
        Some(_) => yaml::parse(&text).map_err(ReadError::InvalidYaml),
    }
}

fn read_bounded(source: impl Read, failed: fn(io::Error) -> ReadError) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_DESCRIPTION_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() > MAX_DESCRIPTION_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
}
