//! Numbered pins, and the list of them under the drawing.

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_7X13, FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, PrimitiveStyleBuilder};
use embedded_graphics::text::{Alignment, Text};

use crate::camera::{Camera, TO_VIEWER};
use crate::ray::{Ray, corner};
use crate::scene::Scene;
use crate::{Mark, MarkKind, Picture};

const INK: Rgb888 = Rgb888::new(36, 40, 48);
const BADGE_PIXELS: u32 = 21;
const PIN_PIXELS: i32 = 20;
const ROW_PIXELS: usize = 23;
const MARGIN_PIXELS: usize = 16;
const LETTER_PIXELS: usize = 7;
const LABEL_LETTERS: usize = 44;
/// A badge has room for two digits. Further pins are left blank.
const MOST_LISTED: usize = 99;
const HIDDEN_NOTE: &str = "A hollow pin is behind or under blocks.";

#[derive(Clone, Copy, PartialEq)]
enum Sight {
    InView,
    Hidden,
}

pub fn draw(picture: &mut Picture, scene: &Scene, camera: &Camera, marks: &[Mark]) {
    if marks.is_empty() {
        return;
    }
    let labels: Vec<_> = marks.iter().take(MOST_LISTED).map(|it| shortened(&it.label)).collect();
    let sights: Vec<_> = marks.iter().map(|mark| sight(scene, mark)).collect();
    let has_note = sights.contains(&Sight::Hidden);
    let letters = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let column_pixels = (letters + 6) * LETTER_PIXELS;
    let least_width = column_pixels.max(HIDDEN_NOTE.len() * LETTER_PIXELS) + 2 * MARGIN_PIXELS;
    let columns = (picture.width().max(least_width) - 2 * MARGIN_PIXELS) / column_pixels;
    let (top, rows) = (picture.height(), labels.len().div_ceil(columns));
    let left = picture.grow(least_width, (rows + usize::from(has_note)) * ROW_PIXELS + 4);

    for (index, mark) in marks.iter().enumerate() {
        let [x, y, z] = corner(mark.pos);
        let y = if mark.kind == MarkKind::Chest { y + 0.9 } else { y };
        let [x, y] = camera.project([x + 0.5, y, z + 0.5]);
        let foot = Point::new(x as i32 + left as i32, y as i32);
        let head = foot - Point::new(0, PIN_PIXELS);
        let stem = PrimitiveStyle::with_stroke(colour(mark.kind), 2);
        let Ok(()) = Line::new(foot, head).into_styled(stem).draw(picture);
        badge(picture, head, index, mark.kind, sights[index]);
    }
    let place = |column: usize, row: usize| {
        Point::new((MARGIN_PIXELS + column * column_pixels) as i32, (top + row * ROW_PIXELS) as i32)
    };
    let style = MonoTextStyle::new(&FONT_7X13, INK);
    for (index, label) in labels.iter().enumerate() {
        let at = place(index / rows, index % rows);
        badge(picture, at + Point::new(10, 4), index, marks[index].kind, Sight::InView);
        let Ok(_) = Text::new(label, at + Point::new(26, 8), style).draw(picture);
    }
    if has_note {
        let Ok(_) = Text::new(HIDDEN_NOTE, place(0, rows) + Point::new(0, 10), style).draw(picture);
    }
}

fn sight(scene: &Scene, mark: &Mark) -> Sight {
    let ray = Ray { origin: [0.5, 0.95, 0.52], direction: TO_VIEWER };
    if ray.is_blocked(scene, mark.pos, usize::MAX) { Sight::Hidden } else { Sight::InView }
}

fn badge(picture: &mut Picture, centre: Point, index: usize, kind: MarkKind, sight: Sight) {
    let (fill, line) = match sight {
        Sight::InView => (colour(kind), Rgb888::WHITE),
        Sight::Hidden => (Rgb888::WHITE, colour(kind)),
    };
    let style = PrimitiveStyleBuilder::new().fill_color(fill).stroke_color(line).stroke_width(1);
    let Ok(()) = Circle::with_center(centre, BADGE_PIXELS).into_styled(style.build()).draw(picture);
    if index < MOST_LISTED {
        let (number, style) = ((index + 1).to_string(), MonoTextStyle::new(&FONT_7X13_BOLD, line));
        let text =
            Text::with_alignment(&number, centre + Point::new(0, 4), style, Alignment::Center);
        let Ok(_) = text.draw(picture);
    }
}

fn colour(kind: MarkKind) -> Rgb888 {
    match kind {
        MarkKind::Mobs => Rgb888::new(208, 48, 48),
        MarkKind::Boss => Rgb888::new(132, 48, 196),
        MarkKind::Chest => Rgb888::new(184, 124, 0),
    }
}

fn shortened(label: &str) -> String {
    let letters = label.chars().filter(|letter| !letter.is_control());
    if letters.clone().count() <= LABEL_LETTERS {
        return letters.collect();
    }
    letters.take(LABEL_LETTERS - 3).chain("...".chars()).collect()
}
