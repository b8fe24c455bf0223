// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ContestsCreateRequestAnonymization {
    NoAnonymization = "NoAnonymization",
    All = "All",
    AllExceptTop = "AllExceptTop",
}

#[model]
pub enum ContestsCreateRequestWinningCriteria {
    HighestOverallScore = "HighestOverallScore",
    HighestOverallPercentOfGoal = "HighestOverallPercentOfGoal",
}

#[model]
pub enum ContestsEssentialsStatus {
    Upcoming = "Upcoming",
    Ongoing = "Ongoing",
    Pending = "Pending",
    RecentlyCompleted = "RecentlyCompleted",
    Completed = "Completed",
    Cancelled = "Cancelled",
}

#[model]
pub enum ContestsFinalizeRequestStatus {
    Completed = "Completed",
    Cancelled = "Cancelled",
}

#[model]
pub enum ContestsResponseAnonymization {
    NoAnonymization = "NoAnonymization",
    All = "All",
    AllExceptTop = "AllExceptTop",
}

#[model]
pub enum ContestsResponseStatus {
    Upcoming = "Upcoming",
    Ongoing = "Ongoing",
    Pending = "Pending",
    RecentlyCompleted = "RecentlyCompleted",
    Completed = "Completed",
    Cancelled = "Cancelled",
}

#[model]
pub enum ContestsResponseWinningCriteria {
    HighestOverallScore = "HighestOverallScore",
    HighestOverallPercentOfGoal = "HighestOverallPercentOfGoal",
}

#[model]
pub enum GamificationContestPrizeImageUploadUrlRequestContentType {
    ImageJpeg = "image/jpeg",
    ImageJpg = "image/jpg",
    ImagePng = "image/png",
}

#[model]
pub enum GamificationContestPrizeImageUploadUrlRequestServerSideEncryption {
    Aes256 = "AES256",
}
