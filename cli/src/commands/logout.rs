//! `cordboard logout`.

use anyhow::Result;
use cordboard::Mode;

use crate::console::say;
use crate::session::Session;

pub async fn run(session: &Session) -> Result<()> {
    session.client(Mode::default())?.sign_out().await?;
    say("Signed out: the token is revoked and forgotten.");
    Ok(())
}
