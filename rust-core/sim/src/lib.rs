//! A simulated server and the scenario runner.
