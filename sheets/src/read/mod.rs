//! Reads a sheet as the params of one call a row.
