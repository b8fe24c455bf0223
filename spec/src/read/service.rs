//! Where a described API is, and how it takes credentials.

use std::collections::BTreeMap;

use cordboard_registry::Scheme;
use serde_json::Value;

use super::json::{References, entries, items, printable, printable_list, texts};
use crate::api::Security;

/// An address, split before its path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub origin: Option<String>,
    /// With no final slash.
    pub base_path: String,
}

/// The server of the first of `owners` that names any: an operation, its path, and then the document.
pub fn server(owners: [&Value; 3]) -> Server {
    let document = owners[2];
    let Some(listed) = owners.iter().map(|owner| &owner["servers"]).find(|listed| items(listed).next().is_some())
    else {
        let is_plain = texts(&document["schemes"]).eq(["http"]);
        let origin =
            printable(&document["host"]).map(|host| format!("http{}://{host}", if is_plain { "" } else { "s" }));
        return Server { origin, base_path: base_path(document["basePath"].as_str().unwrap_or_default()) };
    };
    let urls = Vec::from_iter(items(listed).filter_map(filled_url));
    let first = urls.first().cloned().unwrap_or_default();
    let secure = first.replacen("http://", "https://", 1);
    let url = if urls.contains(&secure) { secure } else { first };
    let (scheme, rest) = match url.split_once("://") {
        Some(parts) => parts,
        None if let Some(rest) = url.strip_prefix("//") => ("https", rest),
        None => return Server { origin: None, base_path: base_path(url.trim_start_matches('.')) },
    };
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    // A variable with no default leaves the address to its user.
    let origin = Some(format!("{scheme}://{host}")).filter(|origin| !origin.contains('{') && !host.is_empty());
    Server { origin, base_path: base_path(path) }
}

fn filled_url(server: &Value) -> Option<String> {
    let fill = |url: String, (name, variable): (&String, &Value)| match &variable["default"] {
        Value::String(text) => url.replace(&format!("{{{name}}}"), text),
        Value::Number(number) => url.replace(&format!("{{{name}}}"), &number.to_string()),
        _ => url,
    };
    printable(&entries(&server["variables"]).fold(printable(&server["url"])?, fill).into())
}

fn base_path(written: &str) -> String {
    Some(written.trim_matches('/')).filter(|path| !path.is_empty()).map(|path| format!("/{path}")).unwrap_or_default()
}

pub fn security(listed: &Value) -> Security {
    match items(listed).flat_map(entries).next() {
        Some((name, scopes)) => Security::Scheme { name: name.clone(), scopes: printable_list(scopes) },
        None if listed.as_array().is_some_and(Vec::is_empty) => Security::Public,
        None => Security::Unstated,
    }
}

/// Of the schemes that can be sent, the one that most operations list. `requirements` has each operation's list.
pub fn scheme<'a>(document: &'a Value, references: &mut References<'a>, requirements: &[&Value]) -> Scheme {
    let defined = document.get("securityDefinitions").unwrap_or(&document["components"]["securitySchemes"]);
    let mut uses: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for listed in requirements {
        for (position, (name, _)) in items(listed).flat_map(entries).enumerate() {
            let (count, first) = uses.entry(name).or_default();
            (*count, *first) = (*count + 1, *first + usize::from(position == 0));
        }
    }
    let usable = entries(defined).filter_map(|(name, written)| {
        let of_document = items(&document["security"]).flat_map(|required| printable_list(&required[name]));
        let scope = Some(Vec::from_iter(of_document).join(" ")).filter(|scope| !scope.is_empty());
        Some((uses.get(name.as_str()), one_scheme(references.follow(written), scope)?))
    });
    usable.max_by_key(|(uses, _)| *uses).map(|(_, scheme)| scheme).unwrap_or_default()
}

fn one_scheme(described: &Value, scope: Option<String>) -> Option<Scheme> {
    let word = |key: &str| described[key].as_str().unwrap_or_default().to_lowercase();
    let flow = if word("flow") == "application" { described } else { &described["flows"]["clientCredentials"] };
    Some(match (&*word("type"), &*word("scheme"), &*word("in")) {
        ("basic", ..) | ("http", "basic", _) => Scheme::Basic,
        ("oauth2", ..) if let Some(token_url) = printable(&flow["tokenUrl"]) => {
            Scheme::ClientCredentials { token_url, scope }
        }
        ("http", "bearer", _) | ("oauth2" | "openidconnect", ..) => Scheme::Bearer,
        ("apikey", _, "header") => Scheme::Header(printable(&described["name"])?),
        ("apikey", _, "query") => Scheme::Query(printable(&described["name"])?),
        _ => return None,
    })
}
