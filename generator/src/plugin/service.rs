//! The declaration that puts a plugin's generated operations on their own host.

use anyhow::{Result, bail, ensure};
use cordboard_registry::{Scheme, Service, is_service_name};

/// What the crate's `area!` takes as its service.
pub const CALL: &str = "generated::service()";

/// The function that [`CALL`] calls.
pub fn function(service: &Service) -> String {
    let scheme = match &service.scheme {
        Scheme::Header(name) => format!("Header({name:?}.into())"),
        Scheme::Query(name) => format!("Query({name:?}.into())"),
        Scheme::ClientCredentials { token_url, scope } => {
            let scope = scope.as_ref().map_or("None".into(), |scope| format!("Some({scope:?}.into())"));
            format!("ClientCredentials {{ token_url: {token_url:?}.into(), scope: {scope} }}")
        }
        plain => format!("{plain:?}"),
    };
    let url = service.url.as_ref().map(|url| format!(".with_url({url:?})")).unwrap_or_default();
    format!(
        "/// The description's address and credentials.\n\
         pub fn service() -> cordboard_registry::Service {{\n\
         let mut service = cordboard_registry::Service::new(cordboard_registry::Scheme::{scheme}){url};\n\
         service.base_path = {:?}.into();\nservice\n}}\n",
        service.base_path
    )
}

/// The crate's root, with the service in its `area!`.
pub fn declared_in(crate_root: &str, area: &str) -> Result<String> {
    if crate_root.contains(CALL) {
        return Ok(crate_root.to_owned());
    }
    let areas = Vec::from_iter(crate_root.lines().filter(|line| line.contains("area!(")));
    match areas.as_slice() {
        [] => {
            ensure!(is_service_name(area), "a service's name has small letters, digits and hyphens, unlike {area:?}");
            Ok(format!("{}\n\ncordboard_registry::area!({area:?}, {area:?}, {CALL});\n", crate_root.trim_end()))
        }
        [only] if only.trim_end().ends_with("\");") && only.matches('"').count() == 4 => {
            Ok(crate_root.replacen(only, &only.replacen("\");", &format!("\", {CALL});"), 1), 1))
        }
        _ => bail!("give the crate one area, as `area!(\"name\", \"Title\", {CALL});`"),
    }
}
