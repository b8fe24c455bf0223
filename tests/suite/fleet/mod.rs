//! Processes that share a token and a budget.
