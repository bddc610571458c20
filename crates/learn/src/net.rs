//! A trained network. Its bytes are little-endian: three counts, each output's weights, each clue's hash in order, and
//! then for each clue a scale and one signed byte for each hidden unit, or half a byte once it is [`halved`].

use crate::Clues;

#[derive(Clone, Copy)]
pub struct Net<'a> {
    width: usize,
    outputs: &'a [[u8; 4]],
    hashes: &'a [[u8; 4]],
    rows: &'a [u8],
}

impl<'a> Net<'a> {
    /// Of bytes that [`train`](crate::train) gave.
    pub const fn new(bytes: &'a [u8]) -> Self {
        let (words, _) = bytes.as_chunks::<4>();
        let (width, outputs) = (u32::from_le_bytes(words[0]) as usize, u32::from_le_bytes(words[1]) as usize);
        let clues = u32::from_le_bytes(words[2]) as usize;
        let (weights, rest) = words.split_at(3).1.split_at(outputs * width);
        let rows = bytes.split_at(4 * (3 + weights.len() + clues)).1;
        Self { width, outputs: weights, hashes: rest.split_at(clues).0, rows }
    }

    /// One for each output. A clue that it never learned counts for nothing.
    pub fn scores(&self, clues: &Clues) -> Vec<f32> {
        let mut hidden = vec![0.0; self.width];
        let length = self.rows.len() / self.hashes.len().max(1);
        for (hash, strength) in &clues.0 {
            let Ok(at) = self.hashes.binary_search_by_key(hash, |known| u32::from_le_bytes(*known)) else { continue };
            let (scale, weights) = self.rows[at * length..][..length].split_first_chunk().expect("a row has a scale");
            let scale = strength * f32::from_le_bytes(*scale);
            let (first, second) = hidden.split_at_mut(weights.len());
            if second.is_empty() {
                add(first, weights, scale, u8::cast_signed);
            } else {
                add(first, weights, scale, |both| both.cast_signed() >> 4);
                add(second, weights, scale, |both| (both << 4).cast_signed() >> 4);
            }
        }
        let score = |weights: &[[u8; 4]]| {
            weights.iter().zip(&hidden).map(|(weight, unit)| f32::from_le_bytes(*weight) * unit.max(0.0)).sum()
        };
        self.outputs.chunks(self.width).map(score).collect()
    }
}

fn add(units: &mut [f32], weights: &[u8], scale: f32, read: impl Fn(u8) -> i8) {
    units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += scale * f32::from(read(*weight)));
}

/// Nearly the same network in about half the bytes, from those that [`train`](crate::train) gave for an even width.
pub fn halved(bytes: &[u8]) -> Vec<u8> {
    const STEP: f32 = i8::MAX as f32 / 7.0;
    let net = Net::new(bytes);
    assert!(net.width.is_multiple_of(2), "two units share each byte");
    let coarse = |weight: &u8| ((f32::from(weight.cast_signed()) / STEP).round() as i8).cast_unsigned() & 0xf;
    let mut halved = bytes[..bytes.len() - net.rows.len()].to_vec();
    for (scale, weights) in net.rows.chunks(4 + net.width).filter_map(<[u8]>::split_first_chunk) {
        let (first, second) = weights.split_at(net.width / 2);
        halved.extend((f32::from_le_bytes(*scale) * STEP).to_le_bytes());
        halved.extend(first.iter().zip(second).map(|(high, low)| coarse(high) << 4 | coarse(low)));
    }
    halved
}

pub(crate) fn bytes(width: usize, outputs: &[f32], hashes: &[u32], rows: &[f32]) -> Vec<u8> {
    let counts = [width, outputs.len() / width, hashes.len()];
    let mut bytes: Vec<u8> = counts.iter().flat_map(|count| (*count as u32).to_le_bytes()).collect();
    bytes.extend(outputs.iter().flat_map(|weight| weight.to_le_bytes()));
    bytes.extend(hashes.iter().flat_map(|hash| hash.to_le_bytes()));
    for row in rows.chunks(width) {
        let scale = row.iter().fold(f32::EPSILON, |most, weight| most.max(weight.abs())) / f32::from(i8::MAX);
        bytes.extend(scale.to_le_bytes());
        bytes.extend(row.iter().map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
    }
    bytes
}
