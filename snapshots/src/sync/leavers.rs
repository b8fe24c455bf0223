//! Which objects count as missing from a sheet, and how one is switched off.

use cordboard_executor::{Client, Error};
use cordboard_registry::{Comparison, Json, JsonRef, Params, ShapeKind};
use cordboard_runs::{fields_as_csv, sheet_refusal};
use cordboard_sheets::read::{Options, Sheet};

use super::sheet::{fields_of, sheet_operation, sheet_options};
use crate::layout::{Layout, Place};

/// The field that says whether an object is in use.
pub struct Switch {
    pub field: String,
    pub on: Json,
    pub off: Json,
}

impl Switch {
    pub fn of(layout: &Layout) -> Option<Self> {
        let editable = layout.fields.iter().filter(|own| matches!(own.place, Place::Own { update: Some(_), .. }));
        editable.into_iter().find_map(|field| {
            let word = |word: &str| field.shape.values.iter().find(|own| own.eq_ignore_ascii_case(word));
            let (on, off) = match (field.name.as_str(), &field.shape.kind) {
                ("enabled" | "active", ShapeKind::Boolean) => (true.into(), false.into()),
                ("state" | "status", _) => (word("active")?[..].into(), word("inactive")?[..].into()),
                _ => return None,
            };
            Some(Self { field: field.name.clone(), on, off })
        })
    }

    pub fn is_off(&self, fields: &Json) -> bool {
        fields.view().member(&self.field).is_some_and(|own| own.text() == self.off.text())
    }
}

/// The fields that these pairs give, read as a sheet's cells are.
pub fn conditions(client: &Client, layout: &Layout, pairs: &[(String, String)]) -> Result<Json, Error> {
    if pairs.is_empty() {
        return Ok(Json::object::<&str>([]));
    }
    let (registry, kind) = (client.registry(), &layout.kind.name);
    let mut options = sheet_options(registry, kind, None, Options::default())?;
    (options.header_row, options.delimiter) = (Some(1), Some(','));
    let sheet = Sheet::read(fields_as_csv(pairs)?.as_bytes(), &sheet_operation(registry, kind)?, &options);
    let sheet = sheet.map_err(sheet_refusal)?;
    let unused = sheet.columns.iter().find(|column| column.place.is_none());
    let cause = match (sheet.problems.first(), unused, sheet.rows.first().and_then(|row| row.params.at("body"))) {
        (None, None, Some(body)) => return Ok(fields_of(layout, body)),
        (Some(problem), ..) => format!("{}: {}", problem.column.as_deref().unwrap_or_default(), problem.message),
        (_, unused, _) => format!("{} cannot be compared", unused.map_or("it", |column| &column.header)),
    };
    Err(Error::refused(format!("the condition on {}", cause.replacen("column", "field", 1))))
}

/// Whether an object has all of these values, in any case.
pub fn meets(conditions: &Json, fields: &Json) -> bool {
    fn has(actual: Option<JsonRef<'_>>, wanted: JsonRef<'_>) -> bool {
        let lower = |value: JsonRef<'_>| value.as_scalar().map(|text| text.to_lowercase());
        match (wanted.members(), wanted.items()) {
            (Some(members), _) => members.iter().all(|(key, own)| has(actual.and_then(|it| it.member(key)), *own)),
            _ if Comparison::is_blank(Some(wanted)) => Comparison::is_blank(actual),
            (_, Some(items)) => {
                let held = actual.and_then(JsonRef::items).unwrap_or_default();
                items.iter().all(|item| held.iter().any(|own| has(Some(*own), *item) || has(own.at("id"), *item)))
            }
            _ => actual.and_then(lower) == lower(wanted),
        }
    }
    has(Some(fields.view()), conditions.view())
}

/// The id of whoever is signed in, if they are of this kind. Removing them would end the run, and any undo of it.
pub async fn signed_in(client: &Client, layout: &Layout) -> Result<Option<String>, Error> {
    let (reply, path) = match layout.kind.name.as_str() {
        "oauth-client" => (client.check_token().await?, "OAuthClient.id"),
        "user" => match client.call("getUsersMe", Params::new()).await {
            // A client's token has no user.
            Err(error) if error.status().is_some_and(|status| status == 400) => return Ok(None),
            reply => (reply.map_err(|error| error.during("asking who is signed in"))?.json()?, "id"),
        },
        _ => return Ok(None),
    };
    Ok(reply.view().at(path).and_then(JsonRef::as_str).map(String::from))
}
