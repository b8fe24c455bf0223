//! The registry as a plugin author meets it.

mod declaring;
mod handlers;
mod json;
mod kinds;
mod paths;

#[test]
fn misuse_is_a_compile_error_that_points_at_the_cause() {
    trybuild::TestCases::new().compile_fail("tests/misuse/*.rs");
}
