//! For every model, seeded JSON that fits its schema, with unknown fields added, survives decoding and encoding.

use cordboard::registry::{Shape, ShapeKind, Shaped};
use cordboard::{Json, JsonRef};
use fastrand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

const SAMPLES: u64 = 8;

struct Model {
    name: &'static str,
    shape: fn() -> Shape,
    round_trip: fn(&Json) -> Result<Json, serde_json::Error>,
}

fn round_trip<T: Serialize + DeserializeOwned>(json: &Json) -> Result<Json, serde_json::Error> {
    Json::encode(&json.decode::<T>()?)
}

macro_rules! every_model {
    ($($area:ident::$name:ident,)*) => {
        const MODELS: &[Model] = &[$(Model {
            name: stringify!($name),
            shape: <cordboard::$area::models::$name>::shape,
            round_trip: round_trip::<cordboard::$area::models::$name>,
        },)*];
    };
}

include!("every_model.rs");

fn one_of(rng: &mut Rng, texts: &[&str]) -> Json {
    Json::parse(rng.choice(texts).unwrap()).unwrap()
}

/// The first sample of a model has every field, and later ones leave some out or make them null.
fn sample(shape: &Shape, rng: &mut Rng, depth: u32, is_full: bool) -> Json {
    let count = if depth > 2 { 0 } else { rng.usize(usize::from(is_full)..3) };
    let any = [r#"{"z":1.10,"a":[123456789012345678901234567890,null]}"#, "[]", "\"\"", "1e400", "false"];
    match &shape.kind {
        ShapeKind::Boolean => rng.bool().into(),
        ShapeKind::Integer => one_of(rng, &["0", "-1", "9007199254740993", "-9223372036854775808"]),
        ShapeKind::Number => one_of(rng, &["5", "1.10", "-0.0", "1E-7", "0.1234567890123456789012345"]),
        ShapeKind::Text if shape.format.as_deref() == Some("date-time") => one_of(
            rng,
            &["\"2026-01-02T03:04:05Z\"", "\"2026-01-02T03:04:05.5Z\"", "\"2026-01-02T03:04:05.123456789+02:00\""],
        ),
        ShapeKind::Text if !shape.values.is_empty() && rng.u8(..4) > 0 => rng.choice(&shape.values).unwrap().into(),
        ShapeKind::Text => one_of(rng, &["\"\"", "\"007\"", r#""é \"日本\"\n😀""#]),
        ShapeKind::List(item) => Json::array((0..count).map(|_| sample(item, rng, depth + 1, false))),
        ShapeKind::Map(value) => {
            Json::object((0..count).map(|key| (format!("key {key}"), sample(value, rng, depth + 1, false))))
        }
        ShapeKind::Object(object) => {
            let mut members = vec![("unknown \"first\"".to_owned(), one_of(rng, &any))];
            for property in object.properties() {
                match if is_full { 1 } else { rng.u32(..3 + depth * depth * 4) } {
                    0 => members.push((property.name.clone(), Json::null())),
                    1 if depth <= 2 => {
                        members.push((property.name.clone(), sample(&property.shape, rng, depth + 1, false)))
                    }
                    _ => {}
                }
            }
            members.push(("unknownLast".to_owned(), one_of(rng, &any)));
            Json::object(members)
        }
        _ => one_of(rng, &any),
    }
}

/// The text with each object's keys sorted. Numbers keep their text, which `serde_json::Value` would not.
fn canonical(json: JsonRef<'_>) -> Json {
    if let Some(mut members) = json.members() {
        members.sort_by(|left, right| left.0.cmp(&right.0));
        return Json::object(members.into_iter().map(|(key, value)| (key, canonical(value))));
    }
    json.items().map_or_else(|| json.to_owned(), |items| Json::array(items.into_iter().map(canonical)))
}

#[test]
fn every_model_survives_decoding_and_encoding() {
    assert_eq!(MODELS.len(), 4672);
    for (index, model) in MODELS.iter().enumerate() {
        for seed in 0..SAMPLES {
            let given = sample(&(model.shape)(), &mut Rng::with_seed(index as u64 * SAMPLES + seed), 0, seed == 0);
            let back =
                (model.round_trip)(&given).unwrap_or_else(|error| panic!("{} refused {given}: {error}", model.name));
            assert_eq!(canonical(back.view()).text(), canonical(given.view()).text(), "{}, sample {seed}", model.name);
        }
    }
}
