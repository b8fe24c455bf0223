// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum MetabaseState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum MetabaseType {
    External = "EXTERNAL",
    ExternalPcv = "EXTERNAL_PCV",
    ExternalPcvAws = "EXTERNAL_PCV_AWS",
    ExternalByocCarrier = "EXTERNAL_BYOC_CARRIER",
    ExternalByocPbx = "EXTERNAL_BYOC_PBX",
    StationCdm = "STATION_CDM",
    StationCdmWebrtc = "STATION_CDM_WEBRTC",
    Station = "STATION",
    Tie = "TIE",
    TieDirect = "TIE_DIRECT",
    TieIndirect = "TIE_INDIRECT",
    TieCloudProxy = "TIE_CLOUD_PROXY",
    TieCloudProxyCallsession = "TIE_CLOUD_PROXY_CALLSESSION",
}

#[model]
pub enum PhoneBaseState {
    Active = "active",
    Inactive = "inactive",
    Deleted = "deleted",
}

#[model]
pub enum PhoneCapabilitiesMediaCodecs {
    AudioOpus = "audio/opus",
    AudioPcmu = "audio/pcmu",
    AudioPcma = "audio/pcma",
    AudioG729 = "audio/g729",
    AudioG722 = "audio/g722",
}
