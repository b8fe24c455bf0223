//! An empty sheet to fill in.

use std::io::{self, Write};

use cordboard_registry::{Descriptor, Registry};

use crate::format::Format;
use crate::output::Layout;
use crate::read::template_headings;

/// Writes an empty sheet for an operation, with headers such as `User Email`, the required ones first.
pub fn template(registry: &Registry, descriptor: &Descriptor, format: Format, out: impl Write) -> io::Result<()> {
    let headings = template_headings(registry, descriptor);
    let is_ascii = headings.iter().all(|heading| heading.text.is_ascii());
    Layout { format, delimiter: b',', is_ascii, headings }.write(std::iter::empty(), out)
}
