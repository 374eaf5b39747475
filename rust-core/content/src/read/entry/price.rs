//! Sums of money, and the currencies that they are in.

use quarry_protocol::{Currency, plugin};

use crate::Price;
use crate::diagnostic::quoted;
use crate::text::loose;
use crate::yaml::Field;

pub(crate) const MOST_MONEY: f64 = 1e12;

#[derive(Clone, Copy)]
enum Provider {
    Any,
    Vault,
    Points,
    Excellent,
}

const PROVIDERS: [(&str, Provider); 5] = [
    ("auto", Provider::Any),
    ("vault", Provider::Vault),
    ("playerpoints", Provider::Points),
    ("excellenteconomy", Provider::Excellent),
    ("ee", Provider::Excellent),
];

pub(crate) fn hundredths(amount: f64) -> u64 {
    (amount * 100.0).round() as u64
}

/// From `currency-provider` and `currency-id`.
pub(crate) fn currency(section: Field<'_>) -> Option<Currency> {
    let (provider, id) = (section.given("currency-provider"), section.given("currency-id"));
    let chosen = provider.map_or(Some(Provider::Any), |field| field.choice(&PROVIDERS))?;
    currency_of(provider.unwrap_or(section), chosen, id.and_then(Field::word))
}

/// `100`, after a provider, a currency or both: `money:100`, `vault:100`, `ee:gold:100`.
pub(super) fn price(field: Field<'_>) -> Option<Price> {
    let written = field.word()?;
    let mut parts: Vec<_> = written.split(':').map(str::trim).collect();
    // QinhRuins reads a cost as a comparison with the balance.
    let amount = parts.pop()?.trim_start_matches(['>', '=', ' ']).parse().ok();
    let amount = amount.filter(|amount| (0.0..=MOST_MONEY).contains(amount));
    let provider = |name: &str| {
        let name = loose(name).replace('_', "");
        PROVIDERS.iter().find(|it| it.0 == name).map(|it| it.1)
    };
    let source = match parts[..] {
        [] => Some((Provider::Any, None)),
        [name] => Some(provider(name).map_or((Provider::Any, Some(name)), |it| (it, None))),
        [name, id] => provider(name).map(|it| (it, Some(id))),
        _ => None,
    };
    let Some((amount, (provider, id))) = amount.zip(source) else {
        field
            .error(format!("{} must be a sum of money, not {}", field.label(), quoted(written)))
            .help("Write `100`, `money:100`, `playerpoints:100` or `ee:gold:100`");
        return None;
    };
    Some(Price { hundredths: hundredths(amount), currency: currency_of(field, provider, id)? })
}

/// Only ExcellentEconomy has currencies by name, so any name but `money` chooses it.
fn currency_of(at: Field<'_>, provider: Provider, id: Option<&str>) -> Option<Currency> {
    match (provider, id.map(str::to_lowercase)) {
        (Provider::Vault, _) => Some(Currency::Vault),
        (Provider::Points, _) => Some(Currency::PlayerPoints),
        (Provider::Any, id) if id.as_deref().is_none_or(|id| id == "money") => {
            Some(Currency::Vault)
        }
        (_, Some(id)) => Some(Currency::ExcellentEconomy { id }),
        (_, None) => {
            at.error(format!("{} needs the id of a currency", plugin::EXCELLENT_ECONOMY))
                .help("Set `currency-id`, or write a cost as `ee:gold:100`");
            None
        }
    }
}
