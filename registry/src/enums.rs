//! The small closed sets that describe an operation and its parameters.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Declares an enum whose variants travel and print as lower-case words.
macro_rules! word_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)*
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(match self { $(Self::$variant => $word,)* })
            }
        }
    };
}

word_enum! {
    /// Where a parameter travels.
    Place {
        /// In a placeholder of the path.
        Path = "path",
        /// In the query string.
        Query = "query",
        /// In a header.
        Header = "header",
        /// As the JSON body.
        Body = "body",
        /// Nowhere: it is an argument of an operation with logic.
        Input = "input",
    }
}

word_enum! {
    /// Whether the platform still offers an operation.
    Lifecycle {
        /// Generally available.
        Current = "current",
        /// Offered, but it may change.
        Preview = "preview",
        /// Offered, but due to go.
        Deprecated = "deprecated",
        /// No longer described. It stays callable, with a warning.
        Retired = "retired",
    }
}

word_enum! {
    /// What an operation does to the customer's data, whatever its HTTP method.
    Effect {
        /// Nothing.
        Read = "read",
        /// Creates or changes some.
        Write = "write",
        /// Removes some.
        Delete = "delete",
    }
}

word_enum! {
    /// Which token an operation takes.
    Auth {
        /// The OAuth access token.
        OAuth = "oauth",
        /// A guest's chat or web messaging token.
        Guest = "guest",
        /// None.
        None = "none",
    }
}
