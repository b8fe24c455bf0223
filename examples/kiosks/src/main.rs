//! The `cordboard` command, with the kiosk operations and layer in it.

use kiosks::TicketLayer;

fn main() -> std::process::ExitCode {
    cordboard_cli::main_with(|builder| builder.with_http_layer(TicketLayer::from_env()))
}
