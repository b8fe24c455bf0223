//! Services beside the platform, added from a description and called through the real binary.

mod adding;
mod credentials;
mod requests;
mod runs;

use crate::support::{Platform, Shell};

const DESK: &str = include_str!("desk.yaml");
const TOKEN: &str = "desk-secret-token";

/// The same shell, with the description as `desk` at this address.
async fn with_desk(shell: Shell, url: &str) -> Shell {
    shell.write("desk.yaml", DESK);
    shell.run(&format!("spec add desk desk.yaml --url {url}")).await.exits(0);
    shell.set("CORDBOARD_SERVICE_DESK_TOKEN", TOKEN)
}

/// The service alone, with no credentials for the platform.
async fn at(desk: &Platform) -> Shell {
    with_desk(Shell::new(), &desk.serve().await).await
}
