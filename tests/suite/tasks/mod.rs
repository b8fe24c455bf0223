//! Each task, end to end on the sandbox.
