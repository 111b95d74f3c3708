//! Large digits, and the letters of playing cards.

use super::shape::Shape;

/// Five rows of three dots, an octal digit a row.
fn dots(letter: char) -> u16 {
    match letter {
        '0' => 0o75557,
        '1' => 0o26227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71111,
        '8' => 0o75757,
        '9' => 0o75717,
        'A' => 0o25755,
        'J' => 0o11157,
        'K' => 0o55655,
        'Q' => 0o75571,
        '-' => 0o00700,
        '?' => 0o71302,
        _ => 0,
    }
}

/// `text` centered on the origin. It is 5 units high, and each letter is 3 wide with a gap of 1. It
/// is sharpest at a whole-number scale.
pub fn large_text(text: &str) -> Shape {
    let mut shape = Shape::default();
    let mut left = 1.0 - 2.0 * text.chars().count() as f32;
    for letter in text.chars() {
        for dot in (0..15u8).filter(|dot| dots(letter) >> (14 - dot) & 1 == 1) {
            let place = (left + f32::from(dot % 3), f32::from(dot / 3) - 2.0);
            shape = shape.and(Shape::rectangle(1.0, 1.0).at(place));
        }
        left += 4.0;
    }
    shape
}
