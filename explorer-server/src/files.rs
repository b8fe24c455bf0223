//! Files that a reply was or a job made, held for the page to save. The page knows each by an id alone.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use cordboard_executor::Client;
use cordboard_executor::internal::safe_file_name;
use cordboard_registry::Json;

use crate::mutex::lock;
use crate::respond::{Answer, Failure};

pub const MOST_FILES: usize = 1000;
pub const MOST_BYTES: usize = 256 << 20;
pub const RETENTION: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone)]
pub enum Content {
    Bytes(Bytes),
    /// Fetched when it is asked for, by the client whose job made it.
    Link(Client, String),
}

/// Where files wait until the page fetches them. The oldest make room.
pub trait Files: Send + Sync {
    /// Gives the file's id, or `None` if it could not be stored.
    fn put(&self, name: &str, content: Content) -> Option<String>;

    /// The file's name and content.
    fn get(&self, id: &str) -> Option<(String, Content)>;
}

impl dyn Files {
    /// Gives `{name, url}`. The link of a file that could not be stored says so.
    pub fn hold(&self, name: &str, content: Content) -> Json {
        let name = safe_file_name(name);
        let id = self.put(&name, content).unwrap_or_else(|| "none".into());
        Json::object([("name", name.into()), ("url", format!("/api/files/{id}").into())])
    }

    /// Always as an attachment of no particular type, so that the platform's bytes never run as our page.
    pub async fn serve(&self, id: &str) -> Answer {
        let gone = || Failure::refused(StatusCode::NOT_FOUND, "that file is no longer held; run it again");
        let (mut name, content) = self.get(id).ok_or_else(gone)?;
        let body = match content {
            Content::Bytes(bytes) => Body::from(bytes),
            Content::Link(client, link) => {
                let download = client.download_link(&link).await?;
                if !name.contains('.') {
                    name = safe_file_name(&file_name(download.headers(), &name));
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

/// The files of one person's explorer, which end with the process.
#[derive(Default)]
pub struct MemoryFiles(Mutex<VecDeque<MemoryFile>>);

struct MemoryFile {
    number: u64,
    name: String,
    content: Content,
}

impl Files for MemoryFiles {
    fn put(&self, name: &str, content: Content) -> Option<String> {
        let mut files = lock(&self.0);
        let number = files.back().map_or(1, |last| last.number + 1);
        files.push_back(MemoryFile { number, name: name.to_owned(), content });
        let size = |file: &MemoryFile| if let Content::Bytes(bytes) = &file.content { bytes.len() } else { 0 };
        while files.len() > MOST_FILES || (files.len() > 1 && files.iter().map(size).sum::<usize>() > MOST_BYTES) {
            files.pop_front();
        }
        Some(number.to_string())
    }

    fn get(&self, id: &str) -> Option<(String, Content)> {
        let files = lock(&self.0);
        let file = files.iter().find(|file| id.parse() == Ok(file.number))?;
        Some((file.name.clone(), file.content.clone()))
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
