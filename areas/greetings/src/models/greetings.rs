// Generated: change the generator or its overrides, never this file.

use cordboard_registry::{Field, Map, Open, Timestamp, model};

use crate::{enums, models};

#[model]
pub struct DefaultGreetingList {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(format = "uri")]
    pub created_by: Field<String>,
    pub created_date: Field<Timestamp>,
    pub greetings: Field<Map<models::Greeting>>,
    #[field(format = "uri")]
    pub modified_by: Field<String>,
    pub modified_date: Field<Timestamp>,
    pub owner: Field<Box<models::GreetingOwner>>,
    pub owner_type: Field<Open<enums::DefaultGreetingListOwnerType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}

#[model]
pub struct DomainEntityListing {
    pub entities: Field<Vec<models::DomainEntity>>,
    #[field(format = "uri")]
    pub first_uri: Field<String>,
    #[field(format = "uri")]
    pub last_uri: Field<String>,
    #[field(format = "uri")]
    pub next_uri: Field<String>,
    pub page_count: Field<i64>,
    pub page_number: Field<i64>,
    pub page_size: Field<i64>,
    #[field(format = "uri")]
    pub previous_uri: Field<String>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub total: Field<i64>,
}

#[model]
pub struct Greeting {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    pub audio_file: Field<Box<models::GreetingAudioFile>>,
    #[field(name = "audioTTS")]
    pub audio_tts: Field<String>,
    #[field(format = "uri")]
    pub created_by: Field<String>,
    pub created_date: Field<Timestamp>,
    #[field(format = "uri")]
    pub modified_by: Field<String>,
    pub modified_date: Field<Timestamp>,
    #[field(required)]
    pub owner: Field<Box<models::DomainEntity>>,
    #[field(required)]
    pub owner_type: Field<Open<enums::GreetingOwnerType>>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
    #[field(required)]
    pub r#type: Field<Open<enums::GreetingType>>,
}

#[model]
pub struct GreetingAudioFile {
    pub duration_milliseconds: Field<i64>,
    #[field(format = "uri")]
    pub self_uri: Field<String>,
    pub size_bytes: Field<i64>,
}

#[model]
pub struct GreetingMediaInfo {
    #[field(read_only)]
    pub id: Field<String>,
    #[field(format = "uri")]
    pub media_file_uri: Field<String>,
    #[field(format = "uri")]
    pub media_image_uri: Field<String>,
}

#[model]
pub struct GreetingOwner {
    #[field(read_only)]
    pub id: Field<String>,
    pub name: Field<String>,
    #[field(read_only, format = "uri")]
    pub self_uri: Field<String>,
}
