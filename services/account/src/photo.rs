//! From a file off a phone to a small square picture with nothing else in it.

use std::io::Cursor;

use damka_runtime::{Error, Result};
use damka_types::Refusal;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage,
    codecs::jpeg::JpegEncoder, metadata::Orientation,
};

const SIDE: u32 = 256;
const QUALITY: u8 = 85;
const MAX_MEGAPIXELS: u64 = 65;
const MAX_DECODED_BYTES: u64 = 300 << 20;

/// Upright, cropped to its middle, and encoded afresh as JPEG. It blocks.
pub(crate) fn portrait(file: &[u8]) -> Result<Vec<u8>> {
    let unreadable = |error: ImageError| Refusal::PhotoDamaged { cause: error.to_string() };
    let is_known = |format: &ImageFormat| {
        matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)
    };
    let format = image::guess_format(file).ok().filter(is_known);
    let format = format.ok_or(Refusal::PhotoFormat)?;
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);

    // So far only the header has been read.
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if !(1..=MAX_MEGAPIXELS * 1_000_000).contains(&pixels)
        || decoder.total_bytes() > MAX_DECODED_BYTES
    {
        return Err(Refusal::PhotoTooLarge { max: MAX_MEGAPIXELS, width, height }.into());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).map_err(unreadable)?;

    // The middle is the same whichever way is up, so only the small picture need be turned.
    let side = width.min(height);
    let mut small = whole
        .crop_imm((width - side) / 2, (height - side) / 2, side, side)
        .thumbnail_exact(SIDE, SIDE);
    small.apply_orientation(orientation);
    let small = small.into_rgba8();
    let on_white = RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let [red, green, blue, alpha] = small.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|level| (255 - (255 - level) * alpha / 255) as u8))
    });
    let mut jpeg = Vec::new();
    on_white
        .write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY))
        .map_err(Error::internal)?;
    Ok(jpeg)
}

#[cfg(test)]
mod tests {
    use image::{GenericImageView, ImageEncoder, RgbaImage};

    use super::*;

    /// Wide, with a blue middle whose left half is red, between green margins.
    fn landscape() -> RgbImage {
        let bands = [[0, 255, 0], [255, 0, 0], [0, 0, 255], [0, 255, 0]];
        RgbImage::from_fn(128, 64, |x, _| Rgb(bands[x as usize / 32]))
    }

    fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        picture.into().write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    /// Which channels are lit at the top left and the bottom left.
    fn left_corners(file: &[u8]) -> [[bool; 3]; 2] {
        let picture = image::load_from_memory(&portrait(file).unwrap()).unwrap();
        assert_eq!(picture.dimensions(), (SIDE, SIDE));
        [20, SIDE - 20].map(|y| picture.to_rgb8().get_pixel(20, y).0.map(|level| level > 128))
    }

    const RED: [bool; 3] = [true, false, false];

    #[test]
    fn each_format_is_cropped_to_its_middle_and_what_is_clear_turns_white() {
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            assert_eq!(left_corners(&encoded(landscape(), format)), [RED, RED], "{format:?}");
        }
        assert_eq!(left_corners(&encoded(RgbaImage::new(1, 1), ImageFormat::Png)), [[true; 3]; 2]);
    }

    #[test]
    fn a_photo_taken_sideways_is_turned_upright_and_loses_its_metadata() {
        // One TIFF entry, "turn a quarter clockwise", and then something private.
        let exif =
            b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0home address";
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        landscape().write_with_encoder(encoder).unwrap();

        assert_eq!(left_corners(&file), [RED, [false, false, true]]);
        let has_address = |file: &[u8]| file.windows(12).any(|bytes| bytes == b"home address");
        assert!(has_address(&file) && !has_address(&portrait(&file).unwrap()));
    }

    #[test]
    fn too_many_pixels_are_refused_from_the_header_and_other_files_by_name() {
        let mut file = encoded(landscape(), ImageFormat::Jpeg);
        let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        file[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
        assert_eq!(portrait(&file).unwrap_err().code, "photo_too_large");

        let png = encoded(landscape(), ImageFormat::Png);
        for file in [&b"GIF89a"[..], b"<svg/>", b"", &png[..png.len() / 2]] {
            assert_eq!(portrait(file).unwrap_err().code, "invalid_photo");
        }
    }
}
