//! Whole programs, which run on the sandbox with no network and no credentials.
//!
//! Each is also a file in this crate's `examples` folder: `cargo run --example job --features analytics`.

/// A page that shows an example's file, and so runs it as a documentation test.
macro_rules! example {
    ($name:ident, $title:literal) => {
        #[doc = concat!($title, ".\n\n```")]
        #[doc = include_str!(concat!("../examples/", stringify!($name), ".rs"))]
        #[doc = "```"]
        pub mod $name {}
    };
}

example!(sign_in, "Signing in");
#[cfg(feature = "users")]
example!(typed_call, "A typed call");
#[cfg(feature = "users")]
example!(call_by_name, "A call by name");
#[cfg(feature = "users")]
example!(page_stream, "A page stream");
#[cfg(feature = "analytics")]
example!(job, "A job");
#[cfg(feature = "users")]
example!(events, "Events");
#[cfg(feature = "users")]
example!(sandbox_test, "Testing with the sandbox");
#[cfg(all(feature = "testing", feature = "users"))]
example!(get_by_name, "An object by name");
#[cfg(all(feature = "testing", feature = "users"))]
example!(plan_and_apply, "Planning and applying a change");
#[cfg(all(feature = "testing", feature = "users"))]
example!(undo, "Undoing a run");
