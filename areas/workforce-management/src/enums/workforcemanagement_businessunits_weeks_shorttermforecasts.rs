// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum AsyncForecastOperationResultStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}

#[model]
pub enum BuForecastModificationResponseLegacyMetric {
    AverageAfterCallWorkTimeSeconds = "AverageAfterCallWorkTimeSeconds",
    AverageHandleTimeSeconds = "AverageHandleTimeSeconds",
    AverageTalkTimeSeconds = "AverageTalkTimeSeconds",
    Offered = "Offered",
}

#[model]
pub enum BuForecastModificationResponseMetric {
    Offered = "Offered",
    AverageHandleTimeSeconds = "AverageHandleTimeSeconds",
}

#[model]
pub enum BuForecastModificationResponseType {
    MinimumPerInterval = "MinimumPerInterval",
    MaximumPerInterval = "MaximumPerInterval",
    SetValuePerInterval = "SetValuePerInterval",
    ChangeValuePerInterval = "ChangeValuePerInterval",
    ChangePercentPerInterval = "ChangePercentPerInterval",
    SetValueOverRange = "SetValueOverRange",
    ChangeValueOverRange = "ChangeValueOverRange",
    SetValuesForIntervalSet = "SetValuesForIntervalSet",
    SetMultiGranularityValuesForIntervalSet = "SetMultiGranularityValuesForIntervalSet",
}

#[model]
pub enum BuForecastStaffingRequirementsResultResponseState {
    Processing = "Processing",
    Complete = "Complete",
    Error = "Error",
}

#[model]
pub enum BuForecastTimeSeriesResultForecastType {
    LongTerm = "LongTerm",
    ShortTerm = "ShortTerm",
}

#[model]
pub enum BuForecastTimeSeriesResultForecastingMethod {
    AutoRegressiveIntegratedMovingAverage = "AutoRegressiveIntegratedMovingAverage",
    MovingAverage = "MovingAverage",
    SingleExponentialSmoothing = "SingleExponentialSmoothing",
    RandomWalk = "RandomWalk",
    DecompositionUsingAdditiveSeasonality = "DecompositionUsingAdditiveSeasonality",
    DecompositionUsingMultiplicativeSeasonality = "DecompositionUsingMultiplicativeSeasonality",
    HoltWintersAdditiveSeasonality = "HoltWintersAdditiveSeasonality",
    HoltWintersAdditiveSeasonalityWithDampedTrend = "HoltWintersAdditiveSeasonalityWithDampedTrend",
    HoltWintersMultiplicativeSeasonality = "HoltWintersMultiplicativeSeasonality",
    HoltWintersMultiplicativeSeasonalityWithDampedTrend = "HoltWintersMultiplicativeSeasonalityWithDampedTrend",
    DampedLinearExponentialSmoothing = "DampedLinearExponentialSmoothing",
    DoubleExponentialSmoothing = "DoubleExponentialSmoothing",
    DoubleMovingAverage = "DoubleMovingAverage",
    LinearExponentialSmoothing = "LinearExponentialSmoothing",
    LinearWeightedMovingAverage = "LinearWeightedMovingAverage",
    PointEstimateUsingDampedLinearExponentialSmoothing = "PointEstimateUsingDampedLinearExponentialSmoothing",
    PointEstimateUsingDoubleExponentialSmoothing = "PointEstimateUsingDoubleExponentialSmoothing",
    PointEstimateUsingLatestWeek = "PointEstimateUsingLatestWeek",
    PointEstimateUsingLinearExponentialSmoothing = "PointEstimateUsingLinearExponentialSmoothing",
    PointEstimateUsingWeightedAverage = "PointEstimateUsingWeightedAverage",
    CurveFit = "CurveFit",
    MultiLinearRegression = "MultiLinearRegression",
    DynamicHarmonicRegression = "DynamicHarmonicRegression",
    Theta = "Theta",
    Ensemble = "Ensemble",
    Other = "Other",
}

#[model]
pub enum BuForecastTimeSeriesResultMetric {
    Offered = "Offered",
    AverageHandleTimeSeconds = "AverageHandleTimeSeconds",
}

#[model]
pub enum BuShortTermForecastCreationMethod {
    Import = "Import",
    ImportedHistoricalWeightedAverage = "ImportedHistoricalWeightedAverage",
    HistoricalWeightedAverage = "HistoricalWeightedAverage",
    Advanced = "Advanced",
}

#[model]
pub enum BuShortTermForecastListItemCreationMethod {
    Import = "Import",
    ImportedHistoricalWeightedAverage = "ImportedHistoricalWeightedAverage",
    HistoricalWeightedAverage = "HistoricalWeightedAverage",
    Advanced = "Advanced",
}

#[model]
pub enum ForecastSourceDayPointerDayOfWeek {
    Sunday = "Sunday",
    Monday = "Monday",
    Tuesday = "Tuesday",
    Wednesday = "Wednesday",
    Thursday = "Thursday",
    Friday = "Friday",
    Saturday = "Saturday",
    EighthDay = "EighthDay",
}

#[model]
pub enum ImportForecastResponseStatus {
    Processing = "Processing",
    Complete = "Complete",
    Canceled = "Canceled",
    Error = "Error",
}
