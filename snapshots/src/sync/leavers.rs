//! Which objects count as missing from a sheet, and how one is switched off.

use std::collections::BTreeMap;

use cordboard_executor::{Client, Error};
use cordboard_registry::{Comparison, Json, JsonRef, Params, ShapeKind};
use cordboard_runs::{fields_as_csv, sheet_refusal};
use cordboard_sheets::read::{Options, Sheet};

use super::sheet::{fields_of, sheet_operation, sheet_options};
use crate::layout::{Layout, Place};
use crate::org::Org;
use crate::references::{name_in, text_for};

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

/// For each field, the values of which an object must have one. Each is an object with that field alone.
pub struct Conditions(BTreeMap<String, Vec<Json>>);

impl Conditions {
    pub async fn of(org: &Org, layout: &Layout, pairs: &[(String, String)]) -> Result<Self, Error> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for pair in pairs {
            let (fields, mut mentioned) = (read(&org.client, layout, pair)?, Vec::new());
            org.layouts.each_reference(layout, &fields, |found| {
                mentioned.extend(found.targets().next().map(|target| (target.kind.clone(), found.text.to_owned())));
            });
            // The org's objects have each reference by its natural key, however the condition spells it.
            let mut spelt = BTreeMap::new();
            for (kind, text) in mentioned {
                let found = org.client.object(&kind.name, name_in(&text).unwrap_or(&text), &[]).await?;
                let name = kind.key.last().and_then(|field| field.get(found.view())?.as_scalar()).unwrap_or_default();
                spelt.insert(text, text_for(&kind, &name));
            }
            let fields = org.layouts.replace(layout, &fields, &mut |found| spelt.get(found.text).cloned());
            all.entry(pair.0.to_lowercase()).or_default().push(fields);
        }
        Ok(Self(all))
    }

    pub fn fields(&self) -> impl Iterator<Item = String> {
        self.0.values().flatten().filter_map(|own| own.view().members()).flatten().map(|(key, _)| key.into_owned())
    }

    pub fn are_met_by(&self, fields: &Json) -> bool {
        self.0.values().all(|choices| choices.iter().any(|own| meets(own, fields)))
    }
}

/// The value is read as a sheet's cell is.
fn read(client: &Client, layout: &Layout, pair: &(String, String)) -> Result<Json, Error> {
    let (registry, kind) = (client.registry(), &layout.kind.name);
    let mut options = sheet_options(registry, kind, None, Options::default())?;
    (options.header_row, options.delimiter) = (Some(1), Some(','));
    let sheet =
        Sheet::read(fields_as_csv(std::slice::from_ref(pair))?.as_bytes(), &sheet_operation(registry, kind)?, &options);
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
fn meets(conditions: &Json, fields: &Json) -> bool {
    fn has(actual: Option<JsonRef<'_>>, wanted: JsonRef<'_>) -> bool {
        let lower = |value: JsonRef<'_>| value.as_scalar().map(|text| text.to_lowercase());
        match (wanted.members(), wanted.items()) {
            (Some(members), _) => members.iter().all(|(key, own)| has(actual.and_then(|it| it.member(key)), *own)),
            _ if Comparison::is_blank(Some(wanted)) => Comparison::is_blank(actual),
            (_, Some(items)) => {
                let held = actual.and_then(JsonRef::items).unwrap_or_default();
                items.iter().all(|item| {
                    held.iter().any(|own| has(Some(*own), *item) || has(own.at("id").or(own.at("role")), *item))
                })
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
