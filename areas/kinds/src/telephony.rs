//! Sites, phones, trunks and numbers.

cordboard_registry::kinds! {
    "site" => [
        Route("/api/v2/telephony/providers/edges/sites"),
        Lists(&["", "managed=true"]),
        Deleted { field: "state", value: "deleted" },
        BuiltIn { field: "managed", patterns: &["true"], editable: false },
        Fields(&["site", "*Site", "siteConnection"]),
        Part { name: "number-plans", route: "/api/v2/telephony/providers/edges/sites/{siteId}/numberplans" },
        Part { name: "outbound-routes", route: "/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes" },
        Note("The default site is set on the organisation, not on the site."),
    ],
    "number-plan" => [
        Route("/api/v2/telephony/providers/edges/sites/{siteId}/numberplans"),
        BuiltIn {
            field: "name",
            patterns: &["Emergency", "Extension", "National", "International", "Network", "Suicide Prevention"],
            editable: true,
        },
        Note("A site's plans are one ordered list. PUT it whole, merged by name with the plans that the site came with."),
    ],
    "outbound-route" => [
        Route("/api/v2/telephony/providers/edges/sites/{siteId}/outboundroutes"),
        Deleted { field: "state", value: "deleted" },
        BuiltIn { field: "name", patterns: &["Default Outbound Route"], editable: true },
        Note("Delete routes before creating others, which frees their classifications."),
    ],
    "phone" => [
        Route("/api/v2/telephony/providers/edges/phones"),
        ReadWith("expand=lines&expand=properties&fields=webRtcUser"),
        Deleted { field: "state", value: "deleted" },
    ],
    "phone-base" => [
        Route("/api/v2/telephony/providers/edges/phonebasesettings"),
        ReadWith("expand=properties&expand=lines"),
        Deleted { field: "state", value: "deleted" },
        Fields(&["phoneBaseSettings"]),
    ],
    "phone-model" => [
        Route("/api/v2/telephony/providers/edges/phonebasesettings/availablemetabases"),
        Fields(&["phoneMetaBase", "phoneMetabase"]),
    ],
    // The lines of a phone or a phone base are its own parts, and no references.
    "line" => [Route("/api/v2/telephony/providers/edges/lines"), Fields(&[])],
    "line-base" => [Route("/api/v2/telephony/providers/edges/linebasesettings"), Fields(&["lineBaseSettings"])],
    "trunk-base" => [
        Route("/api/v2/telephony/providers/edges/trunkbasesettings"),
        ReadWith("expand=properties"),
        Deleted { field: "state", value: "deleted" },
        Skip { field: "trunkType", patterns: &["EDGE"] },
        BuiltIn {
            field: "name",
            patterns: &["*Tie TrunkBase*", "*Genesys Cloud - CDM*", "*PureCloud Voice - AWS*"],
            editable: false,
        },
        Fields(&["trunkBase", "*TrunkBase"]),
        Note("A boolean filter on the list hides trunk bases. A managed one hides its properties."),
    ],
    "trunk-model" => [
        Route("/api/v2/telephony/providers/edges/trunkbasesettings/availablemetabases"),
        Fields(&["trunkMetabase"]),
    ],
    "trunk" => [
        Route("/api/v2/telephony/providers/edges/trunks"),
        Deleted { field: "state", value: "deleted" },
        Note("A trunk is made by assigning a trunk base to an edge or an edge group."),
    ],
    "edge" => [
        Route("/api/v2/telephony/providers/edges"),
        Deleted { field: "state", value: "deleted" },
        Fields(&["edge", "*Edge"]),
    ],
    "edge-group" => [
        Route("/api/v2/telephony/providers/edges/edgegroups"),
        Lists(&["", "managed=true"]),
        Deleted { field: "state", value: "deleted" },
    ],
    "logical-interface" => [Route("/api/v2/telephony/providers/edges/{edgeId}/logicalinterfaces")],
    "physical-interface" => [
        Route("/api/v2/telephony/providers/edges/{edgeId}/physicalinterfaces"),
        Fields(&["physicalAdapter"]),
    ],
    "certificate-authority" => [Route("/api/v2/telephony/providers/edges/certificateauthorities")],
    "did-pool" => [
        Route("/api/v2/telephony/providers/edges/didpools"),
        Key(&["startPhoneNumber", "endPhoneNumber"]),
        Deleted { field: "state", value: "deleted" },
    ],
    "did" => [Route("/api/v2/telephony/providers/edges/dids"), Key(&["phoneNumber"])],
    "extension-pool" => [
        Route("/api/v2/telephony/providers/edges/extensionpools"),
        Key(&["startNumber", "endNumber"]),
        Deleted { field: "state", value: "deleted" },
        DivisionType("EXTENSIONPOOL"),
    ],
    "extension" => [Route("/api/v2/telephony/providers/edges/extensions"), Key(&["number"])],
    "station" => [Route("/api/v2/stations")],
}
