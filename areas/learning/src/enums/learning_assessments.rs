// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AssessmentFormQuestionType {
    MultipleChoiceQuestion = "multipleChoiceQuestion",
    FreeTextQuestion = "freeTextQuestion",
    NpsQuestion = "npsQuestion",
    ReadOnlyTextBlockQuestion = "readOnlyTextBlockQuestion",
}

#[model]
pub enum AssessmentScoringSetFailureReasons {
    Score = "Score",
    CriticalScore = "CriticalScore",
    KillQuestion = "KillQuestion",
}
