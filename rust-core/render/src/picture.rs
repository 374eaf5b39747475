//! Pixels, and their PNG file.

use std::convert::Infallible;
use std::io;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, RgbColor, Size};

use crate::quantise::quantise;
use crate::rgb::Rgb;

pub const BACKGROUND: Rgb = Rgb::hex(0xe4e8ec);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub(crate) fn new(width: usize, height: usize, colour: impl Fn(usize, usize) -> Rgb) -> Self {
        let pixels = (0..width * height).map(|index| colour(index % width, index / width).bytes());
        Self { width, pixels: pixels.collect() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Red, green and blue, row by row from the top left.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        self.encode(self.pixels.as_flattened(), None)
    }

    /// In 256 colours, which makes the file much smaller and bands soft shadows a little.
    pub fn to_small_png(&self) -> io::Result<Vec<u8>> {
        let (palette, indices) = quantise(&self.pixels);
        self.encode(&indices, Some(palette.into_flattened()))
    }

    fn encode(&self, data: &[u8], palette: Option<Vec<u8>>) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        if let Some(palette) = palette {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette);
            encoder.set_compression(png::Compression::High);
            encoder.set_filter(png::Filter::NoFilter);
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(data)?;
        writer.finish()?;
        Ok(file)
    }

    /// Adds background on both sides, up to `width`, and below. Gives what it added on the left.
    pub(crate) fn grow(&mut self, width: usize, extra_rows: usize) -> usize {
        let (width, height) = (width.max(self.width), self.height() + extra_rows);
        let left = (width - self.width) / 2;
        let mut pixels = vec![BACKGROUND.bytes(); width * height];
        for (old, new) in self.pixels.chunks(self.width).zip(pixels.chunks_mut(width)) {
            new[left..left + old.len()].copy_from_slice(old);
        }
        *self = Self { width, pixels };
        left
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height() as u32)
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            if let (Ok(x), Ok(y)) = (usize::try_from(point.x), usize::try_from(point.y))
                && x < self.width
                && let Some(pixel) = self.pixels.get_mut(y * self.width + x)
            {
                *pixel = [colour.r(), colour.g(), colour.b()];
            }
        }
        Ok(())
    }
}
