//! Sets of faces as bare words, and the mixing that makes keys.

/// A bit for each face, by [`Card::index`](crate::Card::index).
pub(crate) type Faces = u64;

/// A face, plus [`FACE_UP`] if it shows.
pub(crate) type Code = u8;

pub(crate) const FACE_UP: Code = 64;
/// The face that stands for the floor under a pile.
pub(crate) const FLOOR: u8 = 63;

#[inline]
pub(crate) fn face(code: Code) -> usize {
    usize::from(code & 63)
}

#[inline]
pub(crate) fn bit(code: Code) -> Faces {
    1 << face(code)
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn each(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize & 63);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// All the faces in the rows that `faces` picks.
#[inline]
pub(crate) fn union(rows: &[Faces; 64], faces: Faces) -> Faces {
    each(faces).fold(0, |all, face| all | rows[face])
}

/// Stirs two words into one that looks random.
#[inline]
pub(crate) fn mix(one: u64, other: u64) -> u64 {
    let product = u128::from(one ^ other ^ 0x9E37_79B9_7F4A_7C15) * 0xD6E8_FEB8_6659_FD93;
    product as u64 ^ (product >> 64) as u64
}

/// A fixed random word for each use and number.
pub(crate) fn salt(purpose: u64, number: usize) -> u64 {
    mix(mix(mix(purpose, 0), number as u64), 0)
}

/// The faces, and all that repeated steps reach from them.
#[inline]
pub(crate) fn closure(mut faces: Faces, step: impl Fn(Faces) -> Faces) -> Faces {
    let mut fresh = faces;
    while fresh != 0 {
        fresh = step(fresh) & !faces;
        faces |= fresh;
    }
    faces
}

pub(crate) fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
