//! Finds the parts of text that is known to be valid JSON. `serde_json` would check it again each time, which was a
//! third of the work of a plan.

/// The keys and values of an object in turn, or the items of an array, each as its own text.
pub fn parts(container: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut offset) = (container.as_bytes(), 1);
    std::iter::from_fn(move || {
        let is_between = |byte: u8| matches!(byte, b',' | b':') || byte.is_ascii_whitespace();
        let start = offset + bytes[offset..].iter().position(|byte| !is_between(*byte))?;
        offset = match bytes[start] {
            b']' | b'}' => return None,
            b'"' => string_end(bytes, start),
            b'[' | b'{' => container_end(bytes, start),
            _ => start + bytes[start..].iter().position(|byte| is_between(*byte) || matches!(byte, b']' | b'}'))?,
        };
        Some(&container[start..offset])
    })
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

#[inline]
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

/// Most strings are so short that choosing the processor's widest search costs more than it saves.
#[inline]
fn quote_or_escape(bytes: &[u8]) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(search) = memchr::arch::x86_64::sse2::memchr::Two::new(b'"', b'\\') {
        return search.find(bytes);
    }
    memchr::memchr2(b'"', b'\\', bytes)
}

fn container_end(bytes: &[u8], start: usize) -> usize {
    let mut depth = 0_usize;
    for (offset, byte) in outside_strings(&bytes[start..]) {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return start + offset + 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    bytes.len()
}
