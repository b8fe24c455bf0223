//! The `#[operation]` and `#[model]` macros. Use them through `cordboard-registry`, which documents them.
//!
//! Both emit one JSON string of facts plus thin glue, because derived `serde` and `schemars` code for
//! every model takes seven times as long to compile, and a pointer for every field slows start-up.

mod errors;
mod facts;
mod keys;
mod model;
mod operation;
mod types;
mod words;

use proc_macro::TokenStream;

/// Declares an API operation and registers it by name.
#[proc_macro_attribute]
pub fn operation(arguments: TokenStream, item: TokenStream) -> TokenStream {
    operation::expand(arguments.into(), item.into()).into()
}

/// Declares a JSON object that loses nothing, or the words of an open enum.
#[proc_macro_attribute]
pub fn model(arguments: TokenStream, item: TokenStream) -> TokenStream {
    model::expand(arguments.into(), item.into()).into()
}
