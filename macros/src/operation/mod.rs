//! `#[operation]`: a constructor, the typed `Operation` impl, and a declaration submitted to the inventory.

mod checks;
mod parameter;
mod tables;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{ItemStruct, LitStr, Type};

use self::parameter::Parameter;
use crate::errors::Errors;
use crate::facts::array;
use crate::keys::{Arguments, Value};
use crate::types::{TypeTable, doc_lines, glue_scope};

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut item: ItemStruct = match syn::parse2(item) {
        Ok(item) => item,
        Err(error) => return syn::Error::new(error.span(), "`#[operation]` goes on a struct").into_compile_error(),
    };
    let mut errors = Errors::default();
    let mut types = TypeTable::default();
    let mut arguments = Arguments::parse(arguments, &[tables::OPERATION], &mut errors);
    let has_logic = arguments.get("handler").is_some();
    let parameters: Vec<Parameter> = item
        .fields
        .iter_mut()
        .filter_map(|field| Parameter::take_from(field, has_logic, &mut types, &mut errors))
        .collect();
    checks::check(&item.ident, &arguments, &parameters, &mut errors);
    if !item.generics.params.is_empty() {
        errors.at(&item.generics, "an operation cannot be generic");
    }
    if !errors.is_empty() {
        let errors = errors.into_tokens();
        return quote!(#errors #item);
    }

    let output = match arguments.take("output") {
        Some(Value::Type(ty)) => Some(*ty),
        _ => None,
    };
    let name = arguments.text("name").map_or_else(|| lower_first(&item.ident), LitStr::value);
    let streams = [("paging", quote!(Paged)), ("job", quote!(StartsJob))]
        .map(|(group, marker)| item_impl(&item.ident, &arguments, group, &marker));
    let packed = pack(&name, &item, arguments, &parameters, output.as_ref(), &mut types);
    let constructor = constructor(&item.ident, &parameters);
    let typed = typed_impls(&item.ident, &name, &parameters, output.as_ref());
    let types = types.to_tokens();
    let logic = has_logic.then(|| logic(&item.ident, &parameters));
    let glue = glue_scope(quote! {
        #constructor
        #typed
        #(#streams)*
        __cordboard::inventory::submit! {
            __cordboard::Declaration::new(::core::concat!(#packed, "\n", ::core::env!("CARGO_PKG_NAME")), #types)
                #logic
        }
    });
    quote! {
        #[non_exhaustive]
        #item
        #glue
    }
}

/// Hands the declaration a function that fills the struct from params, and runs its handler.
fn logic(ident: &Ident, parameters: &[Parameter]) -> TokenStream {
    let keys = parameters.iter().map(|parameter| &parameter.key);
    let fields = parameters.iter().map(|parameter| &parameter.ident);
    quote! {
        .with_logic(|_params, context| {
            let filled = || __cordboard::Result::Ok(#ident { #(#fields: __cordboard::argument(_params, #keys)?,)* });
            __cordboard::start::<#ident>(filled(), context)
        })
    }
}

fn lower_first(ident: &Ident) -> String {
    let name = ident.to_string();
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Names and the route come first, on lines of their own, so that the registry indexes them without reading JSON.
fn pack(
    name: &str,
    item: &ItemStruct,
    mut arguments: Arguments,
    parameters: &[Parameter],
    output: Option<&Type>,
    types: &mut TypeTable,
) -> String {
    let mut take = |key| match arguments.take(key) {
        Some(Value::Text(text)) => vec![text.value()],
        Some(Value::Texts(texts)) => texts,
        _ => Vec::new(),
    };
    take("name");
    let names = [vec![name.to_owned()], take("aliases")].concat().join(" ");
    let route = [take("method"), take("path")].concat().join(" ");

    let mut facts = arguments.to_facts();
    if let Some((summary, description)) = doc_lines(&item.attrs).split_first() {
        facts.set_text("summary", summary.trim_end_matches('.'));
        if !description.is_empty() {
            facts.set_text("description", description.join("\n").trim());
        }
    }
    if let Some(output) = output {
        facts.set_text("output", &types.code(output));
    }
    facts.set("params", array(&parameters.iter().map(|parameter| parameter.facts.to_json()).collect::<Vec<_>>()));
    format!("{names}\n{route}\n{}", facts.to_json())
}

fn constructor(ident: &Ident, parameters: &[Parameter]) -> TokenStream {
    let (given, unset): (Vec<_>, Vec<_>) = parameters.iter().partition(|parameter| parameter.in_constructor);
    let names: Vec<&Ident> = given.iter().map(|parameter| &parameter.ident).collect();
    // `Into` on a number would leave a bare literal without a type.
    let arguments = given.iter().map(|Parameter { ident, ty, .. }| match quote!(#ty).to_string().as_str() {
        "bool" | "i32" | "i64" | "u32" | "u64" | "f32" | "f64" => quote!(#ident: #ty),
        _ => quote!(#ident: impl ::core::convert::Into<#ty>),
    });
    let unset = unset.iter().map(|parameter| &parameter.ident);
    let default = given.is_empty().then(|| {
        quote! {
            impl ::core::default::Default for #ident {
                #[inline]
                fn default() -> Self {
                    Self::new()
                }
            }
        }
    });
    quote! {
        impl #ident {
            /// Takes what is required. The optional fields start as `None`.
            #[inline]
            #[allow(clippy::too_many_arguments, clippy::useless_conversion)]
            pub fn new(#(#arguments),*) -> Self {
                Self { #(#names: #names.into(),)* #(#unset: ::core::option::Option::None,)* }
            }
        }
        #default
    }
}

fn typed_impls(ident: &Ident, name: &str, parameters: &[Parameter], output: Option<&Type>) -> TokenStream {
    let keys = parameters.iter().map(|parameter| &parameter.key);
    let fields = parameters.iter().map(|parameter| &parameter.ident);
    let output = output.map_or_else(|| quote!(()), |ty| quote!(#ty));
    quote! {
        impl __cordboard::Operation for #ident {
            const NAME: &'static str = #name;
            type Output = #output;

            #[inline]
            fn write_params(&self, _out: &mut __cordboard::ParamsWriter) {
                #(_out.put(#keys, &self.#fields);)*
            }
        }

        impl ::core::fmt::Debug for #ident {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                __cordboard::debug_operation(self, formatter)
            }
        }
    }
}

/// Gives the items of a page walk or a job their type, which is plain JSON unless `item` says otherwise.
fn item_impl(ident: &Ident, arguments: &Arguments, group: &str, marker: &TokenStream) -> Option<TokenStream> {
    let Value::Group(group) = &arguments.get(group)?.value else { return None };
    let item = match group.get("item").map(|argument| &argument.value) {
        Some(Value::Type(ty)) => quote!(#ty),
        _ => quote!(::cordboard_registry::Json),
    };
    Some(quote!(impl ::cordboard_registry::#marker for #ident { type Item = #item; }))
}
