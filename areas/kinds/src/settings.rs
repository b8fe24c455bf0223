//! Settings, of which an organisation has one each.

cordboard_registry::kinds! {
    "routing-utilization" => [Singleton("/api/v2/routing/utilization")],
    "routing-settings" => [Singleton("/api/v2/routing/settings")],
    "transcription-settings" => [Singleton("/api/v2/routing/settings/transcription")],
    "contact-center-settings" => [Singleton("/api/v2/routing/settings/contactcenter")],
    "conversation-settings" => [Singleton("/api/v2/conversations/settings")],
    "outbound-settings" => [Singleton("/api/v2/outbound/settings")],
    "wrapup-code-mapping" => [
        Singleton("/api/v2/outbound/wrapupcodemappings"),
        Note("Its keys are the ids of wrap-up codes, and outlive deleted codes."),
    ],
    "authentication-settings" => [Singleton("/api/v2/organizations/authentication/settings")],
    "token-timeout" => [Singleton("/api/v2/tokens/timeout")],
    "adfs-identity-provider" => [Singleton("/api/v2/identityproviders/adfs")],
    "generic-identity-provider" => [Singleton("/api/v2/identityproviders/generic")],
    "gsuite-identity-provider" => [Singleton("/api/v2/identityproviders/gsuite")],
    "okta-identity-provider" => [Singleton("/api/v2/identityproviders/okta")],
    "onelogin-identity-provider" => [Singleton("/api/v2/identityproviders/onelogin")],
    "ping-identity-provider" => [Singleton("/api/v2/identityproviders/ping")],
    "salesforce-identity-provider" => [Singleton("/api/v2/identityproviders/salesforce")],
}
