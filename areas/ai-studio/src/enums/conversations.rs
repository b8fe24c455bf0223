// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum SummarySettingFormat {
    TextBlock = "TextBlock",
    BulletPoints = "BulletPoints",
    GroupedTextBlocks = "GroupedTextBlocks",
    GroupedBulletPoints = "GroupedBulletPoints",
}

#[model]
pub enum SummarySettingInteractionType {
    Live = "Live",
    Email = "Email",
}

#[model]
pub enum SummarySettingPredefinedInsights {
    ReasonForCall = "ReasonForCall",
    Resolution = "Resolution",
    ActionItems = "ActionItems",
}

#[model]
pub enum SummarySettingServiceType {
    Native = "Native",
    External = "External",
}

#[model]
pub enum SummarySettingSettingType {
    Basic = "Basic",
    Prompt = "Prompt",
}

#[model]
pub enum SummarySettingSummaryType {
    Concise = "Concise",
    Detailed = "Detailed",
}
