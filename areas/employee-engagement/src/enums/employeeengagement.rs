// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum CelebrationType {
    Recognition = "Recognition",
    ContestComplete = "ContestComplete",
}

#[model]
pub enum CelebrationStateParamState {
    Displayed = "Displayed",
}

#[model]
pub enum ContestCompleteDataAnonymization {
    NoAnonymization = "NoAnonymization",
    All = "All",
    AllExceptTop = "AllExceptTop",
}

#[model]
pub enum CreateRecognitionContextType {
    Interaction = "Interaction",
    Insights = "Insights",
    Development = "Development",
    Scorecard = "Scorecard",
}

#[model]
pub enum CreateRecognitionType {
    ThankYou = "ThankYou",
    Congratulations = "Congratulations",
    HighPerformance = "HighPerformance",
    CompanyValues = "CompanyValues",
}

#[model]
pub enum RecognitionContextType {
    Interaction = "Interaction",
    Insights = "Insights",
    Development = "Development",
    Scorecard = "Scorecard",
}

#[model]
pub enum RecognitionType {
    ThankYou = "ThankYou",
    Congratulations = "Congratulations",
    HighPerformance = "HighPerformance",
    CompanyValues = "CompanyValues",
}

#[model]
pub enum RecognitionBaseContextType {
    Interaction = "Interaction",
    Insights = "Insights",
    Development = "Development",
    Scorecard = "Scorecard",
}

#[model]
pub enum RecognitionBaseType {
    ThankYou = "ThankYou",
    Congratulations = "Congratulations",
    HighPerformance = "HighPerformance",
    CompanyValues = "CompanyValues",
}

#[model]
pub enum SourceEntityType {
    ThankYou = "ThankYou",
    Congratulations = "Congratulations",
    HighPerformance = "HighPerformance",
    CompanyValues = "CompanyValues",
    Competition = "Competition",
    Race = "Race",
    Raffle = "Raffle",
    TeamGoal = "TeamGoal",
}
