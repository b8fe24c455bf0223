//! What `POST /api/plans` asks for.

use std::collections::BTreeMap;

use axum::http::Method;
use cordboard_executor::{CallContext, CancellationToken, Client, Error, MaxChanges};
use cordboard_registry::{Descriptor, Json, JsonKind, JsonRef, Params, Registry};
use cordboard_runs::{Bulk, Journals, Plan, RowReport, Undo};
use cordboard_sheets::Row;
use serde::de::DeserializeOwned;

use crate::api::request::read_json;
use crate::api::sign_in::refuse_login_by_name;

const FORMS: &str = "the request must be {operation, params}, {operation, rows}, {undo} or {resume}";

pub struct PlanRequest {
    pub change: Change,
    max_changes: Option<MaxChanges>,
}

pub enum Change {
    /// One call's change.
    Call(Bulk),
    Rows(Bulk),
    Undo(Undo),
    /// What is left of a run. Its journal has no secrets, so they are given again.
    Resume {
        run: String,
        secrets: BTreeMap<String, String>,
    },
}

/// The request's members. No error quotes a value, since it may be a secret.
struct Fields<'a>(JsonRef<'a>);

impl<'a> Fields<'a> {
    fn allow_only(&self, known: &[&str]) -> Result<(), Error> {
        let members = self.0.members().unwrap_or_default();
        let Some((key, _)) = members.iter().find(|(key, _)| !known.contains(&&**key)) else { return Ok(()) };
        let (key, first, others) = (key.escape_debug(), known[0], known[1..].join(", "));
        Err(Error::refused(format!("`{key}` does not go with `{first}`, which takes {others}")))
    }

    fn get(&self, key: &str) -> Option<JsonRef<'a>> {
        self.0.member(key).filter(|value| !value.is_null())
    }

    fn decode<T: DeserializeOwned>(&self, key: &str, what: &str) -> Result<Option<T>, Error> {
        let value = self.get(key).map(|value| value.to_owned().decode()).transpose();
        value.map_err(|_| Error::refused(format!("`{key}` must be {what}")))
    }

    fn flag(&self, key: &str) -> Result<bool, Error> {
        Ok(self.decode(key, "true or false")?.unwrap_or_default())
    }
}

impl PlanRequest {
    pub fn read(body: &[u8], registry: &Registry) -> Result<Self, Error> {
        let json = read_json(body)?.filter(|json| json.view().kind() == JsonKind::Object);
        let json = json.ok_or_else(|| Error::refused(FORMS))?;
        let fields = Fields(json.view());
        let max_changes = fields.decode("maxChanges", "a whole number, or a share such as \"10%\"")?;
        Ok(Self { change: Change::read(&fields, registry)?, max_changes })
    }

    pub fn undoes(&self) -> Option<&str> {
        if let Change::Undo(undo) = &self.change { undo.run.as_deref() } else { None }
    }

    pub fn resumes(&self) -> bool {
        matches!(self.change, Change::Resume { .. })
    }

