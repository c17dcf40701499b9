//! The signs of Chess Informant, and their numeric annotation glyphs (NAGs).

use crate::chess::Color;

/// A sign's NAG after a move of White's, and after one of Black's.
#[derive(Clone, Copy)]
pub struct Glyph([u8; 2]);

/// Each glyph with its spellings. Longer spellings come before the shorter ones that they end in.
const GLYPHS: [(&str, Glyph); 42] = [
    ("!!", Glyph::of(3)),
    ("??", Glyph::of(4)),
    ("!?", Glyph::of(5)),
    ("?!", Glyph::of(6)),
    ("!", Glyph::of(1)),
    ("?", Glyph::of(2)),
    ("□ ◻", Glyph::of(7)),
    ("=/∞ =∞ ∞/= ∞= ⯹ ©", Glyph([44, 45])), // compensation
    ("∞", Glyph::of(13)),
    ("+/= += ⩲", Glyph::of(14)),
    ("=/+ =+ ⩱", Glyph::of(15)),
    ("+/- ±", Glyph::of(16)),
    ("-/+ ∓", Glyph::of(17)),
    ("+-", Glyph::of(18)),
    ("-+", Glyph::of(19)),
    ("≤ <=", Glyph::of(143)), // worse is
    ("=", Glyph::of(10)),
    ("⨀ ⊙ ʘ", Glyph([23, 22])), // the other side is in zugzwang
    ("○ ◯", Glyph([26, 27])),   // space
    ("⟳ ↻", Glyph([32, 33])),   // development
    ("↑", Glyph([36, 37])),     // initiative
    ("→", Glyph([40, 41])),     // attack
    ("⇆ ⇄", Glyph([132, 133])), // counterplay
    ("⨁ ⊕", Glyph([138, 139])), // time trouble
    ("∆ Δ △", Glyph::of(140)),  // with the idea
    ("∇ ▽", Glyph::of(141)),    // aimed against
    ("⌓", Glyph::of(142)),      // better is
    ("RR", Glyph::of(145)),     // the editors' remark
    ("N", Glyph::of(146)),      // novelty
    ("⇔ ⟺ ↔", Glyph::of(239)),  // file
    ("⇗ ↗", Glyph::of(240)),    // diagonal
    ("⊞", Glyph::of(241)),      // centre
    ("⟫ ≫ »", Glyph::of(242)),  // kingside
    ("⟪ ≪ «", Glyph::of(243)),  // queenside
    ("✕", Glyph::of(244)),      // weak point
    ("⊥", Glyph::of(245)),      // ending
    ("⯺", Glyph::of(249)),      // united pawns
    ("⯻", Glyph::of(250)),      // separated pawns
    ("⯼", Glyph::of(251)),      // doubled pawns
    ("⯽", Glyph::of(252)),      // passed pawn
    ("∟ ⌊", Glyph::of(254)),    // with
    ("⯾ ⌋", Glyph::of(255)),    // without
];

impl Glyph {
    pub const fn of(nag: u8) -> Self {
        Self([nag; 2])
    }

    pub fn nag(self, mover: Color) -> u8 {
        self.0[mover.index()]
    }
}

fn spellings() -> impl Iterator<Item = (&'static str, Glyph)> {
    GLYPHS.iter().flat_map(|&(signs, glyph)| signs.split(' ').map(move |sign| (sign, glyph)))
}

/// Takes the signs off the start of a word, where those such as "better is" stand.
pub fn take_leading(text: &mut &str) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    while text.starts_with(|first: char| !first.is_ascii())
        && let Some((rest, glyph)) =
            spellings().find_map(|(sign, glyph)| Some((text.strip_prefix(sign)?, glyph)))
    {
        glyphs.push(glyph);
        *text = rest;
    }
    glyphs
}

/// Takes the signs off the end of a word.
pub fn take_trailing(text: &mut &str) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    while !text.is_empty()
        && !text.ends_with(|last: char| last.is_ascii_digit() || last == '.')
        && !is_knight_promotion(text)
        && let Some((rest, glyph)) =
            spellings().find_map(|(sign, glyph)| Some((text.strip_suffix(sign)?, glyph)))
    {
        glyphs.push(glyph);
        *text = rest;
    }
    glyphs.reverse();
    glyphs
}

/// Whether a final N is a promotion. Any other N at the end of a move marks a novelty.
fn is_knight_promotion(text: &str) -> bool {
    text.strip_suffix('N').is_some_and(|rest| {
        rest.trim_end_matches('=').ends_with(['1', '8'])
            && !rest.starts_with(['K', 'Q', 'R', 'B', 'N'])
    })
}
