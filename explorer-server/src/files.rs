//! Files that a reply was or a job made, held for the page to save. The page knows each by an id alone.

use std::collections::VecDeque;
use std::sync::Mutex;

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use cordboard_executor::Client;
use cordboard_registry::Json;

use crate::lock;
use crate::respond::{Answer, Failure};
use crate::team::Shelf;

pub const MOST_FILES: usize = 1000;
pub const MOST_BYTES: usize = 256 << 20;

#[derive(Clone)]
pub enum Content {
    Bytes(Bytes),
    /// Fetched when it is asked for, by the client whose job made it.
    Link(Client, String),
}

pub struct Held {
    number: u64,
    name: String,
    content: Content,
}

pub enum Files {
    InMemory(Mutex<VecDeque<Held>>),
    Shelved(Shelf),
}

impl Default for Files {
    fn default() -> Self {
        Self::InMemory(Mutex::default())
    }
}

impl Files {
    /// Gives `{name, url}`. The oldest files make room. The link of one that could not be held says so.
    pub fn hold(&self, name: &str, content: Content) -> Json {
        let name = plain_name(name);
        let id = match self {
            Self::InMemory(held) => hold_in_memory(&mut lock(held), name.clone(), content).to_string(),
            Self::Shelved(shelf) => shelf.put(&name, &content).unwrap_or_else(|_| "none".into()),
        };
        Json::object([("name", name.into()), ("url", format!("/api/files/{id}").into())])
    }

    fn find(&self, id: &str) -> Option<(String, Content)> {
        match self {
            Self::InMemory(held) => {
                let held = lock(held);
                let file = held.iter().find(|file| id.parse() == Ok(file.number))?;
                Some((file.name.clone(), file.content.clone()))
            }
            Self::Shelved(shelf) => shelf.get(id),
        }
    }

    /// Always as an attachment of no particular type, so that the platform's bytes never run as our page.
    pub async fn serve(&self, id: &str) -> Answer {
        let gone = || Failure::refused(StatusCode::NOT_FOUND, "that file is no longer held; run it again");
        let (mut name, content) = self.find(id).ok_or_else(gone)?;
        let body = match content {
            Content::Bytes(bytes) => Body::from(bytes),
            Content::Link(client, link) => {
                let download = client.download_link(&link).await?;
                if !name.contains('.') {
                    name = plain_name(&file_name(download.headers(), &name));
                }
                Body::from_stream(download)
            }
        };
        let attachment = format!("attachment; filename=\"{name}\"");
        let headers = [
            (CONTENT_TYPE, "application/octet-stream"),
            (CACHE_CONTROL, "no-store"),
            (CONTENT_DISPOSITION, &attachment),
        ];
        Ok((headers, body).into_response())
    }
}

fn hold_in_memory(held: &mut VecDeque<Held>, name: String, content: Content) -> u64 {
    let number = held.back().map_or(1, |last| last.number + 1);
    held.push_back(Held { number, name, content });
    let size = |file: &Held| if let Content::Bytes(bytes) = &file.content { bytes.len() } else { 0 };
    while held.len() > MOST_FILES || (held.len() > 1 && held.iter().map(size).sum::<usize>() > MOST_BYTES) {
        held.pop_front();
    }
    number
}

/// A name that can neither leave its folder nor end its header. The end is kept, since it says the file's type.
pub fn plain_name(name: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
    let plain: String = name.chars().map(|letter| if is_plain(letter) { letter } else { '_' }).collect();
    match plain[plain.len().saturating_sub(100)..].trim_matches('.') {
        "" => "file".to_owned(),
        plain => plain.to_owned(),
    }
}

/// The name that the platform gives, or else the operation's with an ending for the media type.
pub fn file_name(headers: &HeaderMap, operation: &str) -> String {
    let parts = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default().split(';');
    if let Some(given) = parts(CONTENT_DISPOSITION).find_map(|part| part.trim().strip_prefix("filename=")) {
        return given.trim_matches('"').to_owned();
    }
    let ending = match parts(CONTENT_TYPE).next().and_then(|media_type| media_type.trim().split_once('/')) {
        Some((_, "plain")) => "txt",
        Some((_, "calendar")) => "ics",
        Some((_, subtype)) if subtype.chars().all(char::is_alphanumeric) => subtype,
        _ => "bin",
    };
    format!("{operation}.{ending}")
}
