//! A value in the form that the page draws: a reference as a link, a time as a time, and no GUID among the words.

use cordboard_registry::{FieldPath, Json, JsonKind, JsonRef, Kind, Kinds, Reference, Shape, is_guid, is_secret_name};

/// Deeper values are left to the object's JSON.
const DEEPEST: usize = 6;

/// What is known of the values at one place.
#[derive(Clone)]
pub struct Meaning {
    pub key: String,
    pub shape: Shape,
    pub reference: Option<Reference>,
}

impl Meaning {
    /// A value that nothing describes, such as a cell of the user's own.
    pub fn plain() -> Self {
        Self { key: String::new(), shape: Shape::any(), reference: None }
    }

    pub fn of_member(kinds: &Kinds, holder: &Shape, key: &str) -> Self {
        let shape = holder.member(key).cloned().unwrap_or_else(Shape::any);
        // A kind's `Fields` list what writes take, which these are not.
        let is_author = matches!(key, "createdBy" | "modifiedBy");
        let reference =
            kinds.member_reference(holder, key).or_else(|| kinds.reference_by_name("userId").filter(|_| is_author));
        // A list that is only looked in is no kind, and has no pages.
        let reference = reference.filter(|reference| kinds.at(&reference.kind().route).is_some());
        Self { key: key.to_owned(), shape, reference }
    }

    /// What to call it, without the endings that its shown value makes needless.
    pub fn words(&self) -> String {
        let of_reference = |ending| self.key.strip_suffix(ending).filter(|_| self.reference.is_some());
        let stem = of_reference("Id").or_else(|| self.key.strip_suffix("Ms")).map(String::from);
        stem.or_else(|| of_reference("Ids").map(|stem| format!("{stem}s"))).unwrap_or_else(|| self.key.clone())
    }

    /// `None` for a value that says nothing.
    pub fn show(&self, kinds: &Kinds, value: JsonRef<'_>) -> Option<Json> {
        self.show_at(kinds, value, 0)
    }

    fn show_at(&self, kinds: &Kinds, value: JsonRef<'_>, depth: usize) -> Option<Json> {
        let tagged = |tag, value: Json| Some(Json::object([(tag, value)]));
        match value.kind() {
            _ if value.is_null() || depth > DEEPEST => None,
            JsonKind::Array => {
                let items = value.items()?.into_iter().filter_map(|item| self.show_at(kinds, item, depth + 1));
                tagged("items", Some(Vec::from_iter(items)).filter(|items| !items.is_empty())?.into())
            }
            JsonKind::Object => self.show_object(kinds, value, depth),
            JsonKind::Number => {
                let milliseconds = value.as_u64().filter(|_| self.key.ends_with("Ms"));
                let text = milliseconds.map_or_else(|| value.text().into(), |ms| format!("{} s", ms as f64 / 1000.0));
                Some(Json::object([("number", value.text().into()), ("text", text.into())]))
            }
            _ => {
                let Some(text) = value.as_str() else { return Some(value.to_owned()) };
                let shape = self.shape.item();
                match &self.reference {
                    _ if text.is_empty() => None,
                    Some(reference) => Some(link(reference.kind(), &text, None)),
                    None if self.key.is_empty() => Some(value.to_owned()),
                    None if is_guid(&text) || self.key.ends_with("Uri") => tagged("id", value.to_owned()),
                    None if shape.format.as_deref() == Some("date-time") => tagged("time", value.to_owned()),
                    None if !shape.values.is_empty() => tagged("word", value.to_owned()),
                    None => Some(value.to_owned()),
                }
            }
        }
    }

    fn show_object(&self, kinds: &Kinds, object: JsonRef<'_>, depth: usize) -> Option<Json> {
        let members = object.members()?;
        let text = |name: &str| members.iter().find(|(key, _)| key == name).and_then(|(_, value)| value.as_str());
        if let Some(id) = text("id") {
            let at_its_link = || kinds.at(text("selfUri")?.strip_suffix(&*id)?.strip_suffix('/')?);
            let referred = self.reference.as_ref().and_then(|reference| {
                let Some(given) = reference.type_field.and_then(text) else { return Some(reference.kind().clone()) };
                let target = reference.targets.iter().find(|target| target.type_value == Some(&*given));
                target.map(|target| target.kind.clone())
            });
            if let Some(kind) = referred.or_else(at_its_link) {
                return Some(link(&kind, &id, text("name").as_deref()));
            }
        }
        let holder = self.shape.item();
        let fields = members.iter().filter(|(key, _)| key != "selfUri" && !is_secret(holder, key));
        let fields = fields.filter_map(|(key, value)| {
            let mut inner = Self::of_member(kinds, holder, key);
            let outer = self.reference.as_ref().filter(|_| Reference::covers_member(holder, key));
            inner.reference = outer.cloned().or(inner.reference);
            // The keys of some maps are ids.
            let words = if is_guid(key) { "entry".into() } else { inner.words() };
            Some(Json::object([("words", words.into()), ("value", inner.show_at(kinds, *value, depth + 1)?)]))
        });
        Some(Json::object([("fields", Some(Vec::from_iter(fields)).filter(|fields| !fields.is_empty())?.into())]))
    }
}

pub fn is_secret(holder: &Shape, key: &str) -> bool {
    holder.property(key).map_or_else(|| is_secret_name(key), |property| property.secret)
}

/// The page asks for the name where there is none.
pub fn link(kind: &Kind, id: &str, name: Option<&str>) -> Json {
    match id {
        "*" if kind.is_system_id(id) => "All".into(),
        _ if kind.is_system_id(id) => id.into(),
        _ => {
            let name = name.filter(|name| !name.is_empty()).or(kind.has_chosen_ids().then_some(id));
            Json::object([("kind", (&kind.name).into()), ("id", id.into()), ("name", name.into())])
        }
    }
}

/// What people call an object: its name, or else its key, or else an id that they chose.
pub fn name_of(kind: &Kind, object: JsonRef<'_>) -> Option<String> {
    let text = |field: &FieldPath| field.get(object)?.as_scalar().map(String::from);
    let name = kind.name_field.as_ref().and_then(text).filter(|name| !name.is_empty());
    name.or_else(|| kind.key_of(object)).or_else(|| text(&kind.id_field).filter(|id| !is_guid(id)))
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["ss", "us", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending)) => format!("{noun}es"),
        None if noun.ends_with('s') => noun.to_owned(),
        None => format!("{noun}s"),
    }
}
