//! Decimal digits of any script.

use unicode_general_category::{GeneralCategory, get_general_category};

/// The value of a decimal digit: 5 for `5`, `５` and `٥`, and none for `²`.
pub fn value(character: char) -> Option<u8> {
    if character.is_ascii() {
        return u8::try_from(character.to_digit(10)?).ok();
    }
    // Unicode encodes digits only in unbroken runs from 0 to 9, which may touch each other.
    let run = ('\0'..=character)
        .rev()
        .take_while(|&c| get_general_category(c) == GeneralCategory::DecimalNumber)
        .count();
    u8::try_from(run.checked_sub(1)? % 10).ok()
}

#[cfg(test)]
mod tests {
    use super::value;

    #[test]
    fn reads_every_script() {
        for five in ['5', '５', '٥', '۵', '५', '๕', '𝟓', '𝟝', '𝟻'] {
            assert_eq!(value(five), Some(5), "{five}");
        }
        assert_eq!((value('٠'), value('٩')), (Some(0), Some(9)));
    }

    #[test]
    fn other_numerals_are_not_digits() {
        for other in ['²', '½', 'Ⅴ', '五', '⑤', 'a', ':', '\0'] {
            assert_eq!(value(other), None, "{other}");
        }
    }
}
