//! Arithmetic in one variable, `tier`.
//!
//! It takes what QinhRuins' formulas can hold, `2tier` and `-2^2` included, and adds `min`, `max`
//! and `round`. A formula is only ever worked out while loading, so there is no tree to keep.

#[cfg(test)]
mod fuzz;

use std::f64::consts;

use crate::diagnostic::quoted;
use crate::limits;
use crate::suggest::did_you_mean;

type Outcome = Result<f64, Mistake>;
type OfOne = fn(f64) -> f64;
type OfTwo = fn(f64, f64) -> f64;
type Named<T> = (&'static str, T);

const OF_ONE: [Named<OfOne>; 23] = [
    ("abs", f64::abs),
    ("acos", f64::acos),
    ("asin", f64::asin),
    ("atan", f64::atan),
    ("cbrt", f64::cbrt),
    ("ceil", f64::ceil),
    ("cos", f64::cos),
    ("cosh", f64::cosh),
    ("cot", |x| 1.0 / x.tan()),
    ("exp", f64::exp),
    ("expm1", f64::exp_m1),
    ("floor", f64::floor),
    ("log", f64::ln),
    ("log10", f64::log10),
    ("log1p", f64::ln_1p),
    ("log2", f64::log2),
    ("round", f64::round),
    ("signum", |x| if x == 0.0 { 0.0 } else { x.signum() }),
    ("sin", f64::sin),
    ("sinh", f64::sinh),
    ("sqrt", f64::sqrt),
    ("tan", f64::tan),
    ("tanh", f64::tanh),
];
const OF_TWO: [Named<OfTwo>; 3] = [("max", f64::max), ("min", f64::min), ("pow", f64::powf)];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub what: String,
    pub help: Option<String>,
}

/// The result can be infinite or no number, as `1 / 0` is.
pub(super) fn evaluate(formula: &str, tier: u32) -> Outcome {
    let mut reader = Reader { rest: formula, tier: f64::from(tier), depth: 0 };
    let value = reader.sum()?;
    if reader.peek().is_some() { Err(reader.expected("an operator")) } else { Ok(value) }
}

struct Reader<'a> {
    rest: &'a str,
    tier: f64,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn sum(&mut self) -> Outcome {
        let mut value = self.product()?;
        loop {
            if self.eat('+') {
                value += self.product()?;
            } else if self.eat('-') {
                value -= self.product()?;
            } else {
                return Ok(value);
            }
        }
    }

    fn product(&mut self) -> Outcome {
        let mut value = self.signed()?;
        loop {
            let is_implied = self.peek().is_some_and(|c| c.is_alphabetic() || closer(c).is_some());
            if is_implied || self.eat('*') {
                value *= self.signed()?;
            } else if self.eat('/') {
                value /= self.signed()?;
            } else if self.eat('%') {
                value %= self.signed()?;
            } else {
                return Ok(value);
            }
        }
    }

    /// Every recursion passes through here.
    fn signed(&mut self) -> Outcome {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Mistake { what: "it is nested too deeply".to_owned(), help: None });
        }
        let value = if self.eat('-') {
            -self.signed()?
        } else if self.eat('+') {
            self.signed()?
        } else {
            let base = self.operand()?;
            if self.eat('^') { base.powf(self.signed()?) } else { base }
        };
        self.depth -= 1;
        Ok(value)
    }

    fn operand(&mut self) -> Outcome {
        let next = self.peek().unwrap_or_default();
        if let Some(close) = closer(next) {
            self.expect(next)?;
            let value = self.sum()?;
            self.expect(close).map(|()| value)
        } else if next.is_alphabetic() {
            let name = self.take_while(char::is_alphanumeric);
            self.named(name)
        } else {
            self.number()
        }
    }

    fn number(&mut self) -> Outcome {
        let start = self.rest;
        self.take_while(|c| c.is_ascii_digit() || c == '.');
        let exponent = self.rest.strip_prefix(['e', 'E']);
        let exponent = exponent.map(|it| it.strip_prefix(['+', '-']).unwrap_or(it));
        if let Some(digits) = exponent.filter(|it| it.starts_with(|c: char| c.is_ascii_digit())) {
            self.rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        start[..start.len() - self.rest.len()].parse().map_err(|_| {
            self.rest = start;
            self.expected("a number or `tier`")
        })
    }

    fn named(&mut self, written: &str) -> Outcome {
        let name = written.to_lowercase();
        if let Some((_, function)) = OF_ONE.iter().find(|(known, _)| *known == name) {
            let [x] = self.arguments()?;
            return Ok(function(x));
        }
        if let Some((_, function)) = OF_TWO.iter().find(|(known, _)| *known == name) {
            let [x, y] = self.arguments()?;
            return Ok(function(x, y));
        }
        match name.as_str() {
            "tier" => Ok(self.tier),
            "pi" | "π" => Ok(consts::PI),
            "e" => Ok(consts::E),
            _ => {
                let functions = OF_ONE.iter().map(|it| it.0).chain(OF_TWO.iter().map(|it| it.0));
                let help = did_you_mean(written, ["tier"].into_iter().chain(functions));
                Err(Mistake { what: format!("it has the unknown name {}", quoted(written)), help })
            }
        }
    }

    fn arguments<const N: usize>(&mut self) -> Result<[f64; N], Mistake> {
        let mut values = [0.0; N];
        for (index, value) in values.iter_mut().enumerate() {
            self.expect(if index == 0 { '(' } else { ',' })?;
            *value = self.sum()?;
        }
        self.expect(')').map(|()| values)
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: char) -> Result<(), Mistake> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !keep(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn expected(&self, wanted: &str) -> Mistake {
        let what = match self.rest.trim() {
            "" => format!("it needs {wanted} at its end"),
            rest => format!("it needs {wanted} before {}", quoted(rest)),
        };
        Mistake { what, help: None }
    }
}

fn closer(open: char) -> Option<char> {
    BRACKETS.iter().find(|pair| pair.0 == open).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_bind_as_in_arithmetic() {
        for (formula, value) in [
            ("1 + tier / 3", 3.0),
            ("40 + tier * 10", 100.0),
            ("10 - 4 - 3", 3.0),
            ("24 / 4 / 2", 3.0),
            ("-2^2", -4.0),
            ("2^3^2", 512.0),
            ("2^-1", 0.5),
            ("2tier + 3(1 + 1)", 18.0),
            ("{tier} * [1 + 1]", 12.0),
            ("TIER % 4", 2.0),
            ("1.5e2 + .5", 150.5),
            ("min(tier, 4) + max(1, floor(2.9)) + pow(2, 3)", 14.0),
        ] {
            assert_eq!(evaluate(formula, 6), Ok(value), "{formula}");
        }
    }

    #[test]
    fn a_mistake_says_where_it_is() {
        for (formula, what) in [
            ("tier *", "it needs a number or `tier` at its end"),
            ("(tier", "it needs `)` at its end"),
            ("tier 5", "it needs an operator before `5`"),
            ("1.2.3", "it needs a number or `tier` before `1.2.3`"),
            ("min(1)", "it needs `,` before `)`"),
            ("level", "it has the unknown name `level`"),
            (&"(".repeat(4000), "it is nested too deeply"),
            (&"-".repeat(4000), "it is nested too deeply"),
        ] {
            assert_eq!(evaluate(formula, 1).map_err(|it| it.what), Err(what.to_owned()));
        }
    }
}
