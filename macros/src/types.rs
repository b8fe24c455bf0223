//! Turns Rust types into the short codes that the registry reads back as shapes.
//!
//! `s`, `b`, `i` and `n` are scalars, `[` and `{` open a list and a map, and a number indexes the item's
//! table of other types. Only that table holds pointers.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{GenericArgument, PathArguments, Type};

#[derive(Default)]
pub struct TypeTable(Vec<(String, Type)>);

impl TypeTable {
    pub fn code(&mut self, ty: &Type) -> String {
        if let Some((wrapper, inner)) = unwrap(ty) {
            match wrapper.to_string().as_str() {
                "Option" | "Field" | "Box" | "Payload" => return self.code(inner),
                "Vec" => return format!("[{}", self.code(inner)),
                "Map" => return format!("{{{}", self.code(inner)),
                _ => {}
            }
        }
        let spelling = ty.to_token_stream().to_string();
        match spelling.as_str() {
            "String" => "s".into(),
            "bool" => "b".into(),
            "i32" | "i64" | "u32" | "u64" => "i".into(),
            "f32" | "f64" => "n".into(),
            _ => self.index_of(spelling, ty).to_string(),
        }
    }

    fn index_of(&mut self, spelling: String, ty: &Type) -> usize {
        self.0.iter().position(|(known, _)| *known == spelling).unwrap_or_else(|| {
            self.0.push((spelling, ty.clone()));
            self.0.len() - 1
        })
    }

    /// An expression of type `&'static [fn() -> Shape]`.
    pub fn to_tokens(&self) -> TokenStream {
        // Spanned, so that a type with no schema is underlined where it was written.
        let getters = self.0.iter().map(|(_, ty)| quote_spanned!(ty.span()=> <__cordboard::ShapeOf<#ty>>::GET));
        quote!(&[#(#getters),*])
    }
}

/// Opens the anonymous scope that holds an item's glue.
pub fn glue_scope(glue: TokenStream) -> TokenStream {
    quote! {
        #[allow(deprecated, unused_imports)]
        const _: () = {
            use ::cordboard_registry::__private::{self as __cordboard, DerivedShape as _};
            #glue
        };
    }
}

/// Splits `Wrapper<Inner>`.
fn unwrap(ty: &Type) -> Option<(&Ident, &Type)> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last()?;
    let PathArguments::AngleBracketed(generics) = &last.arguments else { return None };
    match generics.args.first()? {
        GenericArgument::Type(inner) if generics.args.len() == 1 => Some((&last.ident, inner)),
        _ => None,
    }
}

pub fn is_wrapped_in(ty: &Type, wrapper: &str) -> bool {
    unwrap(ty).is_some_and(|(found, _)| found == wrapper)
}

/// The wire name that a field has unless it states one: `user_id` is `userId`.
pub fn wire_name(field: &Ident) -> String {
    let name = field.unraw().to_string();
    let mut words = name.split('_').filter(|word| !word.is_empty());
    let mut wire = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        wire.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
    }
    wire
}

/// An item's doc comment, a line an entry.
pub fn doc_lines(attributes: &[syn::Attribute]) -> Vec<String> {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value().trim().to_owned()),
        _ => None,
    };
    attributes.iter().filter(|attribute| attribute.path().is_ident("doc")).filter_map(line).collect()
}
