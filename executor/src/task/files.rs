//! The files that a handler hands over. It names them, and only the caller says where they go.

use std::path::Path;

use cordboard_registry::Delivery;

use crate::{Client, Error};

const LONGEST_NAME: usize = 150;

/// A name that can neither leave its folder nor end a header. The end is kept, since it says the file's type.
pub fn safe_file_name(name: &str) -> String {
    let plain = name.replace(|letter: char| !letter.is_ascii_alphanumeric() && !"-._".contains(letter), "_");
    match plain[plain.len().saturating_sub(LONGEST_NAME)..].trim_matches('.') {
        "" => "file".to_owned(),
        plain if cordboard_files::is_device_name(plain) => format!("_{plain}"),
        plain => plain.to_owned(),
    }
}

/// A file that is there already is kept, and the new one gets a number.
pub(super) async fn save(client: &Client, link: &str, folder: &Path, delivery: &mut Delivery) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::file("make", folder, cause))?;
    let download = client.download_link(link).await?;
    let (stem, ending) = delivery.name.split_at(delivery.name.rfind('.').unwrap_or(delivery.name.len()));
    let mut path = folder.join(&delivery.name);
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    delivery.bytes = Some(download.save(&path).await?);
    delivery.path = Some(path.display().to_string());
    Ok(())
}

/// A download takes its name only when it is whole, so one that is there needs no check.
pub(super) fn saved(folder: &Path, name: &str) -> Option<Delivery> {
    let (mut delivery, name) = (Delivery::default(), safe_file_name(name));
    let path = folder.join(&name);
    let bytes = path.symlink_metadata().ok().filter(|file| file.is_file() && file.len() > 0)?.len();
    (delivery.name, delivery.path) = (name, Some(path.display().to_string()));
    (delivery.bytes, delivery.is_kept) = (Some(bytes), true);
    Some(delivery)
}
