//! The schema that gave a Rust type: the reverse of `Source::rust_type` and `Arguments::rules`.

use quote::ToTokens;
use serde_json::Value;

use super::attribute::Arguments;
use crate::spec::Schema;

/// A type as the generator first wrote it, whatever rustfmt and the file's imports made of it.
pub fn spelling(ty: &syn::Type) -> String {
    ty.to_token_stream().to_string().replace([' ', ','], "").replace("cordboard_registry::", "")
}

pub fn inside<'a>(ty: &'a str, wrapper: &str) -> Option<&'a str> {
    ty.strip_prefix(wrapper)?.strip_prefix('<')?.strip_suffix('>')
}

/// The enum within a field's type.
pub fn enum_of(ty: &str) -> Option<&str> {
    Some(ty.split_once("enums::")?.1.trim_end_matches('>'))
}

pub fn schema(ty: &str) -> Schema {
    let of_kind = |kind: &str| Schema { kind: Some(kind.into()), ..Schema::default() };
    if ty == "Payload<Map<Json>>" {
        return of_kind("object");
    }
    if let Some(inner) = ["Option", "Field", "Box", "Payload"].iter().find_map(|wrapper| inside(ty, wrapper)) {
        return schema(inner);
    }
    if let Some(item) = inside(ty, "Vec") {
        return Schema { items: Some(schema(item).into()), ..of_kind("array") };
    }
    if let Some(value) = inside(ty, "Map") {
        return Schema { additional_properties: Some(schema(value).into()), ..of_kind("object") };
    }
    match ty {
        "Json" => Schema::default(),
        "Timestamp" => Schema { format: Some("date-time".into()), ..of_kind("string") },
        "i64" => of_kind("integer"),
        "Decimal" => of_kind("number"),
        "bool" => of_kind("boolean"),
        _ => match ty.strip_prefix("models::") {
            Some(model) => Schema { reference: Some(model.into()), ..Schema::default() },
            None => of_kind("string"),
        },
    }
}

/// The schema of a field or a parameter.
pub fn member(ty: &str, arguments: &Arguments, doc: Option<String>) -> Schema {
    let mut member = Schema {
        read_only: arguments.has("read_only"),
        default: arguments.get("default"),
        min_items: arguments.get("min_items"),
        max_items: arguments.get("max_items"),
        unique_items: arguments.has("unique_items"),
        kept_lookup: arguments.get("lookup"),
        stays_text: enum_of(ty).is_none(),
        doc,
        ..schema(ty)
    };
    let scalar = member.innermost_mut();
    scalar.format = arguments.text("format").or(scalar.format.take());
    scalar.pattern = arguments.text("pattern");
    scalar.values = arguments.texts("values").into_iter().map(Value::String).collect();
    scalar.minimum = arguments.get("minimum").or(arguments.get("exclusive_minimum"));
    scalar.maximum = arguments.get("maximum").or(arguments.get("exclusive_maximum"));
    scalar.exclusive_minimum = arguments.has("exclusive_minimum");
    scalar.exclusive_maximum = arguments.has("exclusive_maximum");
    scalar.min_length = arguments.get("min_length");
    scalar.max_length = arguments.get("max_length");
    member
}
