//! The comparison form of text, and its words.

use any_ascii::any_ascii_char;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Comparing every word with every other is slow beyond this many, and such a text is a note, not a name.
pub(crate) const MOST_WORDS: usize = 60;

/// The form in which text is compared: without differences of case, width, Latin accents, apostrophes,
/// spacing or the script of its digits. Marks that spell a different word, such as Indic vowel signs, stay.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut push = |word: &str| folded.extend([if folded.is_empty() { "" } else { " " }, word]);
    for word in text.split_whitespace() {
        // Normalising is slow, and most words need none.
        match word.chars().all(is_in_its_plainest_form) {
            true => push(word),
            false => fold_unicode(word).split_whitespace().for_each(&mut push),
        }
    }
    folded.make_ascii_lowercase();
    folded
}

/// Apart from its case: ASCII, and Devanagari's common letters and signs.
fn is_in_its_plainest_form(c: char) -> bool {
    c.is_ascii() && c != '`' || matches!(c, 'ं'..='ह' | 'ा'..='्') && !matches!(c, '\u{929}' | '\u{931}' | '\u{934}')
}

fn fold_unicode(text: &str) -> String {
    // Decomposed as they stand, "1½" would become "11/2" and "´" a space.
    let guarded = text.chars().flat_map(|c| {
        let raised = matches!(c, '¼'..='¾' | '⅐'..='⅟' | '¹' | '²' | '³' | '⁰' | '⁴'..='⁹');
        raised.then_some(' ').into_iter().chain([if c == '´' { '\'' } else { c }])
    });
    let mut plain = String::with_capacity(text.len());
    for c in guarded.nfkd().flat_map(char::to_lowercase) {
        match c {
            '`' | '‘' | '’' | 'ʼ' | 'ʻ' | '′' => plain.push('\''),
            '‐'..='―' | '−' => plain.push('-'),
            '⁄' => plain.push('/'),
            '٫' => plain.push('.'),
            'ς' => plain.push('σ'),
            'ँ' => plain.push('ं'),
            '\u{300}'..='\u{36f}' if !plain.ends_with(|base| matches!(base, 'а'..='я' | 'і')) => {}
            _ if is_optional(c) => {}
            'ß' | 'æ' | 'ð' | 'ø' | 'þ' | 'đ' | 'ħ' | 'ı' | 'ł' | 'œ' | 'ɓ' | 'ɗ' | 'ƙ' => {
                plain.push_str(any_ascii_char(c))
            }
            _ if is_digit(c) => plain.push_str(any_ascii_char(c)),
            _ => plain.push(c),
        }
    }
    plain.nfc().collect()
}

/// Invisible characters, and marks that writers put in or leave out at will: the nukta, and Arabic and Hebrew vowels.
fn is_optional(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{93c}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{5b0}'..='\u{5bc}')
}

fn is_digit(c: char) -> bool {
    c.is_numeric() && matches!(any_ascii_char(c).as_bytes(), [b'0'..=b'9'])
}

/// The folded words of a text. Inner apostrophes and decimal points stay; hyphens divide.
/// A run of a script that is written without spaces is one word.
pub fn tokens(text: &str) -> Vec<String> {
    words(&fold(text)).map(str::to_owned).collect()
}

pub(crate) fn words(folded: &str) -> impl Iterator<Item = &str> {
    let mut rest = folded;
    std::iter::from_fn(move || {
        let start = rest.find(is_in_word)?;
        // ".5" is not "5".
        let before = &folded[..folded.len() - rest.len() + start];
        let is_decimal = (before == "." || before.ends_with(" .")) && rest.as_bytes()[start].is_ascii_digit();
        rest = &rest[start - usize::from(is_decimal)..];
        let mut previous = if is_decimal { '0' } else { rest.chars().next()? };
        let ends_word = |&(at, c): &(usize, char)| {
            let after = &rest[at + c.len_utf8()..];
            let continues = match c {
                '\'' => after.starts_with(char::is_alphabetic),
                '.' | ',' | '/' => previous.is_ascii_digit() && after.starts_with(|c: char| c.is_ascii_digit()),
                _ => is_in_word(c) && is_unspaced(c) == is_unspaced(previous),
            };
            previous = c;
            !continues
        };
        let end = rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at);
        let (word, after) = rest.split_at(end);
        rest = after;
        Some(word)
    })
}

pub(crate) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || (!c.is_ascii() && is_combining_mark(c))
}

/// Thai, Lao, Burmese, Khmer, kana and Han.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3005}'..='\u{30ff}')
        || matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

/// Whether two words are few enough slips of the finger apart: one for a short word, up to four for a long one.
pub(crate) fn is_near_miss(a: &str, b: &str) -> bool {
    let (a_length, b_length) = (a.chars().count(), b.chars().count());
    let allowed = match a_length.min(b_length) {
        0..=2 | 40.. => return false,
        3..=6 => 1,
        7..=8 => 2,
        9..=10 => 3,
        _ => 4,
    };
    // One slip changes at most two letters of the alphabet used, which rules out most pairs cheaply.
    let letters = |word: &str| word.chars().fold(0_u64, |set, c| set | 1 << (u32::from(c) % 64));
    a_length.abs_diff(b_length) <= allowed
        && (letters(a) ^ letters(b)).count_ones() as usize <= 2 * allowed
        && strsim::osa_distance(a, b) <= allowed
}
