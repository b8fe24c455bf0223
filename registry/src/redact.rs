//! Hides secrets in anything that is logged, previewed or shown by `Debug`.

use std::borrow::Cow;
use std::fmt;

use crate::secret_names::{is_credential_name, is_meant_for, letters_of};
use crate::secret_text::{REDACTED, is_reference, redact_text, secret_spans};
use crate::{Descriptor, Json, JsonKind, JsonRef, MAX_INPUT_DEPTH, Params, Shape, ShapeKind, is_secret_name};

impl Shape {
    /// A copy of `value` without the secrets that this shape declares, or that are named like one.
    pub fn redact(&self, value: JsonRef<'_>) -> Json {
        redact(Some(self), value, 0)
    }
}

/// The text, with members that are named like secrets redacted.
impl fmt::Debug for JsonRef<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(Shape::any().redact(*self).text())
    }
}

impl Descriptor {
    /// A copy of `params` without their secrets.
    pub fn redact(&self, params: &Params) -> Params {
        let clean = |(key, value): (&str, &Json)| {
            let param = self.param(key);
            let secrets = self.params.iter().filter(|param| param.secret).map(|param| param.key.as_str());
            let secret = param.map_or_else(|| is_undeclared_secret(key, secrets), |param| param.secret);
            (key.to_owned(), redact_member(secret, param.map(|param| &param.shape), value.view(), 0))
        };
        Params(params.iter().map(clean).collect())
    }

    /// The text of each secret in `params`, to be struck from a reply that quotes it.
    pub fn secrets(&self, params: &Params) -> Vec<String> {
        let mut found = Vec::new();
        for ((_, given), (_, clean)) in params.iter().zip(self.redact(params).iter()) {
            collect_hidden(given.view(), clean.view(), 0, &mut found);
        }
        found
    }
}

/// Judges a key that is not declared, given the names of the secrets that are declared beside it.
fn is_undeclared_secret<'a>(key: &str, mut declared: impl Iterator<Item = &'a str>) -> bool {
    is_secret_name(key) || declared.any(|secret| is_meant_for(key, secret))
}

/// Gathers the strings of `given` that `clean` hides. Both have the same outline down to each hidden value.
fn collect_hidden(given: JsonRef<'_>, clean: JsonRef<'_>, depth: usize, found: &mut Vec<String>) {
    fn children(value: JsonRef<'_>) -> Vec<JsonRef<'_>> {
        let of_object = || Some(value.members()?.into_iter().map(|(_, member)| member).collect());
        value.items().or_else(of_object).unwrap_or_default()
    }
    if let Some(secret) = given.as_str().filter(|_| given.text() != clean.text()) {
        // As it was escaped on the wire too, since that is what a reply would quote.
        found.extend([given.text()[1..given.text().len() - 1].to_owned(), secret.to_string()]);
        // A reply may quote the key without its address, or the token without `Bearer`.
        found.extend(secret_spans(&secret).into_iter().map(|span| secret[span].to_owned()));
        found.extend(["Bearer ", "Basic "].iter().find_map(|scheme| secret.strip_prefix(scheme)).map(String::from));
    }
    // Params that nest deeper are never sent, so no reply can quote them.
    if depth > MAX_INPUT_DEPTH {
        return;
    }
    let clean_children = children(clean);
    for (index, child) in children(given).into_iter().enumerate() {
        collect_hidden(child, clean_children.get(index).copied().unwrap_or(clean), depth + 1, found);
    }
}

fn redact(shape: Option<&Shape>, value: JsonRef<'_>, depth: usize) -> Json {
    let clean = match value.kind() {
        JsonKind::Array | JsonKind::Object if depth > MAX_INPUT_DEPTH => None,
        JsonKind::Array => value
            .items()
            .map(|items| Json::array(items.into_iter().map(|item| redact(shape.map(Shape::item), item, depth + 1)))),
        JsonKind::Object => value.members().map(|members| {
            // SCIM sets a password as {"path": "password", "value": …}.
            let names_a_secret = |(key, member): &(Cow<'_, str>, JsonRef<'_>)| {
                ["path", "name", "key"].iter().any(|label| key.eq_ignore_ascii_case(label))
                    && member.as_str().is_some_and(|name| is_secret_name(&name) || is_authorization(&name))
            };
            let has_value = members.iter().any(|(key, _)| key.eq_ignore_ascii_case("value"));
            let holds_a_secret = has_value && members.iter().any(names_a_secret);
            Json::object(members.into_iter().map(|(key, member)| {
                let declared = shape.and_then(|shape| shape.property(&key));
                let properties = shape.map(Shape::properties).unwrap_or_default().iter();
                let secrets = properties.filter(|property| property.secret).map(|property| property.name.as_str());
                let is_text = member.kind() == JsonKind::Text;
                let is_named_so = || is_undeclared_secret(&key, secrets) || (is_text && is_authorization(&key));
                let is_guessed =
                    (declared.is_none() && is_named_so()) || (holds_a_secret && key.eq_ignore_ascii_case("value"));
                let secret = declared.is_some_and(|property| property.secret) || (is_guessed && !only_refers(member));
                let own_shape = declared.map(|property| &property.shape).or_else(|| shape?.member(&key));
                let clean = match holds_headers(&key).then(|| member.members()).flatten() {
                    Some(headers) if !secret && depth < MAX_INPUT_DEPTH => {
                        Json::object(headers.into_iter().map(|(name, value)| {
                            let clean =
                                redact_member(is_credential_name(&name) && !only_refers(value), None, value, depth + 2);
                            (name, clean)
                        }))
                    }
                    _ => redact_member(secret, own_shape, member, depth + 1),
                };
                (key, clean)
            }))
        }),
        JsonKind::Text if shape.is_some_and(|shape| spells_a_secret(shape, value, depth)) => None,
        JsonKind::Text => {
            let clean = value.as_str().and_then(|text| redact_text(&text));
            Some(clean.map_or_else(|| value.to_owned(), Json::from))
        }
        _ => Some(value.to_owned()),
    };
    // What cannot be looked into cannot be shown to be safe.
    clean.unwrap_or_else(|| REDACTED.into())
}

/// Only as text: a user's `authorization` is an object, with their roles.
fn is_authorization(name: &str) -> bool {
    ["authorization", "proxy-authorization", "credential", "credentials"]
        .iter()
        .any(|word| name.eq_ignore_ascii_case(word))
}

/// Such as a data action's `headers`, or an integration's `webhookHeaders`.
fn holds_headers(key: &str) -> bool {
    key.ends_with(['s', 'S']) && letters_of(key).ends_with("headers")
}

fn only_refers(value: JsonRef<'_>) -> bool {
    value.as_str().is_some_and(|text| !text.is_empty() && is_reference(&text))
}

/// An object that was encoded twice by mistake is still sent, and so logged.
fn spells_a_secret(shape: &Shape, text: JsonRef<'_>, depth: usize) -> bool {
    let takes_json = matches!(shape.kind, ShapeKind::Object(_) | ShapeKind::Map(_) | ShapeKind::List(_));
    let inner = text.as_str().filter(|_| takes_json).and_then(|text| Json::parse(&text).ok());
    inner.is_some_and(|inner| redact(Some(shape), inner.view(), depth + 1).text().contains(REDACTED))
}

fn redact_member(secret: bool, shape: Option<&Shape>, value: JsonRef<'_>, depth: usize) -> Json {
    let can_hold_one = !matches!(value.kind(), JsonKind::Null | JsonKind::Boolean);
    if secret && can_hold_one { REDACTED.into() } else { redact(shape, value, depth) }
}
