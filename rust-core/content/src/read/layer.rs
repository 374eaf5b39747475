//! The height at which a ruin grows: `layer` and `y-band`.

use std::ops::RangeInclusive;

use crate::diagnostic::quoted;
use crate::text::loose;
use crate::yaml::{Field, whole_number};
use crate::{Layer, limits};

const SURFACE: Layer = Layer::Surface(0..=0);
const UNDERGROUND: Layer = Layer::Underground(8..=40);
const SKY: Layer = Layer::Sky(30..=70);

const NAMED: [(&[&str], Layer); 5] = [
    (&["surface", "ground", "top"], SURFACE),
    (&["underground", "cave", "buried"], UNDERGROUND),
    (&["sky", "floating", "air"], SKY),
    (&["ocean-surface", "sea-surface", "water-surface"], Layer::OceanSurface),
    (&["seabed", "ocean-floor", "sea-floor", "underwater"], Layer::Seabed),
];

/// A layer with its usual band, and the ends of the band that a file gave. 0 is not given.
#[derive(Clone)]
pub(super) struct Height {
    layer: Layer,
    min: i32,
    max: i32,
}

impl Default for Height {
    fn default() -> Self {
        Self { layer: SURFACE, min: 0, max: 0 }
    }
}

impl Height {
    pub fn overlay(&mut self, section: Field<'_>) {
        if let (Some(_), Some(y)) = (section.given("layer"), section.given("y")) {
            y.warn("`y` is another name for `layer`, and `layer` wins").help("Remove one");
        }
        if let Some(layer) = section.given("layer").or(section.given("y")).and_then(layer) {
            self.layer = layer;
        }
        let Some(band) = section.under("y-band") else { return };
        let end = |key| band.given(key)?.whole(0..=limits::HEIGHT);
        let (min, max) = (end("min"), end("max"));
        let has_band = matches!(self.layer, Layer::Underground(_) | Layer::Sky(_));
        if !has_band && min.max(max) > Some(0) {
            band.warn("`y-band` applies only to the layers `underground` and `sky`")
                .help("For a range near the surface, write `layer: \"+[3;12]\"` or `\"-[2;6]\"`");
        }
        if let Some((min, max)) = min.zip(max).filter(|&(min, max)| 0 < max && max < min) {
            band.note(format!("`min` is above `max`, so the band is read as {max} to {min}"));
        }
        self.min = min.unwrap_or(self.min);
        self.max = max.unwrap_or(self.max);
    }

    pub fn layer(&self) -> Layer {
        let band = |usual: &RangeInclusive<i32>| match (self.min, self.max) {
            (0, 0) => usual.clone(),
            (0, max) => max.min(*usual.start())..=max,
            (min, 0) => min..=min.max(*usual.end()),
            (a, b) => a.min(b)..=a.max(b),
        };
        match &self.layer {
            Layer::Underground(usual) => Layer::Underground(band(usual)),
            Layer::Sky(usual) => Layer::Sky(band(usual)),
            other => other.clone(),
        }
    }
}

fn layer(field: Field<'_>) -> Option<Layer> {
    let word = field.word()?;
    let is_meant = |names: &[&str]| names.iter().any(|name| loose(name) == loose(word));
    let named = NAMED.into_iter().find(|(names, _)| is_meant(names)).map(|(_, layer)| layer);
    let layer = named.or_else(|| numeric(word));
    if layer.is_none() {
        field
            .error(format!("{} is not a layer", quoted(word)))
            .suggest(word, NAMED.iter().flat_map(|(names, _)| names.iter().copied()))
            .help(
                "Use `surface`, `underground`, `sky`, `ocean-surface`, `seabed`, a height like \
                 `64`, or a distance from the surface like `+8` or `-[2;6]`",
            );
    }
    layer
}

fn numeric(word: &str) -> Option<Layer> {
    let height = |text: &str| {
        let number = i32::try_from(whole_number(text)?).ok()?;
        (-limits::HEIGHT..=limits::HEIGHT).contains(&number).then_some(number)
    };
    let Some(rest) = word.strip_prefix(['+', '-']) else { return height(word).map(Layer::Fixed) };
    let sign = if word.starts_with('-') { -1 } else { 1 };
    let (first, second) = match rest.trim().strip_prefix('[') {
        Some(ends) => ends.strip_suffix(']')?.split_once([';', ','])?,
        None => (rest, rest),
    };
    let (first, second) = (sign * height(first)?, sign * height(second)?);
    Some(Layer::Surface(first.min(second)..=first.max(second)))
}
