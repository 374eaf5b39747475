//! The quarry command.
