//! Writes items as a sheet.
