//! Build, test and code generation tasks.
