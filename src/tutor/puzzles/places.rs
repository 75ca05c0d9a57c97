//! The cells and rungs of a program's run, in pictures and in words.

use crate::tutor::messages::{list, text};
use crate::tutor::report::{Block, Spot};
use crate::tutor::watch::Place;

const MAX_NAMED: usize = 6;

pub fn spot(place: Place) -> Spot {
    Spot { row: place.row.saturating_sub(1), col: place.col.saturating_sub(1) }
}

pub fn listed<'a>(places: impl IntoIterator<Item = &'a Place>) -> String {
    list(places.into_iter(), ", ", MAX_NAMED)
}

/// Marks the places, if the block is a picture. Its legend says which of them lie outside.
pub fn flag(block: &mut Block, places: &[Place]) {
    let (Block::Picture(picture), [_, ..]) = (block, places) else { return };
    let size = picture.panels[0].drawing.size();
    let outside: Vec<&Place> =
        places.iter().filter(|&&place| spot(place).index(size).is_none()).collect();
    let meaning = match outside.len() {
        0 => text!("watch.flag", places = listed(places)),
        _ => text!("watch.flag_outside", places = listed(places), outside = listed(outside)),
    };
    picture.flag(places.iter().copied().map(spot).collect(), meaning);
}
