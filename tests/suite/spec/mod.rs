//! `spec sync` and `spec diff`.
