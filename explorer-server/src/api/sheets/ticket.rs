//! Lets a plan be applied once, however often its request is repeated, and on whichever replica.
//!
//! A ticket is its time of issue and some random text. Spending it makes an empty file of that name beside the
//! journals, which fails if there is one.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::UNIX_EPOCH;

use cordboard_executor::{Error, ErrorKind};

use crate::random::random_text;

const GOOD_FOR_SECONDS: u64 = 24 * 3600;
const LONGEST: usize = 80;

fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn age(ticket: &str) -> Option<u64> {
    let (issued, random) = ticket.split_once('-')?;
    let is_plain = ticket.len() <= LONGEST && random.bytes().all(|byte| byte.is_ascii_hexdigit());
    Some(now().abs_diff(issued.parse().ok().filter(|_| is_plain)?))
}

pub fn issue() -> Result<String, Error> {
    Ok(format!("{}-{}", now(), random_text()?))
}

pub fn spend(journals: &Path, ticket: &str) -> Result<(), Error> {
    if age(ticket).is_none_or(|age| age > GOOD_FOR_SECONDS) {
        return Err(Error::refused(
            "this needs a plan made in the last day, so nothing was sent; check the sheet again",
        ));
    }
    let folder = journals.join("tickets");
    // Twice as long, for replicas whose clocks differ.
    let is_stale = |spent: &fs::DirEntry| spent.file_name().to_str().and_then(age) > Some(2 * GOOD_FOR_SECONDS);
    for stale in fs::read_dir(&folder).into_iter().flatten().flatten().filter(is_stale) {
        let _ = fs::remove_file(stale.path());
    }
    let failed = |cause: io::Error| {
        Error::new(ErrorKind::File, format!("cannot note the run, so nothing was sent: {cause}")).with_source(cause)
    };
    cordboard_files::create_private_folder(&folder).map_err(failed)?;
    match File::create_new(folder.join(ticket)) {
        Ok(_) => Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
            Err(Error::refused("this plan has been confirmed already, so it was not sent again; see the history"))
        }
        Err(cause) => Err(failed(cause)),
    }
}
