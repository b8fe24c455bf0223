// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ForecastMetadataSource {
    AutomaticBestMethod = "AutomaticBestMethod",
    MainForecast = "MainForecast",
}

#[model]
pub enum LongTermRequirementsErrorDetailInternalErrorCode {
    TimedOut = "TimedOut",
    NoData = "NoData",
    ClientDataInvalid = "ClientDataInvalid",
    ConfigurationInvalid = "ConfigurationInvalid",
    RequirementsFailed = "RequirementsFailed",
}

#[model]
pub enum LongTermRequirementsResponseErrorCode {
    TimedOut = "TimedOut",
    NoData = "NoData",
    ClientDataInvalid = "ClientDataInvalid",
    ConfigurationInvalid = "ConfigurationInvalid",
    RequirementsFailed = "RequirementsFailed",
}

#[model]
pub enum LongTermRequirementsResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}
