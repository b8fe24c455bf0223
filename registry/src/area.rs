//! The one entry that each area crate adds to the program.

/// A crate of operations that is linked into this program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// The name that `list --area` takes, such as `workforce-management`.
    pub name: &'static str,
    /// The name as people write it.
    pub title: &'static str,
    /// The crate's version.
    pub version: &'static str,
    /// The crate's name.
    pub origin: &'static str,
}

impl Area {
    #[doc(hidden)]
    pub const fn new(name: &'static str, title: &'static str, version: &'static str, origin: &'static str) -> Self {
        Self { name, title, version, origin }
    }
}

/// Every linked area.
#[linkme::distributed_slice]
pub static AREAS: [Area];

/// Names an area of this crate: `area!("routing", "Routing");`. The crate's operations belong to it unless
/// they list their `areas`.
///
/// With a [`Service`](crate::Service), the routes of the area's operations are on that host, and not the platform's:
///
/// ```
/// use cordboard_registry::{Scheme, Service};
///
/// cordboard_registry::area!("helpdesk", "Helpdesk", Service::new(Scheme::Bearer).with_url("https://help.example.com"));
/// ```
#[macro_export]
macro_rules! area {
    ($name:literal, $title:literal, $service:expr $(,)?) => {
        $crate::area!($name, $title);
        const _: () = {
            assert!($crate::is_service_name($name), "a service's name has small letters, digits and hyphens");
            $crate::__private::inventory::submit! {
                $crate::__private::ServiceDeclaration { area: $name, origin: env!("CARGO_PKG_NAME"), service: || $service }
            }
        };
    };
    ($name:literal, $title:literal) => {
        const _: () = {
            #[$crate::__private::linkme::distributed_slice($crate::__private::AREAS)]
            #[linkme(crate = $crate::__private::linkme)]
            static AREA: $crate::Area =
                $crate::Area::new($name, $title, env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_NAME"));
        };
    };
}
