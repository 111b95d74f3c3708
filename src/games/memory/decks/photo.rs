//! Turns a phone's photo into a card face.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage, RgbaImage,
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::platform::{Reader, read_with};
use crate::words::{Text, t};

/// How many faces a full deck has.
pub const FACES: u8 = 26;
pub const MOST_MEGABYTES: usize = 25;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;
/// Enough for a phone's usual photo. A page's script shrinks one of any size before sending it.
/// Decoding a progressive JPEG takes up to 9 bytes a pixel.
pub const MOST_MEGAPIXELS: u64 = 13;
/// A card's shape, at twice the size that a laptop shows it.
pub const WIDTH: u32 = 320;
pub const HEIGHT: u32 = 448;
const QUALITY: u8 = 78;
/// The size limit for a card face. Even a photo of pure noise comes out smaller.
const MOST_FACE_BYTES: usize = 256 * 1024;

/// Held while a photo is decoded, so that only one takes up memory at a time.
static DECODING: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PhotoError {
    TooManyBytes,
    TooManyPixels,
    Heic,
    OtherFormat,
    Damaged,
    CutOff,
}

impl PhotoError {
    pub fn sentence(self) -> Text {
        match self {
            Self::TooManyBytes => t!(decks_too_many_bytes, megabytes = MOST_MEGABYTES),
            Self::TooManyPixels => t!(decks_too_many_pixels, megapixels = MOST_MEGAPIXELS),
            Self::Heic => t!(decks_heic),
            Self::OtherFormat => t!(decks_other_format),
            Self::Damaged => t!(decks_damaged),
            Self::CutOff => t!(decks_cut_off),
        }
    }
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}

/// Makes an upright JPEG of the middle of the photo. Only the pixels are copied, so the location,
/// date and thumbnail are dropped.
pub fn card_face(file: &[u8]) -> Result<Vec<u8>, PhotoError> {
    if is_cut_off_jpeg(file) {
        return Err(PhotoError::CutOff);
    }
    read_with(&CardFace, file)
}

#[derive(Serialize, Deserialize)]
pub struct CardFace;

impl Reader for CardFace {
    const NAME: &'static str = "card face";
    type Output = Result<Vec<u8>, PhotoError>;

    fn read(&self, file: &[u8]) -> Self::Output {
        make_face(file)
    }

    fn crashed() -> Self::Output {
        Err(PhotoError::Damaged)
    }
}

fn make_face(file: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let _turn = DECODING.lock();
    let mut decoder = decoder(file)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let (width, height) = match orientation {
        Orientation::Rotate90
        | Orientation::Rotate270
        | Orientation::Rotate90FlipH
        | Orientation::Rotate270FlipH => (HEIGHT, WIDTH),
        _ => (WIDTH, HEIGHT),
    };
    // Rotate after shrinking, to avoid a second full-size copy.
    let photo = DynamicImage::from_decoder(decoder)?;
    let mut face = DynamicImage::from(shrunk_middle(&photo, width, height));
    face.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&on_white(&face))?;
    Ok(jpeg)
}

/// Whether [`card_face`] could have made this.
pub fn is_card_face(jpeg: &[u8]) -> bool {
    jpeg.len() <= MOST_FACE_BYTES && read_with(&IsCardFace, jpeg)
}

#[derive(Serialize, Deserialize)]
pub struct IsCardFace;

impl Reader for IsCardFace {
    const NAME: &'static str = "is card face";
    type Output = bool;

    fn read(&self, jpeg: &[u8]) -> bool {
        image::guess_format(jpeg).ok() == Some(ImageFormat::Jpeg)
            && decoder(jpeg).is_ok_and(|decoder| decoder.dimensions() == (WIDTH, HEIGHT))
    }

    fn crashed() -> bool {
        false
    }
}

/// Detects the format from the file's first bytes, because phones and chat apps often use the wrong
/// extension.
fn decoder(file: &[u8]) -> Result<impl ImageDecoder, PhotoError> {
    let format = match (image::guess_format(file), file.get(4..12)) {
        (Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)), _) => format,
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftypmif1")) => return Err(PhotoError::Heic),
        _ => return Err(PhotoError::OtherFormat),
    };
    let decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(PhotoError::Damaged),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => Err(PhotoError::TooManyPixels),
        _ => Ok(decoder),
    }
}

/// Whether the file starts as a JPEG but has no end marker. The decoder would paint the missing
/// part gray. Segments are skipped whole, because one may hold a thumbnail with its own end marker.
fn is_cut_off_jpeg(file: &[u8]) -> bool {
    let Some(mut rest) = file.strip_prefix(b"\xFF\xD8") else {
        return false;
    };
    loop {
        rest = match rest {
            [] => return true,
            [0xFF, 0xD9, ..] => return false,
            // These markers have a length. Restarts, stuffed zeros and padding have none.
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([*high, *low]));
                &rest[rest.len().min(2 + length)..]
            }
            [_, after @ ..] => after,
        };
    }
}

/// Crops the middle of the photo to the shape of `width` by `height`, and scales it to that size.
fn shrunk_middle(photo: &DynamicImage, width: u32, height: u32) -> RgbaImage {
    let across = photo.width();
    let down = photo.height();
    let scaled = |length: u32, by: u32, over: u32, most: u32| {
        (u64::from(length) * u64::from(by) / u64::from(over)).clamp(1, most.into()) as u32
    };
    let kept_width = scaled(down, width, height, across);
    let kept_height = scaled(across, height, width, down);
    let left = (across - kept_width) / 2;
    let top = (down - kept_height) / 2;
    let middle = imageops::crop_imm(photo, left, top, kept_width, kept_height);
    // Do most of the shrinking with a fast average, and finish with a high-quality filter.
    let near = if kept_width > 4 * width {
        imageops::thumbnail(&*middle, 2 * width, 2 * height)
    } else {
        middle.to_image()
    };
    imageops::resize(&near, width, height, FilterType::CatmullRom)
}

fn on_white(face: &DynamicImage) -> RgbImage {
    let face = face.to_rgba8();
    RgbImage::from_fn(face.width(), face.height(), |x, y| {
        let [red, green, blue, alpha] = face.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|light| (255 - (255 - light) * alpha / 255) as u8))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phones_usual_photo_is_within_the_limit() {
        let mut jpeg = Vec::new();
        JpegEncoder::new(&mut jpeg)
            .encode_image(&RgbImage::new(8, 8))
            .unwrap();
        let frame = jpeg.windows(2).position(|it| it == b"\xFF\xC0").unwrap();
        for (height, width) in [(3024_u16, 4032_u16), (3120, 4160)] {
            let size = [height.to_be_bytes(), width.to_be_bytes()].concat();
            jpeg[frame + 5..][..4].copy_from_slice(&size);
            assert_eq!(
                decoder(&jpeg).unwrap().dimensions(),
                (width.into(), height.into())
            );
        }
    }
}
