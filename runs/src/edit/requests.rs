//! Applies a kind's write rules to an edit: what is refused, what is left out, and what goes in a request of its own.

use cordboard_executor::Error;
use cordboard_registry::{
    Comparison, Descriptor, FieldPath, Json, JsonRef, ObjectView, REDACTED, Remedy, Step, WriteRule, count_redacted,
};
use http::Method;

use super::merge;

/// One request of an edit.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The edit's own operation, with this body and the version that the object has by then.
    Update(Json),
    /// The call of [`WriteRule::SetBy`].
    SetBy { call: &'static str, field: FieldPath, value: Json },
}

/// All that some requests set, as one body.
pub fn together(requests: &[Request]) -> Json {
    requests.iter().fold(Json::null(), |all, request| match request {
        Request::Update(body) => merge::overlay(&all, body),
        Request::SetBy { field, value, .. } => field.set(all.view(), value).unwrap_or(all),
    })
}

/// An edit, before the rules.
pub struct Draft<'a> {
    pub write: &'a Descriptor,
    pub view: &'a ObjectView,
    pub current: &'a Json,
    pub body: &'a Json,
    /// Whether a PUT may go without the secrets that it was not given.
    pub may_replace: bool,
}

impl Draft<'_> {
    /// The requests that make the edit, in order.
    pub fn requests(&self) -> Result<Vec<Request>, Error> {
        let wanted = merge::applied(self.write, self.current, self.body);
        self.check(&wanted)?;
        let (mut first, mut main, mut last) = (Vec::new(), self.body.clone(), Vec::new());
        for rule in self.view.rules() {
            self.split(rule, &wanted, &mut first, &mut main, &mut last);
        }
        let is_split = !first.is_empty() || !last.is_empty();
        if !is_split || !self.changed_by(&main).is_empty() {
            first.push(Request::Update(main));
        }
        let finish = |request| match request {
            Request::Update(body) => self.finish(body).map(Request::Update),
            other => Ok(other),
        };
        first.into_iter().chain(last).map(finish).collect()
    }

    fn is_put(&self) -> bool {
        self.write.method == Some(Method::PUT)
    }

    fn changed_by(&self, body: &Json) -> Vec<FieldPath> {
        self.view.changed_fields(self.current, &merge::applied(self.write, self.current, body))
    }

    fn differs(&self, field: &str, wanted: &Json) -> bool {
        let path = FieldPath::parse(field);
        let (old, new, comparison) = (path.find(self.current.view()), path.find(wanted.view()), self.view.comparison());
        let comparison = comparison.at(&path);
        (0..old.len().max(new.len())).any(|at| !comparison.same(old.get(at).copied(), new.get(at).copied()))
    }

    fn check(&self, wanted: &Json) -> Result<(), Error> {
        let (current, changed) = (self.current, self.view.changed_fields(self.current, wanted));
        let refuse = |cause: String| Err(Error::refused(cause));
        if self.view.is_deleted(current) && !self.differs(self.view.deletion_field(), wanted) {
            return refuse("it has been deleted".into());
        }
        if self.view.kind.as_ref().and_then(|kind| kind.built_in(current.view())) == Some(false) {
            return refuse("it is built in, and cannot be changed".into());
        }
        if let Some(field) = self.view.kind.as_ref().map(|kind| &kind.id_field).filter(|id| changed.contains(id))
            && field.pick(current.view()).is_some()
            && field.pick(wanted.view()).is_some()
        {
            return refuse(format!("{field} is what identifies it, and cannot be changed"));
        }
        for rule in self.view.rules() {
            match *rule {
                WriteRule::Fixed(fields) => {
                    if let Some(field) = fields.iter().find(|field| has(current, field) && self.differs(field, wanted))
                    {
                        return refuse(format!("{field} cannot be changed after creation"));
                    }
                }
                WriteRule::OnlyChanges(fields) => {
                    let is_allowed = |field: &&FieldPath| fields.iter().any(|own| FieldPath::parse(own).covers(field));
                    if let Some(field) = changed.iter().find(|field| !is_allowed(field)) {
                        return refuse(format!(
                            "{field} cannot be changed after creation; only {} can",
                            fields.join(", ")
                        ));
                    }
                }
                WriteRule::FixedWhileSet { field, other }
                    if self.differs(field, wanted) && has(current, other) && has(wanted, other) =>
                {
                    return refuse(format!("{field} cannot be changed while {other} is set"));
                }
                WriteRule::OnlyWhen { field, other, values }
                    if has(wanted, field)
                        && self.differs(field, wanted)
                        && !self.differs(other, wanted)
                        && !is_one_of(wanted, other, values) =>
                {
                    return refuse(format!("{field} can be set only when {other} is {}", values.join(" or ")));
                }
                WriteRule::AppendOnly(field) => {
                    let path = FieldPath::parse(field);
                    let (old, new) = (parts(path.get(current.view())), parts(path.get(wanted.view())));
                    if let Some(lost) = old.iter().find(|part| !new.contains(part)) {
                        return refuse(format!("{field} can only be added to, so {lost} cannot be removed"));
                    }
                }
                WriteRule::NeverSend(fields) => {
                    // Left out, an inner reference means the object itself.
                    let is_lost = |field: &&&str| {
                        let id = wanted.view().at(&format!("{field}.id")).map(JsonRef::text);
                        let is_another = id.is_some() && id != current.view().at("id").map(JsonRef::text);
                        field.contains('.') && is_another && self.differs(field, wanted)
                    };
                    if let Some(field) = fields.iter().find(is_lost) {
                        return refuse(format!("{field} cannot be set"));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Moves out of `main` what must go before or after it.
    fn split(
        &self,
        rule: &WriteRule,
        wanted: &Json,
        first: &mut Vec<Request>,
        main: &mut Json,
        last: &mut Vec<Request>,
    ) {
        let current = self.current;
        let value = |field: &str| Json::from(FieldPath::parse(field).get(wanted.view()).map(JsonRef::to_owned));
        let alone = |field: &str| {
            let body = with(&Json::object::<&str>([]), field, &value(field));
            Request::Update(merge::with_required(&self.view.shape, current, body))
        };
        match *rule {
            WriteRule::Alone(field) if !self.is_put() => {
                *main = without(main, field);
                if self.differs(field, wanted) {
                    // A deleted object takes no other change, so it comes back first and goes last.
                    if self.view.is_deleted(current) { first } else { last }.push(alone(field));
                }
            }
            WriteRule::FixedWhileSet { field, other }
                if !self.is_put() && self.differs(field, wanted) && has(current, other) =>
            {
                *main = without(main, field);
                last.push(alone(field));
            }
            WriteRule::SetBy { field, call } if has(wanted, field) && self.differs(field, wanted) => {
                *main = match current.view().at(field).filter(|_| self.is_put()) {
                    Some(old) => with(main, field, &old.to_owned()),
                    None => without(main, field),
                };
                last.push(Request::SetBy { call, field: field.into(), value: value(field) });
            }
            WriteRule::EmptyFirst { field, parent } if has(current, field) && !has(wanted, parent) => {
                let emptied = with(current, field, &Vec::<Json>::new().into());
                let given = emptied.view().at(parent).map(|value| with(&Json::null(), parent, &value.to_owned()));
                first.push(Request::Update(merge::body(self.write, current, given.as_ref())));
            }
            WriteRule::GrowsBy { field, most } => {
                let items = |object: &Json| -> Vec<Json> {
                    let items = object.view().at(field).and_then(JsonRef::items).unwrap_or_default();
                    items.into_iter().map(JsonRef::to_owned).collect()
                };
                let old = items(current);
                let (mut list, new): (Vec<_>, Vec<_>) = items(wanted).into_iter().partition(|item| old.contains(item));
                for more in new.chunks(most).take(new.len().div_ceil(most).saturating_sub(1)) {
                    list.extend_from_slice(more);
                    first.push(Request::Update(with(main, field, &list.clone().into())));
                }
            }
            _ => {}
        }
    }

    /// One request's body, with what the platform insists on and without what it refuses.
    fn finish(&self, mut body: Json) -> Result<Json, Error> {
        let (current, wanted) = (self.current, merge::applied(self.write, self.current, &body));
        for rule in self.view.rules() {
            match *rule {
                WriteRule::OnlyIfChanged(fields) => {
                    let unchanged = fields.iter().filter(|field| !self.differs(field, &wanted));
                    body = unchanged.fold(body, |body, field| without(&body, field));
                }
                WriteRule::Required(fields) => {
                    for field in fields {
                        if body.view().at(field).is_none() {
                            let value = wanted.view().at(field).map_or("".into(), JsonRef::to_owned);
                            body = with(&body, field, &value);
                        }
                    }
                }
                WriteRule::Keep(fields) => {
                    body = fields
                        .iter()
                        .fold(body, |body, field| keep(FieldPath::parse(field).steps(), current.view(), &body));
                }
                WriteRule::ClearedBy { field, value } if has(current, field) && !has(&wanted, field) => {
                    body = with(&body, field, &Json::parse(value).unwrap_or_else(|_| Json::null()));
                }
                WriteRule::ShownOnce(field) if self.view.shape.property(field).is_none() => {
                    body = without(&body, field)
                }
                WriteRule::Secret(fields) => {
                    for field in fields {
                        body = self.without_hidden(body, field, &wanted)?;
                    }
                }
                ref other => body = omit(other, body, &wanted),
            }
        }
        check_not_redacted(&body, Some(current))?;
        Ok(body)
    }

    /// Leaves out a secret that only a read gave. A PUT would wipe it, so there it must be given.
    fn without_hidden(&self, body: Json, field: &str, wanted: &Json) -> Result<Json, Error> {
        let path = FieldPath::parse(field);
        let hidden: Vec<FieldPath> = match path.get(body.view()) {
            Some(value) if self.differs(field, wanted) && !is_masked(value) => {
                let members = value.members().unwrap_or_default().into_iter();
                members.filter(|(_, value)| is_masked(*value)).map(|(key, _)| path.join(&*key)).collect()
            }
            _ => vec![path.clone()],
        };
        let is_replaced = self.is_put() || hidden.first().is_some_and(|first| *first != path);
        if !hidden.is_empty() && is_replaced && path.shape(&self.view.shape).is_some() && !self.may_replace {
            let names = hidden.iter().map(FieldPath::to_string).collect::<Vec<_>>().join(", ");
            let cause = format!("the platform hides {names}, and this write would wipe it unless it is given again");
            return Err(Error::refused(cause).with_remedy(Remedy::AllowReplace));
        }
        Ok(hidden.iter().fold(body, |body, path| path.remove(body.view())))
    }
}

/// Applies a rule that leaves something out of any write, be it an edit or a creation.
pub fn omit(rule: &WriteRule, body: Json, wanted: &Json) -> Json {
    match *rule {
        WriteRule::NeverSend(fields) => fields.iter().fold(body, |body, field| without(&body, field)),
        WriteRule::OnlyWhen { field, other, values } if !is_one_of(wanted, other, values) => without(&body, field),
        WriteRule::SendOnly { field, members } if let Some(own) = body.view().at(field).and_then(JsonRef::members) => {
            let kept = own.into_iter().filter(|(key, _)| members.contains(&&**key));
            with(&body, field, &Json::object(kept.map(|(key, value)| (key, value.to_owned()))))
        }
        _ => body,
    }
}

/// Our own marker, copied from a plan or a journal, must not replace a real value. The object may have it already.
pub fn check_not_redacted(body: &Json, current: Option<&Json>) -> Result<(), Error> {
    let count = |json: &Json| count_redacted(json.text());
    if body.text().contains(REDACTED) && count(body) > current.map_or(0, count) {
        return Err(Error::refused(format!("{REDACTED} stands for a hidden secret; give the real value")));
    }
    Ok(())
}

/// Whether a reply has this in place of a secret.
fn is_masked(value: JsonRef<'_>) -> bool {
    value
        .as_str()
        .is_some_and(|text| text.to_lowercase().contains("redacted") || text.contains("***") || text.is_empty())
}

pub fn has(object: &Json, field: &str) -> bool {
    FieldPath::parse(field).find(object.view()).into_iter().any(|value| !Comparison::is_blank(Some(value)))
}

pub fn with(object: &Json, field: &str, value: &Json) -> Json {
    FieldPath::parse(field).set(object.view(), value).unwrap_or_else(|| object.clone())
}

pub fn without(object: &Json, field: &str) -> Json {
    FieldPath::parse(field).remove(object.view())
}

fn is_one_of(object: &Json, field: &str, values: &[&str]) -> bool {
    object.view().at(field).and_then(JsonRef::as_scalar).is_some_and(|value| values.contains(&&*value))
}

/// An object's keys, or a list's items.
fn parts(value: Option<JsonRef<'_>>) -> Vec<String> {
    let keys = value.and_then(JsonRef::members).unwrap_or_default().into_iter().map(|(key, _)| key.into_owned());
    keys.chain(value.and_then(JsonRef::items).unwrap_or_default().into_iter().map(|item| item.compact().into()))
        .collect()
}

/// `new`, with the value at `steps` taken from `old` wherever it lacks one. Items are paired by position.
fn keep(steps: &[Step], old: JsonRef<'_>, new: &Json) -> Json {
    let Some((step, rest)) = steps.split_first() else { return new.clone() };
    let places: Vec<Step> = match step {
        Step::Each => (0..new.view().items().map_or(0, |items| items.len())).map(Step::Index).collect(),
        step => vec![step.clone()],
    };
    places.into_iter().fold(new.clone(), |new, place| {
        let path = FieldPath::default().join(place);
        let value = match (path.get(old), path.get(new.view())) {
            (Some(old), Some(own)) => keep(rest, old, &own.to_owned()),
            (Some(old), None) if rest.is_empty() => old.to_owned(),
            _ => return new,
        };
        path.set(new.view(), &value).unwrap_or(new)
    })
}
