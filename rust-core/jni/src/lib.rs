//! The native library that the plugin loads.
