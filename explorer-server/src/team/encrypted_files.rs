//! A person's held files, encrypted in the data folder, where any replica finds them.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use axum::body::Bytes;
use cordboard_executor::Client;

use super::member::Member;
use super::pruning::prune;
use crate::blocking;
use crate::files::{Content, Files, MOST_BYTES};
use crate::random::random_text;

const BYTES: &str = "bytes";
const LINK: &str = "link";

pub struct EncryptedFiles {
    folder: PathBuf,
    owner: String,
    member: Arc<Member>,
    client: Client,
}

impl EncryptedFiles {
    pub(super) fn new(folder: PathBuf, owner: &str, member: Arc<Member>, client: Client) -> Self {
        Self { folder, owner: owner.to_owned(), member, client }
    }

    fn place(&self, id: &str) -> String {
        format!("file {} {id}", self.owner)
    }
}

impl Files for EncryptedFiles {
    /// Sealed, it is a line of its kind and name, and then its bytes or link.
    fn put(&self, name: &str, content: Content) -> Option<String> {
        let (kind, bytes) = match &content {
            Content::Bytes(bytes) => (BYTES, &bytes[..]),
            Content::Link(_, link) => (LINK, link.as_bytes()),
        };
        let common = &self.member.common;
        let put = || -> io::Result<String> {
            let id = random_text().map_err(io::Error::other)?;
            let sealed = common.config.vault.seal(&self.place(&id), &[format!("{kind} {name}\n").as_bytes(), bytes]);
            cordboard_files::create_private_folder(&self.folder)?;
            prune(&self.folder, MOST_BYTES.saturating_sub(bytes.len()));
            fs::File::create_new(self.folder.join(&id))?.write_all(&sealed.map_err(io::Error::other)?)?;
            Ok(id)
        };
        blocking::in_place(put)
            .inspect_err(|cause| {
                (common.warn)(&format!("cannot hold a file in {}: {cause}", common.config.data.display()));
            })
            .ok()
    }

    fn get(&self, id: &str) -> Option<(String, Content)> {
        let path = id.chars().all(|letter| letter.is_ascii_hexdigit()).then(|| self.folder.join(id))?;
        let common = &self.member.common;
        let opened =
            Bytes::from(blocking::in_place(|| common.config.vault.open(&self.place(id), fs::read(path).ok()?))?);
        let end = opened.iter().position(|byte| *byte == b'\n')?;
        let (kind, name) = std::str::from_utf8(&opened[..end]).ok()?.split_once(' ')?;
        let content = match (kind, opened.slice(end + 1..)) {
            (LINK, link) => Content::Link(self.client.clone(), String::from_utf8(link.into()).ok()?),
            (_, bytes) => Content::Bytes(bytes),
        };
        common.audit.try_append(self.member.line("download").with("target", name));
        Some((name.to_owned(), content))
    }
}
