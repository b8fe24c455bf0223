//! Plans, journals, resuming and undo.
