//! The platform's write and read rules, a scenario for each.

/// Makes a test of each scenario, and `all`, which runs them for `write_then_read` and returns what they called.
macro_rules! scenarios {
    ($($(#[$note:meta])* async fn $name:ident($api:ident) $body:block)*) => {
        $($(#[$note])* async fn $name($api: &crate::api::Api) $body)*

        pub async fn all() -> Vec<String> {
            let mut called = Vec::new();
            $(
                let api = crate::api::Api::with(|options| options.users = 12);
                Box::pin($name(&api)).await;
                called.extend(api.called.take());
            )*
            called
        }

        mod tests {
            $(
                #[tokio::test]
                async fn $name() {
                    super::$name(&crate::api::Api::with(|options| options.users = 12)).await;
                }
            )*
        }
    };
}

pub mod architect;
pub mod common;
pub mod content;
pub mod integrations;
pub mod outbound;
pub mod people;
pub mod routing;
pub mod telephony;
pub mod transfers;
