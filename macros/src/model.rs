//! `#[model]` on a struct: a key `match` over the registry's one shared visitor, and a packed shape.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Fields, Item, ItemStruct, LitStr};

use crate::errors::Errors;
use crate::facts::{Facts, array};
use crate::keys::{Arguments, RULES, Table, Takes};
use crate::types::{TypeTable, doc_lines, glue_scope, is_wrapped_in, wire_name};
use crate::words;

const FIELD_KEYS: Table =
    &[("name", Takes::Text), ("required", Takes::Nothing), ("read_only", Takes::Nothing), ("secret", Takes::Nothing)];

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    if !arguments.is_empty() {
        errors.at(arguments, "`#[model]` takes no arguments");
    }
    match syn::parse2(item) {
        Ok(Item::Struct(item)) => expand_struct(item, errors),
        Ok(Item::Enum(item)) => words::expand(item, errors),
        Ok(other) => syn::Error::new_spanned(other, "`#[model]` goes on a struct or an enum").into_compile_error(),
        Err(error) => error.into_compile_error(),
    }
}

fn expand_struct(mut item: ItemStruct, mut errors: Errors) -> TokenStream {
    if !item.generics.params.is_empty() {
        errors.at(&item.generics, "a model cannot be generic");
    }
    let Fields::Named(fields) = &mut item.fields else {
        return syn::Error::new_spanned(&item.ident, "a model needs named fields in braces").into_compile_error();
    };
    let mut types = TypeTable::default();
    let (mut idents, mut wires, mut properties) = (Vec::new(), Vec::new(), Vec::new());
    for field in &mut fields.named {
        let ident = field.ident.clone().expect("the fields are named");
        let (wire, facts) = read_field(field, &ident, &mut types, &mut errors);
        if wires.contains(&wire) {
            errors.at(&ident, format!("two fields have the wire name `{wire}`"));
        }
        idents.push(ident);
        wires.push(wire);
        properties.push(facts.to_json());
    }
    if !errors.is_empty() {
        let errors = errors.into_tokens();
        return quote!(#errors #item);
    }
    fields.named.push(syn::parse_quote! {
        /// Members that this version does not know. They are written back as they came.
        pub unknown_fields: ::cordboard_registry::UnknownFields
    });
    let packed = format!("{}\n{}", item.ident, array(&properties));
    let glue = glue_scope(glue(&item.ident, &idents, &wires, &packed, &types));
    quote! {
        #[derive(Clone, Default, PartialEq)]
        #[non_exhaustive]
        #item
        #glue
    }
}

fn read_field(field: &mut syn::Field, ident: &Ident, types: &mut TypeTable, errors: &mut Errors) -> (String, Facts) {
    let tag = field.attrs.iter().position(|attribute| attribute.path().is_ident("field"));
    let arguments = tag.map(|index| Arguments::of_attribute(&field.attrs.remove(index), &[FIELD_KEYS, RULES], errors));
    let arguments = arguments.unwrap_or_default();
    if !is_wrapped_in(&field.ty, "Field") {
        errors.at(&field.ty, "a model's field must be a `Field<…>`, since a reply may leave out any of them");
    }
    let wire = arguments.text("name").map_or_else(|| wire_name(ident), LitStr::value);
    let mut facts = arguments.to_facts();
    facts.set_text("name", &wire);
    facts.set_text("type", &types.code(&field.ty));
    let doc = doc_lines(&field.attrs);
    if !doc.is_empty() {
        facts.set_text("description", &doc.join(" "));
    }
    (wire, facts)
}

/// Every function here but `shape` is generic or inline, so only the models that a program uses become code.
fn glue(name: &Ident, idents: &[Ident], wires: &[String], packed: &str, types: &TypeTable) -> TokenStream {
    let types = types.to_tokens();
    let title = name.to_string();
    quote! {
        impl __cordboard::Shaped for #name {
            fn shape() -> __cordboard::Shape {
                static SLOT: __cordboard::Slot = __cordboard::Slot::new();
                __cordboard::object_shape(&SLOT, #packed, #types)
            }
        }

        impl __cordboard::Model for #name {
            fn read<'de, A: __cordboard::MapAccess<'de>>(
                &mut self, key: &str, map: &mut A,
            ) -> __cordboard::Result<(), A::Error> {
                match key {
                    #(#wires => self.#idents.read_from(map),)*
                    _ => self.unknown_fields.read_from(key, map),
                }
            }

            fn write<M: __cordboard::SerializeMap>(&self, out: &mut __cordboard::Writer<M>) {
                #(out.field(#wires, &self.#idents);)*
                out.unknown(&self.unknown_fields);
            }
        }

        impl __cordboard::Serialize for #name {
            fn serialize<S: __cordboard::Serializer>(&self, serializer: S) -> __cordboard::Result<S::Ok, S::Error> {
                __cordboard::serialize(self, serializer)
            }
        }

        impl<'de> __cordboard::Deserialize<'de> for #name {
            fn deserialize<D: __cordboard::Deserializer<'de>>(deserializer: D) -> __cordboard::Result<Self, D::Error> {
                __cordboard::deserialize(deserializer)
            }
        }

        impl __cordboard::JsonSchema for #name {
            #[inline]
            fn schema_name() -> __cordboard::Cow<'static, str> {
                __cordboard::Cow::Borrowed(#title)
            }

            #[inline]
            fn json_schema(generator: &mut __cordboard::SchemaGenerator) -> __cordboard::Schema {
                __cordboard::schemars_schema(<Self as __cordboard::Shaped>::shape, generator)
            }
        }

        impl ::core::fmt::Debug for #name {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                __cordboard::debug_model(self, formatter)
            }
        }
    }
}
