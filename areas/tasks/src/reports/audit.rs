//! Audits as rows, with their ids shown as names.

use std::collections::BTreeSet;

use cordboard_registry::{Context, Failure, Field, is_guid, model};
use serde::Deserialize;

use crate::support::api::Named;
use crate::support::cell;
use crate::support::names::Names;

const GUID_LENGTH: usize = 36;

/// One property that changed, or an audit that lists none.
#[model]
pub struct ChangeRow {
    /// When it happened.
    #[field(format = "date-time")]
    pub date: Field<String>,
    /// The user who did it.
    pub user_name: Field<String>,
    /// Such as `Create`, `Update` or `Delete`.
    pub action: Field<String>,
    /// The type of the thing that changed.
    pub entity_type: Field<String>,
    /// Its name.
    pub entity_name: Field<String>,
    /// The property that changed.
    pub property: Field<String>,
    /// What it held before.
    pub before: Field<String>,
    /// What it holds after.
    pub after: Field<String>,
    /// The OAuth client through which it was done.
    pub client_name: Field<String>,
    /// The service that recorded it.
    pub service: Field<String>,
    /// `SUCCESS`, `FAILURE` or `WARNING`.
    pub status: Field<String>,
    /// The user's id.
    pub user_id: Field<String>,
    /// The id of the thing that changed.
    pub entity_id: Field<String>,
    /// The OAuth client's id.
    pub client_id: Field<String>,
    /// The audit's id, which the rows of one change share.
    pub audit_id: Field<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Audit {
    pub id: String,
    pub action: String,
    pub entity_type: String,
    event_date: String,
    service_name: String,
    status: String,
    user: Named,
    client: Named,
    entity: Named,
    property_changes: Vec<Change>,
    entity_changes: Vec<Change>,
}

/// To a property, or to another entity.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Change {
    property: String,
    entity_type: String,
    entity_id: String,
    entity_name: String,
    old_values: Vec<String>,
    new_values: Vec<String>,
}

/// An audit does not say what kind of thing an id in it is, so each list is asked for those that are left.
pub async fn learn_names(context: &dyn Context, audits: &[Audit], names: &mut Names) -> Result<(), Failure> {
    let ids = |of: fn(&Audit) -> &Named| audits.iter().map(|audit| of(audit).id.clone()).collect::<BTreeSet<_>>();
    let (users, clients) = (ids(|audit| &audit.user), ids(|audit| &audit.client));
    names.learn(context, "user", &users).await?;
    names.learn(context, "oauth-client", &clients).await?;

    let texts = audits.iter().flat_map(Audit::texts);
    let ids: BTreeSet<String> = texts.flat_map(|text| guids(text).map(|(_, id)| id.to_owned())).collect();
    for kind in ["division", "queue", "role", "skill", "language", "group", "wrapup-code", "user"] {
        names.learn(context, kind, &ids).await?;
    }
    Ok(())
}

/// Some services put ids where the name goes.
fn is_named(named: &Named) -> bool {
    !named.name.is_empty() && guids(&named.name).next().is_none()
}

/// Each with where it starts.
fn guids(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = text.match_indices('-').filter_map(|(first_dash, _)| first_dash.checked_sub(8));
    starts.filter_map(|start| Some((start, text.get(start..start + GUID_LENGTH).filter(|id| is_guid(id))?)))
}

fn with_names(text: &str, names: &Names) -> String {
    let (mut named, mut copied) = (String::new(), 0);
    for (start, id) in guids(text) {
        if let Some(between) = text.get(copied..start) {
            named.extend([between, names.or_id(id)]);
            copied = start + GUID_LENGTH;
        }
    }
    named + &text[copied..]
}

impl Audit {
    /// An audit also names what has since been deleted. They come newest first, so the latest name stays.
    pub fn share_names(&self, names: &mut Names) {
        for named in [&self.entity, &self.user] {
            if is_named(named) && names.get(&named.id).is_none() {
                names.insert(named.clone());
            }
        }
    }

    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.property_changes.iter().chain(&self.entity_changes)
    }

    /// Wherever an id may be.
    fn texts(&self) -> Vec<&String> {
        let mut texts = vec![&self.entity.id, &self.entity.name];
        for change in self.changes() {
            texts.extend([&change.property, &change.entity_id, &change.entity_name]);
            texts.extend(change.old_values.iter().chain(&change.new_values));
        }
        texts
    }

    /// What can be told before its ids have names.
    pub fn may_be_about(&self, entity: &str) -> bool {
        self.is_about(entity, &Names::default()) || !(is_guid(entity) || is_named(&self.entity))
    }

    pub fn is_about(&self, entity: &str, names: &Names) -> bool {
        let Named { id, name } = &self.entity;
        let within_name = guids(name).flat_map(|(_, id)| [id, names.or_id(id)]);
        let mut own = [id, name, names.or_id(id)].into_iter().chain(within_name);
        let entity = entity.strip_prefix("name:").unwrap_or(entity).to_lowercase();
        own.any(|own| own.to_lowercase() == entity)
    }

    pub fn rows(&self, names: &Names) -> Vec<ChangeRow> {
        let values = |values: &[String]| cell(with_names(&values.join(", "), names));
        let row = |change: &Change| ChangeRow {
            date: cell(&self.event_date),
            user_name: names.cell(&self.user.id),
            action: cell(&self.action),
            entity_type: cell(&self.entity_type),
            entity_name: match self.entity.name.as_str() {
                "" => names.cell(&self.entity.id),
                name => cell(with_names(name, names)),
            },
            property: cell(with_names(&change.subject(), names)),
            before: values(&change.old_values),
            after: values(&change.new_values),
            client_name: names.cell(&self.client.id),
            service: cell(&self.service_name),
            status: cell(&self.status),
            user_id: cell(&self.user.id),
            entity_id: cell(&self.entity.id),
            client_id: cell(&self.client.id),
            audit_id: cell(&self.id),
            ..ChangeRow::default()
        };
        let rows: Vec<ChangeRow> = self.changes().map(row).collect();
        if rows.is_empty() { vec![row(&Change::default())] } else { rows }
    }
}

impl Change {
    fn subject(&self) -> String {
        let entity = if self.entity_name.is_empty() { &self.entity_id } else { &self.entity_name };
        let words = [&self.property, &self.entity_type, entity].map(String::as_str);
        words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
