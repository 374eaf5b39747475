//! The rules of the game, with no I/O.
