//! Finds the parts of text that is known to be valid JSON. `serde_json` would check it again each time, which was a
//! third of the work of a plan.

/// The keys and values of an object in turn, or the items of an array, each as its own text.
pub fn parts(container: &str) -> Parts<'_> {
    Parts { container, offset: 1 }
}

pub struct Parts<'a> {
    container: &'a str,
    offset: usize,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let (bytes, mut start) = (self.container.as_bytes(), self.offset);
        while is_between(*bytes.get(start)?) {
            start += 1;
        }
        self.offset = match bytes[start] {
            b'"' => string_end(bytes, start),
            b']' | b'}' => return None,
            b'[' | b'{' => container_end(bytes, start),
            _ => start + bytes[start..].iter().position(|byte| is_between(*byte) || matches!(byte, b']' | b'}'))?,
        };
        self.container.get(start..self.offset)
    }
}

/// Outside a string, valid JSON has no byte below a space but white space.
fn is_between(byte: u8) -> bool {
    byte == b',' || byte == b':' || byte <= b' '
}

/// The bytes that lie outside strings, with their offsets. The text may be anything.
pub fn outside_strings(bytes: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        while *bytes.get(offset)? == b'"' {
            offset = string_end(bytes, offset);
        }
        offset += 1;
        Some((offset - 1, bytes[offset - 1]))
    })
}

#[inline(always)]
fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut offset = start + 1;
    while let Some(length) = bytes.get(offset..).and_then(quote_or_escape) {
        if bytes[offset + length] == b'"' {
            return offset + length + 1;
        }
        offset += length + 2;
    }
    bytes.len()
}

/// Most strings end within a few words, sooner than `memchr` has set itself up.
#[inline(always)]
fn quote_or_escape(bytes: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const WORDS_TRIED: usize = 5;
    // The lowest bit that is set belongs to the first such byte.
    let flag = |word: u64, byte: u8| {
        let zeroed = word ^ (ONES * u64::from(byte));
        zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7)
    };
    let mut offset = 0;
    while let Some(word) = bytes[offset..].first_chunk().filter(|_| offset < WORDS_TRIED * 8) {
        let word = u64::from_le_bytes(*word);
        let found = flag(word, b'"') | flag(word, b'\\');
        if found != 0 {
            return Some(offset + found.trailing_zeros() as usize / 8);
        }
        offset += 8;
    }
    memchr::memchr2(b'"', b'\\', &bytes[offset..]).map(|length| offset + length)
}

fn container_end(bytes: &[u8], start: usize) -> usize {
    let (mut depth, mut offset) = (0_usize, start);
    while let Some(byte) = bytes.get(offset) {
        match byte {
            b'"' => offset = string_end(bytes, offset) - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return offset + 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        offset += 1;
    }
    bytes.len()
}
