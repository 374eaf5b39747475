//! The engine, the store and their worker threads.
