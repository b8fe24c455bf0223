//! Reads a description that a user gives.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use cordboard::Remedy;
use cordboard_files::Encoding;
use cordboard_spec::{ReadError, Spec};

use crate::advice::with_advice;
use crate::console::printable;
use crate::exit::refused;

pub fn read(source: &mut dyn Read, encoding: Encoding) -> Result<Spec> {
    Spec::read_in(source, encoding).map_err(|error| match error {
        ReadError::NotText(cause) => refused(with_advice(cause, Some(&Remedy::ChooseEncoding))),
        error => error.into(),
    })
}

/// What `then` makes of the file, or of stdin for `-`. Any failure is a refusal that names the file.
pub fn read_file<T>(path: &Path, encoding: Encoding, then: impl FnOnce(Spec) -> Result<T>) -> Result<T> {
    let open =
        || if path == "-" { read(&mut std::io::stdin(), encoding) } else { read(&mut File::open(path)?, encoding) };
    open().and_then(then).map_err(|cause| refused(printable(&format!("cannot use {}: {cause:#}", path.display()))))
}
