//! Reduces a picture to 256 colours.

use std::collections::BTreeSet;

use color_quant::NeuQuant;

use crate::picture::BACKGROUND;

type Colour = [u8; 3];

/// The rest go to what the quantiser overlooks, such as pins and flames.
const LEARNT_COLOURS: usize = 208;

/// The palette, and each pixel's place in it.
pub fn quantise(pixels: &[Colour]) -> (Vec<Colour>, Vec<u8>) {
    let colours = Vec::from_iter(pixels.iter().copied().collect::<BTreeSet<_>>());
    let samples: Vec<_> = colours.iter().flat_map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
    let mut palette =
        NeuQuant::new(1, LEARNT_COLOURS, &samples).color_map_rgb().as_chunks().0.to_vec();
    palette.push(BACKGROUND.bytes());
    // For each colour, its distance from the nearest entry, and that entry.
    let mut nearest = vec![(u32::MAX, 0); colours.len()];
    for index in 0..=u8::MAX {
        if usize::from(index) == palette.len() {
            let worst = colours.iter().zip(&nearest).max_by_key(|(_, nearest)| nearest.0);
            palette.extend(worst.map(|(colour, _)| colour));
        }
        for (colour, nearest) in colours.iter().zip(&mut nearest) {
            *nearest = (distance(*colour, palette[usize::from(index)]), index).min(*nearest);
        }
    }
    let index = |pixel| nearest[colours.partition_point(|colour| colour < pixel)].1;
    (palette, pixels.iter().map(index).collect())
}

fn distance(a: Colour, b: Colour) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
