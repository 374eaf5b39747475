//! Reads the test runners' output for what the last lines must repeat.

use std::collections::BTreeSet;

/// A test that lacks something optional prints a line with these words.
const NOT_RUN: &str = "did not run";
/// Starts a line in which the Gradle build counts what a task checked.
const RESULT: &str = "result: ";

#[derive(Debug, Default)]
pub struct Transcript {
    /// Within what passing Rust tests printed, which is asked for only to be searched.
    in_successes: bool,
    rust_passed: u32,
    rust_failed: u32,
    java_results: Vec<String>,
    failures: Vec<String>,
    not_run: BTreeSet<String>,
}

impl Transcript {
    /// Returns whether the line is worth showing.
    pub fn read(&mut self, line: &str) -> bool {
        let ignored = line.starts_with("test ") && line.contains(" ... ignored");
        if ignored || line.contains(NOT_RUN) {
            self.not_run.insert(line.trim().to_owned());
        }
        // libtest and Gradle both end the line of a failing test or task so.
        if line.ends_with(" FAILED") {
            self.failures.push(line.to_owned());
        }
        if let Some(result) = line.strip_prefix(RESULT) {
            self.java_results.push(result.to_owned());
        }
        if line.starts_with("test result: ") {
            self.rust_passed += number_before(" passed", line);
            self.rust_failed += number_before(" failed", line);
            self.in_successes = false;
        } else if line == "successes:" || line == "failures:" {
            self.in_successes = line == "successes:";
        }
        !self.in_successes
    }

    pub fn summary(&self) -> Vec<String> {
        let rust = format!("Rust tests: {} passed, {} failed", self.rust_passed, self.rust_failed);
        let rest = self.java_results.iter().chain(&self.failures).chain(&self.not_run);
        [rust].into_iter().chain(rest.cloned()).collect()
    }
}

fn number_before(word: &str, line: &str) -> u32 {
    let number = line.split_once(word).and_then(|(before, _)| before.rsplit(' ').next());
    number.and_then(|number| number.parse().ok()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OUTPUT: &str = "\
test slow ... ignored
test wrong ... FAILED
successes:
---- real_file stdout ----
chatter
real_file did not run: there is no such folder
failures:
boom
test result: FAILED. 12 passed; 1 failed; 1 ignored; 0 measured
successes:
test result: ok. 3 passed; 0 failed; 0 ignored; 0 measured
result: test: 7 passed
    paperTest did not run";

    #[test]
    fn the_summary_adds_up_the_counts_and_ends_with_what_was_left_out() {
        let mut transcript = Transcript::default();
        let shown: Vec<_> = OUTPUT.lines().filter(|line| transcript.read(line)).collect();
        assert!(shown.contains(&"boom") && !shown.contains(&"chatter"));
        let expected = [
            "Rust tests: 15 passed, 1 failed",
            "test: 7 passed",
            "test wrong ... FAILED",
            "paperTest did not run",
            "real_file did not run: there is no such folder",
            "test slow ... ignored",
        ];
        assert!(transcript.summary() == expected);
    }
}
