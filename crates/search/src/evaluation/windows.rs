//! Overlapping rectangles of the board, within which every arrangement of men has a weight.

use crate::perspective::Perspective;

pub(super) const MAX_WINDOWS: usize = 9;

/// The numbers of the squares in each window. They cover a side's own half and the middle; the
/// other half is covered from the other seat.
pub(super) fn windows(perspective: &Perspective) -> Vec<Vec<usize>> {
    let is_chequered = 2 * perspective.places().len() <= perspective.columns * perspective.rows + 1;
    // Eight or nine squares: more would need far more games to learn from.
    let span = if is_chequered { 4 } else { 3 };
    let room = |length: usize| length.saturating_sub(span);
    let lefts =
        spread(room(perspective.columns), (room(perspective.columns).div_ceil(2) + 1).min(4));
    // The last row of windows stops short of its own image from the other seat.
    let last_bottom =
        (room(perspective.rows) / 2).min(span - 1) / 2 * 2 + usize::from(perspective.rows > 10);
    let bottoms = spread(last_bottom, MAX_WINDOWS / lefts.len());
    // On hexagons a side sits in a corner, so its half lies as far along the columns as the rows.
    let (lefts, bottoms) = if perspective.hexagonal {
        (spread(perspective.columns / 2, 3), spread(perspective.rows / 2, 3))
    } else if perspective.home_rows > 0 {
        // Reserves wait in a fixed order, so only the field has patterns to learn.
        (lefts, (perspective.home_rows..).take(3).collect())
    } else {
        (lefts, bottoms)
    };
    let corners = bottoms.iter().flat_map(|&bottom| lefts.iter().map(move |&left| (left, bottom)));
    let squares_from = |(left, bottom): (usize, usize)| {
        let places = perspective.places().iter().enumerate();
        let inside = places.filter(|(_, (column, row))| {
            (left..left + span).contains(column) && (bottom..bottom + span).contains(row)
        });
        inside.map(|(number, _)| number).collect()
    };
    corners.map(squares_from).collect()
}

/// Up to `count` numbers from zero to `last`, evenly apart.
fn spread(last: usize, count: usize) -> Vec<usize> {
    let gaps = (count - 1).min(last);
    (0..=gaps).map(|gap| (2 * gap * last + gaps) / (2 * gaps).max(1)).collect()
}