    /// Sends no write.
    pub async fn plan(
        self,
        client: &Client,
        journals: &Journals,
        stop: CancellationToken,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Plan, Error> {
        let mut context = CallContext::default();
        context.max_changes = self.max_changes;
        self.change.plan(&client.with_context(context), journals, stop, report).await
    }
}

impl Change {
    fn read(fields: &Fields<'_>, registry: &Registry) -> Result<Self, Error> {
        if let Some(run) = fields.decode::<String>("undo", "a run's id")? {
            fields.allow_only(&["undo", "overwrite", "maxChanges"])?;
            let mut undo = Undo::of(Some(&run));
            undo.overwrite = fields.flag("overwrite")?;
            return Ok(Self::Undo(undo));
        }
        if let Some(run) = fields.decode("resume", "a run's id")? {
            fields.allow_only(&["resume", "secrets"])?;
            let secrets = fields.decode("secrets", "an object of names and texts")?.unwrap_or_default();
            return Ok(Self::Resume { run, secrets });
        }
        let name: String = fields.decode("operation", "an operation's name")?.ok_or_else(|| Error::refused(FORMS))?;
        refuse_login_by_name(&name)?;
        let descriptor = registry.get(&name)?;
        let bulk = |rows| -> Result<Bulk, Error> {
            let mut bulk = Bulk::new(&descriptor.name, rows);
            bulk.replace = fields.flag("replace")?;
            bulk.allow_unknown_keys = fields.flag("allowUnknownKeys")?;
            Ok(bulk)
        };
        if let Some(rows) = fields.get("rows") {
            fields.allow_only(&["rows", "operation", "originals", "replace", "maxChanges", "allowUnknownKeys"])?;
            let mut rows = read_rows(rows)?;
            if let Some(originals) = fields.get("originals") {
                let originals = originals.items().filter(|originals| originals.len() == rows.len());
                let originals = originals.ok_or_else(|| Error::refused("`originals` must have one for each row"))?;
                rows.iter_mut().zip(originals).try_for_each(|(row, own)| set_original(row, &descriptor, own))?;
            }
            return Ok(Self::Rows(bulk(rows)?));
        }
        fields.allow_only(&["operation", "params", "original", "replace", "maxChanges", "allowUnknownKeys"])?;
        let mut row = Row::new(1, fields.get("params").map(Params::from_json).transpose()?.unwrap_or_else(Params::new));
        if let Some(original) = fields.get("original") {
            set_original(&mut row, &descriptor, original)?;
        }
        Ok(Self::Call(bulk(vec![row])?))
    }

    async fn plan(
        self,
        client: &Client,
        journals: &Journals,
        stop: CancellationToken,
        report: impl FnMut(RowReport) + Send,
    ) -> Result<Plan, Error> {
        match self {
            Self::Call(mut bulk) | Self::Rows(mut bulk) => {
                bulk.stop = stop;
                bulk.plan(client, journals, report).await
            }
            Self::Undo(mut undo) => {
                undo.stop = stop;
                undo.plan(client, journals, report).await
            }
            Self::Resume { run, secrets } => {
                let mut plan = journals.stored_plan(client, &run).await?;
                secrets.iter().try_for_each(|(name, value)| plan.give_secret(name, value))?;
                plan.rows().for_each(report);
                Ok(plan)
            }
        }
    }
}

fn set_original(row: &mut Row, descriptor: &Descriptor, original: JsonRef<'_>) -> Result<(), Error> {
    if !descriptor.is_edit() || !matches!(original.kind(), JsonKind::Object | JsonKind::Array) {
        return Err(Error::refused("`original` must be the object that a PUT or PATCH edits, as it was read"));
    }
    let patch = row.params.at("body").filter(|_| descriptor.method == Some(Method::PATCH));
    row.original = Some(patch.map_or_else(|| original.to_owned(), |patch| patched_part(original, patch)));
    Ok(())
}

fn read_rows(rows: JsonRef<'_>) -> Result<Vec<Row>, Error> {
    let rows = rows.items().filter(|rows| !rows.is_empty());
    let rows = rows.ok_or_else(|| Error::refused("`rows` must be a list of params, with at least one"))?;
    let row = |(number, params)| match Params::from_json(params) {
        Ok(params) => Ok(Row::new(number, params)),
        Err(refusal) => Err(Error::from(refusal).during(format!("row {number}"))),
    };
    (1_u64..).zip(rows).map(row).collect()
}

/// The fields of `original` that a PATCH names. A field that the original has and the body lacks would be cleared.
fn patched_part(original: JsonRef<'_>, patch: JsonRef<'_>) -> Json {
    let Some(members) = original.members().filter(|_| patch.kind() == JsonKind::Object) else {
        return original.to_owned();
    };
    Json::object(members.into_iter().filter_map(|(key, value)| {
        let part = patched_part(value, patch.member(&key)?);
        Some((key, part))
    }))
}
