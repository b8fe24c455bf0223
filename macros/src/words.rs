//! `#[model]` on an enum: the known words of an open set.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Expr, ExprLit, Fields, ItemEnum, Lit};

use crate::errors::Errors;

pub fn expand(mut item: ItemEnum, mut errors: Errors) -> TokenStream {
    let mut words: Vec<String> = Vec::new();
    for variant in &mut item.variants {
        match variant.discriminant.take() {
            Some((_, Expr::Lit(ExprLit { lit: Lit::Str(word), .. }))) if matches!(variant.fields, Fields::Unit) => {
                let text = word.value();
                if words.contains(&text) || text.contains('\n') {
                    errors.at(&word, "each word must be one line, and differ from the others");
                }
                words.push(text);
            }
            _ => errors.at(&variant, "write each variant with its word, such as `Active = \"active\"`"),
        }
    }
    if !errors.is_empty() {
        let errors = errors.into_tokens();
        return quote!(#errors #item);
    }
    let name = &item.ident;
    let variants: Vec<_> = item.variants.iter().map(|variant| &variant.ident).collect();
    let lines = words.join("\n");
    quote! {
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        #item

        impl ::cordboard_registry::Words for #name {
            const WORDS: &'static str = #lines;
            const ALL: &'static [Self] = &[#(Self::#variants),*];

            #[inline]
            fn from_word(word: &str) -> ::core::option::Option<Self> {
                ::core::option::Option::Some(match word {
                    #(#words => Self::#variants,)*
                    _ => return ::core::option::Option::None,
                })
            }
        }

        impl ::core::fmt::Debug for #name {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.write_str(::cordboard_registry::Words::as_str(self))
            }
        }
    }
}
