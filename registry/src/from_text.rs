//! Gives typed-in text the type that the schema asks for, so that `rowId=007` stays text.

use crate::{Descriptor, FieldPath, Json, JsonKind, MAX_INPUT_DEPTH, Params, Place, Refusal, Shape, ShapeKind};

impl Descriptor {
    /// Adds `NAME=VALUE` pairs to `params`, in place of what they hold under those names. A repeated name makes
    /// an array, and `body.a.b` sets a field of the body.
    pub fn assign(&self, params: Params, pairs: &[(String, String)]) -> Result<Params, Refusal> {
        let by_wire_name =
            |(key, value): (String, Json)| (self.param(&key).map_or(key, |param| param.key.clone()), value);
        let mut params = Params(params.0.into_iter().map(by_wire_name).collect());
        let mut grouped: Vec<(&str, Vec<&str>)> = Vec::new();
        for (name, text) in pairs {
            let name = self.param(name).map_or(name, |param| &param.key);
            match grouped.iter_mut().find(|(known, _)| known == name) {
                Some((_, texts)) => texts.push(text),
                None => grouped.push((name, vec![text])),
            }
        }
        // The whole body first, or it would wipe the fields that were set before it.
        grouped.sort_by_key(|(name, _)| *name != "body");
        for (name, texts) in grouped {
            match self.body_field(name) {
                Some((body, field)) => {
                    let (path, shape) = self.locate(name, body, field)?;
                    params.set_in_body(&path, &self.typed(name, &shape, &texts, true)?)?;
                }
                None => {
                    let param = self.known_param(name)?;
                    let value = match (self.typed(name, &param.shape, &texts, param.place == Place::Body), &*texts) {
                        (Err(_), [text]) if self.stands_for_number(param, text) => (*text).into(),
                        (typed, _) => typed?,
                    };
                    params.set(&param.key, value);
                }
            }
        }
        Ok(params)
    }

    /// Splits `body.a.b`, unless the whole name is a parameter such as `site.id`.
    fn body_field<'a>(&self, name: &'a str) -> Option<(&Shape, &'a str)> {
        let (first, field) = name.split_once('.').filter(|_| self.param(name).is_none())?;
        self.param(first).filter(|param| param.place == Place::Body).map(|body| (&body.shape, field))
    }

    /// The keys that a dotted field names, and its shape. A declared key may hold dots itself, as SCIM's do.
    fn locate(&self, name: &str, body: &Shape, field: &str) -> Result<(FieldPath, Shape), Refusal> {
        let (mut path, mut shape, mut rest) = (FieldPath::default(), body.clone(), Some(field));
        while let Some(text) = rest {
            if !matches!(shape.kind, ShapeKind::Any | ShapeKind::Map(_) | ShapeKind::Object(_)) {
                let parent = ["body".into()].into_iter().chain(path.steps().to_vec()).collect::<FieldPath>();
                return Err(
                    self.invalid(name, format!("reaches into {parent}, which is {}; give that whole", shape.kind))
                );
            }
            let starts_it =
                |key: &&str| text.strip_prefix(key).is_some_and(|tail| tail.is_empty() || tail.starts_with('.'));
            let declared = shape.properties().iter().map(|property| property.name.as_str()).find(starts_it);
            let key = &text[..declared.map_or_else(|| text.find('.').unwrap_or(text.len()), str::len)];
            if key.is_empty() || path.steps().len() == MAX_INPUT_DEPTH {
                return Err(self.invalid(name, "is not a path to a field; write it like body.division.id"));
            }
            rest = text.get(key.len() + 1..);
            shape = shape.member(key).cloned().unwrap_or_else(Shape::any);
            path = path.join(key);
        }
        Ok((path, shape))
    }

    fn typed(&self, name: &str, shape: &Shape, texts: &[&str], in_body: bool) -> Result<Json, Refusal> {
        let one = |shape: &Shape, text: &str| typed_value(shape, text, in_body).map_err(|why| self.invalid(name, why));
        match (&shape.kind, texts) {
            (ShapeKind::List(_), [text]) if let Some(whole) = whole_list(text, in_body) => Ok(whole),
            (ShapeKind::List(_), _) | (ShapeKind::Any, [_, _, ..]) => {
                texts.iter().map(|text| one(shape.item(), text)).collect::<Result<Vec<_>, _>>().map(Json::array)
            }
            (_, [text]) => one(shape, text),
            _ => Err(self.invalid(name, format!("takes one value, but is given {}; keep one", texts.len()))),
        }
    }
}

fn whole_list(text: &str, in_body: bool) -> Option<Json> {
    Json::parse(text).ok().filter(|json| json.view().kind() == JsonKind::Array || (in_body && json.view().is_null()))
}

fn typed_value(shape: &Shape, text: &str, in_body: bool) -> Result<Json, String> {
    let parsed = match shape.kind {
        ShapeKind::Text => return Ok(text.into()),
        // With no schema to go by, only what is JSON to the letter stops being text: 007 and +4420 stay text.
        ShapeKind::Any => {
            return Ok(Json::parse(text).ok().filter(|json| json.text() == text).unwrap_or_else(|| text.into()));
        }
        ShapeKind::Boolean => Json::parse(&text.to_ascii_lowercase()).ok(),
        ShapeKind::Integer | ShapeKind::Number => {
            Json::parse(text).ok().or_else(|| text.parse::<i64>().ok().map(Json::from))
        }
        _ => Some(Json::parse(text).map_err(|error| format!("must be {} in JSON, but {error}", shape.kind))?),
    };
    let fits = |json: &Json| shape.admits(json.view()) || (in_body && json.view().is_null());
    parsed.filter(fits).ok_or_else(|| format!("must be {}", shape.kind))
}
