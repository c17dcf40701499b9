//! The first layer's rows, packed by a range coder (rANS). It stores the error of each weight's
//! forecast, with one of several distributions, chosen by how large that error is expected to be.

use constriction::UnwrapInfallible;
use constriction::stream::model::{
    IterableEntropyModel, SmallContiguousCategoricalEntropyModel as Distribution,
    SmallContiguousLookupDecoderModel as Lookup,
};
use constriction::stream::stack::DefaultAnsCoder as Coder;
use constriction::stream::{Decode, Encode};

use super::forecast::{Forecast, for_each_row, is_blank};
use super::take;
use crate::eval::features::Layout;

const DISTRIBUTIONS: usize = 16;
/// Each row has a gain, which scales its expected errors to the real ones. This gain means a factor
/// of one, and a gain of zero stands for a row of zeros.
const GAIN_UNIT: u32 = 16;

/// The distribution for each expected error: two for each doubling.
static DISTRIBUTION_OF: [u8; 1020] = {
    let mut table = [0; _];
    let mut error = 0;
    while error < table.len() {
        table[error] = (error + 4).pow(2).ilog2() as u8 - 4;
        error += 1;
    }
    table
};

pub fn pack(rows: &[i8], layout: &Layout, width: usize) -> Vec<u8> {
    let (mut packed, mut symbols) = (Vec::new(), Vec::new());
    for_each_row(&mut rows.to_vec(), layout, width, |row, forecast| {
        let errors = row.iter().zip(&forecast.weights).map(|(a, &b)| a.wrapping_sub(b));
        let gain = if is_blank(row) { 0 } else { gain_of(errors.clone(), forecast) };
        packed.push(gain);
        if gain > 0 {
            symbols.extend(distributions(forecast, gain).zip(errors.map(zigzag)));
        }
    });
    let fitted: Vec<_> = (0..DISTRIBUTIONS).map(|index| fit(&symbols, index)).collect();
    for distribution in &fitted {
        packed.extend((distribution.support_size() as u16).to_le_bytes());
        let chances = distribution.symbol_table().map(|(.., chance)| chance.get());
        packed.extend(chances.flat_map(u16::to_le_bytes));
    }
    // The coder is a stack, so the last symbol goes in first.
    let mut coder = Coder::new();
    for &(index, symbol) in symbols.iter().rev() {
        coder.encode_symbol(symbol, &fitted[index]).expect("each symbol has a chance");
    }
    let words = coder.into_compressed().unwrap_infallible();
    packed.extend(words.into_iter().flat_map(u32::to_le_bytes));
    packed
}

/// Fills in rows that are zero. It fails unless the bytes hold exactly these rows.
pub fn unpack(mut packed: &[u8], rows: &mut [i8], layout: &Layout, width: usize) -> Option<()> {
    let mut gains = packed.split_off(..layout.rows())?.iter();
    let lookups: Vec<_> = (0..DISTRIBUTIONS).map_while(|_| take_lookup(&mut packed)).collect();
    let lookups = lookups.try_into().ok()?;
    let (words, []) = packed.as_chunks() else { return None };
    let words = words.iter().copied().map(u32::from_le_bytes).collect();
    let mut coder = Coder::from_compressed(words).ok()?;
    for_each_row(rows, layout, width, |row, forecast| {
        if let Some(&gain @ 1..) = gains.next() {
            decode_row(&mut coder, &lookups, row, forecast, gain);
        }
    });
    coder.is_empty().then_some(())
}

/// This is not inlined, so that a browser can switch to optimised code between two rows.
#[inline(never)]
fn decode_row(
    coder: &mut Coder,
    lookups: &[Lookup; DISTRIBUTIONS],
    row: &mut [i8],
    forecast: &Forecast,
    gain: u8,
) {
    let expected = forecast.weights.iter().zip(distributions(forecast, gain));
    for (weight, (expected, index)) in row.iter_mut().zip(expected) {
        let symbol = coder.decode_symbol(&lookups[index % DISTRIBUTIONS]).unwrap_infallible();
        *weight = expected.wrapping_add(unzigzag(symbol));
    }
}

fn gain_of(errors: impl Iterator<Item = i8>, forecast: &Forecast) -> u8 {
    let found: u32 = errors.map(|error| u32::from(error.unsigned_abs())).sum();
    let expected: u32 = forecast.errors.iter().copied().map(u32::from).sum();
    let gain = (GAIN_UNIT * Forecast::ERROR_UNIT * found + expected / 2) / expected.max(1);
    gain.clamp(1, u8::MAX.into()) as u8
}

fn distributions(forecast: &Forecast, gain: u8) -> impl Iterator<Item = usize> {
    forecast.errors.iter().map(move |&error| {
        let error = (u32::from(error) * u32::from(gain) / GAIN_UNIT) as usize;
        DISTRIBUTION_OF[error.min(DISTRIBUTION_OF.len() - 1)].into()
    })
}

/// The chances of the symbols that one distribution has to code, up to the largest of them.
fn fit(symbols: &[(usize, usize)], index: usize) -> Distribution {
    // The coder wants at least two symbols that can occur.
    let mut counts = vec![1.0_f64; 2];
    for &(_, symbol) in symbols.iter().filter(|(other, _)| *other == index) {
        counts.resize(counts.len().max(symbol + 1), 0.0);
        counts[symbol] += 1.0;
    }
    Distribution::from_floating_point_probabilities_perfect(&counts).expect("they are counts")
}

fn take_lookup(bytes: &mut &[u8]) -> Option<Lookup> {
    let mut number = || take(bytes).ok().map(u16::from_le_bytes);
    let symbols = number().filter(|symbols| (2..=256).contains(symbols))?;
    let chances: Vec<_> = (0..symbols).map(|_| number()).collect::<Option<_>>()?;
    Lookup::from_nonzero_fixed_point_probabilities(chances, false).ok()
}

/// Numbers the errors by their size: 0, -1, 1, -2 and so on.
fn zigzag(error: i8) -> usize {
    (((error << 1) ^ (error >> 7)) as u8).into()
}

fn unzigzag(symbol: usize) -> i8 {
    (symbol >> 1) as i8 ^ -((symbol & 1) as i8)
}
