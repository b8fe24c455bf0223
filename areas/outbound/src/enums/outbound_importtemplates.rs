// Generated: change the generator or its overrides, never this file.

use cordboard_registry::model;

#[model]
pub enum ImportTemplateListNameFormat {
    ListNamePrefix = "ListNamePrefix",
    ListNamePrefixMonthDayYear = "ListNamePrefixMonthDayYear",
    ListNamePrefixMonthDayYearHourMinuteSecond = "ListNamePrefixMonthDayYearHourMinuteSecond",
    ListNamePrefixPart = "ListNamePrefixPart",
    ListNamePrefixMonthDayYearPart = "ListNamePrefixMonthDayYearPart",
    ListNamePrefixMonthDayYearHourMinuteSecondPart = "ListNamePrefixMonthDayYearHourMinuteSecondPart",
    Custom = "Custom",
}

#[model]
pub enum SplittingInformationCriteria {
    Percentage = "Percentage",
    Quantity = "Quantity",
    Column = "Column",
    Custom = "Custom",
}
