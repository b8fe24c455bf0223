//! A `multipart/form-data` body, whose file is read from disk as it is sent.

use std::path::Path;

use crate::{Body, Error};

const FILE_TYPE: &str = "\r\nContent-Type: application/octet-stream";

pub(crate) struct Multipart {
    boundary: String,
    head: String,
}

impl Multipart {
    pub fn new() -> Self {
        Self { boundary: format!("cordboard-{:032x}", fastrand::u128(..)), head: String::new() }
    }

    fn start(&mut self, name: &str, more: &str) {
        let (boundary, name) = (&self.boundary, quoted(name));
        self.head += &format!("--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"{more}\r\n\r\n");
    }

    fn part(&mut self, name: &str, more: &str, content: &str) {
        self.start(name, more);
        self.head.extend([content, "\r\n"]);
    }

    pub fn text(&mut self, name: &str, text: &str) {
        self.part(name, "", text);
    }

    pub fn json(&mut self, name: &str, json: &str) {
        self.part(name, "\r\nContent-Type: application/json", json);
    }

    pub fn text_as_file(&mut self, name: &str, text: &str) {
        self.part(name, &of_file(name), text);
    }

    /// The media type and the body, with any file as the last part, under that name.
    pub fn finish(mut self, file: Option<(&str, &Path)>) -> Result<(String, Body), Error> {
        let end = format!("--{}--\r\n", self.boundary);
        let body = match file {
            Some((name, path)) => {
                self.start(name, &of_file(&path.file_name().unwrap_or_default().to_string_lossy()));
                Body::file_between(self.head.into(), path, format!("\r\n{end}").into())?
            }
            None => (self.head + &end).into(),
        };
        Ok((format!("multipart/form-data; boundary={}", self.boundary), body))
    }
}

fn of_file(file_name: &str) -> String {
    format!("; filename=\"{}\"{FILE_TYPE}", quoted(file_name))
}

/// Escaped as browsers do, so that a name cannot end its header.
fn quoted(name: &str) -> String {
    name.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A")
}
