//! Reads `key`, `key = value` and `key(…)` arguments against a table of what is allowed.

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Lit, LitStr, Token, Type};

use crate::errors::{Errors, suggestion};
use crate::facts::{Facts, array, quoted};

pub type Table = &'static [(&'static str, Takes)];

/// What may follow a key.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    Text,
    Texts,
    /// A string, number or boolean.
    Literal,
    OneOf(&'static [&'static str]),
    Type,
    /// Nested keys, and those of them that must be given.
    Group(Table, &'static [&'static str]),
}

/// What may be said of a value, in model fields and parameters alike.
pub const RULES: Table = &[
    ("format", Takes::Text),
    ("values", Takes::Texts),
    ("pattern", Takes::Text),
    ("minimum", Takes::Literal),
    ("maximum", Takes::Literal),
    ("exclusive_minimum", Takes::Literal),
    ("exclusive_maximum", Takes::Literal),
    ("min_length", Takes::Literal),
    ("max_length", Takes::Literal),
    ("min_items", Takes::Literal),
    ("max_items", Takes::Literal),
    ("unique_items", Takes::Nothing),
    ("lookup", Takes::Group(LOOKUP, &["route"])),
];

const LOOKUP: Table =
    &[("route", Takes::Text), ("filter", Takes::Text), ("search", Takes::Nothing), ("states", Takes::Texts)];

pub struct Argument {
    pub key: &'static str,
    pub ident: Ident,
    pub value: Value,
}

pub enum Value {
    Json(String),
    Text(LitStr),
    Texts(Vec<String>),
    Type(Box<Type>),
    Group(Arguments),
}

#[derive(Default)]
pub struct Arguments(Vec<Argument>);

impl Arguments {
    pub fn parse(tokens: TokenStream, tables: &[Table], errors: &mut Errors) -> Self {
        let parsed = (|input: ParseStream| Ok(parse_list(input, tables, errors))).parse2(tokens);
        errors.keep(parsed).unwrap_or_default()
    }

    /// The arguments of `#[tag]` or `#[tag(…)]`.
    pub fn of_attribute(attribute: &syn::Attribute, tables: &[Table], errors: &mut Errors) -> Self {
        match &attribute.meta {
            syn::Meta::Path(_) => Self::default(),
            syn::Meta::List(list) => Self::parse(list.tokens.clone(), tables, errors),
            other => {
                errors.at(other, "put the arguments in parentheses, such as `(name = \"site.id\")`");
                Self::default()
            }
        }
    }

    pub fn get(&self, key: &str) -> Option<&Argument> {
        self.0.iter().find(|argument| argument.key == key)
    }

    pub fn text(&self, key: &str) -> Option<&LitStr> {
        match &self.get(key)?.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Value> {
        let index = self.0.iter().position(|argument| argument.key == key)?;
        Some(self.0.remove(index).value)
    }

    pub fn to_facts(&self) -> Facts {
        let mut facts = Facts::default();
        for Argument { key, value, .. } in &self.0 {
            match value {
                Value::Json(json) => facts.set(key, json),
                Value::Text(text) => facts.set_text(key, &text.value()),
                Value::Texts(texts) => {
                    facts.set(key, array(&texts.iter().map(|text| quoted(text)).collect::<Vec<_>>()))
                }
                Value::Group(group) => facts.set(key, group.to_facts().to_json()),
                Value::Type(_) => {}
            }
        }
        facts
    }
}

fn parse_list(input: ParseStream, tables: &[Table], errors: &mut Errors) -> Arguments {
    let mut arguments = Arguments::default();
    while !input.is_empty() {
        let parsed = parse_argument(input, tables, errors);
        match errors.keep(parsed) {
            Some(argument) if arguments.get(argument.key).is_some() => {
                errors.at(&argument.ident, format!("`{}` is given twice", argument.key));
            }
            Some(argument) => arguments.0.push(argument),
            None => skip_to_comma(input),
        }
        if !input.is_empty() && errors.keep(input.parse::<Token![,]>()).is_none() {
            skip_to_comma(input);
            let _ = input.parse::<Token![,]>();
        }
    }
    arguments
}

fn skip_to_comma(input: ParseStream) {
    while !input.is_empty() && !input.peek(Token![,]) {
        let _ = input.parse::<proc_macro2::TokenTree>();
    }
}

fn parse_argument(input: ParseStream, tables: &[Table], errors: &mut Errors) -> syn::Result<Argument> {
    let ident = input.call(Ident::parse_any)?;
    let name = ident.to_string();
    let known = || tables.iter().copied().flatten();
    let Some(&(key, takes)) = known().find(|(key, _)| *key == name) else {
        let keys: Vec<&str> = known().map(|(key, _)| *key).collect();
        return Err(syn::Error::new_spanned(&ident, format!("unknown key `{name}`; {}", suggestion(&name, &keys))));
    };
    if !matches!(takes, Takes::Nothing | Takes::Group(..)) {
        input.parse::<Token![=]>()?;
    }
    let value = match takes {
        Takes::Nothing => Value::Json("true".into()),
        Takes::Text => Value::Text(input.parse()?),
        Takes::Texts => {
            let content;
            syn::bracketed!(content in input);
            Value::Texts(
                Punctuated::<LitStr, Token![,]>::parse_terminated(&content)?.iter().map(LitStr::value).collect(),
            )
        }
        Takes::Literal => Value::Json(parse_literal(input)?),
        Takes::OneOf(choices) => {
            let choice = input.call(Ident::parse_any)?;
            let word = choice.to_string();
            if !choices.contains(&word.as_str()) {
                let message = format!("unknown {key} `{word}`; {}", suggestion(&word, choices));
                return Err(syn::Error::new_spanned(choice, message));
            }
            Value::Text(LitStr::new(&word, choice.span()))
        }
        Takes::Type => Value::Type(input.parse()?),
        Takes::Group(table, needed) => {
            let content;
            syn::parenthesized!(content in input);
            let group = parse_list(&content, &[table], errors);
            for missing in needed.iter().filter(|needed| group.get(needed).is_none()) {
                errors.at(&ident, format!("`{key}(…)` needs `{missing}`"));
            }
            Value::Group(group)
        }
    };
    Ok(Argument { key, ident, value })
}

fn parse_literal(input: ParseStream) -> syn::Result<String> {
    match input.parse()? {
        Lit::Str(text) => Ok(quoted(&text.value())),
        Lit::Int(number) => Ok(number.base10_digits().into()),
        Lit::Float(number) => Ok(number.base10_parse::<f64>()?.to_string()),
        Lit::Bool(flag) => Ok(flag.value.to_string()),
        other => Err(syn::Error::new_spanned(other, "expected a string, a number, `true` or `false`")),
    }
}
