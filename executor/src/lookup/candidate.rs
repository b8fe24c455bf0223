//! An object as a look-up knows it.

use cordboard_registry::{Fact, FieldPath, JsonRef, Kind, is_secret_extra};

use super::key::Key;
use crate::platform_error::one_line;

const MOST_LISTED: usize = 10;
/// Beside its natural key, these most often tell an object from another of the same name.
const TELLING_FIELDS: [&str; 3] = ["type", "division.name", "state"];
/// Of its other fields, a value that is longer is no help in a list of candidates.
const LONGEST_VALUE: usize = 60;

/// An object that an id could stand for.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its email, if it is a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    /// What tells it from others of the same name, such as `type INQUEUECALL`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// The name of its kind.
    #[serde(skip)]
    pub kind: String,
    /// Whether it is deleted.
    #[serde(skip)]
    pub is_deleted: bool,
    #[serde(skip)]
    pub(super) scope: Vec<String>,
    #[serde(skip)]
    key: Option<String>,
    #[serde(skip)]
    lower_case_name: String,
    #[serde(skip)]
    pub(super) fields: Vec<(String, String)>,
    /// Its other short fields, a line each, for when nothing else tells it apart.
    #[serde(skip)]
    other_fields: String,
}

/// What people set comes before what the platform keeps.
fn other_fields(kind: &Kind, object: JsonRef<'_>) -> String {
    let (mut own, mut kept) = (String::new(), String::new());
    for (key, value) in object.members().unwrap_or_default() {
        let Some(text) = value.as_scalar().filter(|text| !text.is_empty() && text.len() <= LONGEST_VALUE) else {
            continue;
        };
        let is_shown = !matches!(&*key, "id" | "name" | "selfUri") && !text.contains('\n') && !is_secret_extra(&key);
        if let Some(property) = kind.shape.property(&key).filter(|property| is_shown && !property.secret) {
            let is_kept = property.read_only || key.starts_with("date") || key.ends_with("By") || key == "version";
            (if is_kept { &mut kept } else { &mut own }).extend([&*key, " ", &*text, "\n"]);
        }
    }
    own + &kept
}

impl Candidate {
    pub(super) fn of(kind: &Kind, scope: &[String], object: JsonRef<'_>) -> Option<Self> {
        let text = |field: &FieldPath| field.find(object).first()?.as_scalar().map(String::from);
        let name = kind.name_field.as_ref().and_then(text).unwrap_or_default();
        let accepted = kind.facts.iter().filter_map(|fact| match fact {
            Fact::FieldsAccepting { field, .. } => Some(*field),
            _ => None,
        });
        let mut telling = kind.key.clone();
        for field in accepted.chain(TELLING_FIELDS).map(FieldPath::parse) {
            telling.extend((!telling.contains(&field)).then_some(field));
        }
        telling.retain(|field| Some(field) != kind.name_field.as_ref() && *field != "email".into());
        Some(Self {
            id: text(&kind.id_field)?,
            email: text(&"email".into()),
            detail: None,
            kind: kind.name.clone(),
            is_deleted: kind.is_deleted(object),
            scope: scope.to_vec(),
            key: kind.key_of(object).map(|key| key.to_lowercase()),
            lower_case_name: name.to_lowercase(),
            fields: telling.iter().filter_map(|field| Some((field.to_string(), text(field)?))).collect(),
            other_fields: other_fields(kind, object),
            name,
        })
    }

    /// `wanted` is the key's text in lower case.
    pub(super) fn matches(&self, key: Key<'_>, wanted: &str) -> bool {
        match key {
            Key::Name(_) => self.lower_case_name == wanted,
            Key::Email(_) => self.email.as_ref().is_some_and(|email| email.to_lowercase() == wanted),
            Key::Any(text) => self.lower_case_name == wanted || self.key.as_deref() == Some(wanted) || self.id == text,
        }
    }

    /// `wanted` is in lower case.
    pub(super) fn contains(&self, wanted: &str) -> bool {
        let in_email = || self.email.as_ref().is_some_and(|email| email.to_lowercase().contains(wanted));
        self.lower_case_name.contains(wanted) || in_email()
    }

    pub(super) fn field(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

/// Gives each candidate that shares its name the fields in which it differs from the others of that name.
pub(super) fn tell_apart(candidates: &mut [Candidate]) {
    let detail = |own: &Candidate| {
        let others = || candidates.iter().filter(|other| other.lower_case_name == own.lower_case_name);
        let kind = others().any(|other| other.kind != own.kind).then(|| own.kind.clone());
        let differs = |(field, value): &&(String, String)| {
            others().any(|other| other.kind == own.kind && other.field(field) != Some(value))
        };
        let label = |(field, value): &(String, String)| format!("{} {value}", field.trim_end_matches(".name"));
        let mut details: Vec<String> = kind.into_iter().chain(own.fields.iter().filter(differs).map(label)).collect();
        let is_twin = |other: &&Candidate| {
            other.id != own.id && (&other.kind, &other.email, &other.fields) == (&own.kind, &own.email, &own.fields)
        };
        let mut twins: Vec<&Candidate> = others().filter(is_twin).collect();
        for line in own.other_fields.lines() {
            let before = twins.len();
            twins.retain(|twin| twin.other_fields.lines().any(|its| its == line));
            details.extend((twins.len() < before).then(|| line.to_owned()));
        }
        (!details.is_empty()).then(|| details.join(", "))
    };
    let details: Vec<_> = candidates.iter().map(detail).collect();
    candidates.iter_mut().zip(details).for_each(|(candidate, detail)| candidate.detail = detail);
}

pub(super) fn listed(mut candidates: Vec<Candidate>) -> String {
    let more = if candidates.len() > MOST_LISTED { ", and more" } else { "" };
    candidates.truncate(MOST_LISTED);
    tell_apart(&mut candidates);
    let describe = |Candidate { id, name, email, detail, .. }: &Candidate| {
        let email = email.as_ref().map(|email| format!(" <{email}>")).unwrap_or_default();
        let detail = detail.as_ref().map(|detail| format!(" [{detail}]")).unwrap_or_default();
        one_line(&format!("{name}{email}{detail} ({id})"), 300)
    };
    candidates.iter().map(describe).collect::<Vec<_>>().join(", ") + more
}
