//! Reads back the arguments that `emit::attribute` wrote.

use proc_macro2::{TokenStream, TokenTree};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use syn::{Attribute, Expr, ExprLit, Lit, LitStr, Meta};

/// An attribute's arguments as JSON: a flag is `true`, a group is an object, and a word or a type is text.
#[derive(Default)]
pub struct Arguments(Map<String, Value>);

impl Arguments {
    /// The first of these attributes that an item has.
    pub fn find(attributes: &[Attribute], names: &[&'static str]) -> Option<(&'static str, Self)> {
        attributes.iter().find_map(|attribute| {
            let last = &attribute.path().segments.last()?.ident;
            let name = names.iter().find(|name| last == name)?;
            let Meta::List(list) = &attribute.meta else { return Some((*name, Self::default())) };
            Some((*name, Self(members(list.tokens.clone()))))
        })
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.0.get(key)?).ok()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key)
    }

    pub fn texts(&self, key: &str) -> Vec<String> {
        self.get(key).unwrap_or_default()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }
}

fn members(tokens: TokenStream) -> Map<String, Value> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let member = |argument: &[TokenTree]| {
        let value = match argument.get(1..)? {
            [] => Value::Bool(true),
            [TokenTree::Group(nested)] => members(nested.stream()).into(),
            [_equals, TokenTree::Group(list)] => texts(list.stream()).into(),
            [_equals, rest @ ..] => scalar(rest.iter().cloned().collect()),
        };
        Some((argument[0].to_string(), value))
    };
    tokens.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',')).filter_map(member).collect()
}

fn scalar(tokens: TokenStream) -> Value {
    texts(tokens.clone()).pop().map(Value::String).unwrap_or_else(|| {
        let written = tokens.to_string().replace(' ', "");
        serde_json::from_str(&written).unwrap_or(Value::String(written))
    })
}

/// The string literals among some tokens.
pub fn texts(tokens: TokenStream) -> Vec<String> {
    let literals = tokens.into_iter().filter(|token| matches!(token, TokenTree::Literal(_)));
    literals.filter_map(|literal| syn::parse2::<LitStr>(literal.into()).ok()).map(|text| text.value()).collect()
}

pub fn text_of(expression: &Expr) -> Option<String> {
    if let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = expression { Some(text.value()) } else { None }
}

pub fn doc(attributes: &[Attribute]) -> Option<String> {
    let comment = attributes.iter().find(|attribute| attribute.path().is_ident("doc"))?;
    Some(text_of(&comment.meta.require_name_value().ok()?.value)?.trim().to_owned())
}
