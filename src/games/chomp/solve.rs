//! Solves every shape within a bar at once.
//!
//! Each shape has a rank, which is its place when the shapes are sorted by their rows' lengths as in a dictionary. A
//! bite always lowers the rank. So one pass in order of rank meets each shape after all that it can be bitten to.

use std::ops::Range;

const WORD_BITS: usize = u64::BITS as usize;

/// The shapes within one bar, and how to find the rank of each.
#[derive(Debug)]
pub(super) struct Shapes {
    /// `offsets[row][length]` counts the ways to fill this row and those above it, with this row shorter than `length`.
    /// A shape's rank is the sum of its rows' offsets. Each row has one more entry, which counts all of its lengths.
    offsets: Vec<Vec<u32>>,
    /// A bar taller than it is wide is solved on its side.
    is_turned: bool,
}

/// A set of shapes, with one bit for each rank.
#[derive(Debug)]
pub(super) struct RankSet(Vec<u64>);

impl RankSet {
    /// There is always room for a bit past the last rank, so that a range can end there.
    fn empty(count: usize) -> Self {
        Self(vec![0; count / WORD_BITS + 1])
    }

    pub(super) fn has(&self, rank: usize) -> bool {
        (self.0[rank / WORD_BITS] >> (rank % WORD_BITS)) & 1 == 1
    }

    fn add(&mut self, rank: usize) {
        self.0[rank / WORD_BITS] |= 1 << (rank % WORD_BITS);
    }

    fn add_all(&mut self, Range { start, end }: Range<usize>) {
        let mut word = start / WORD_BITS;
        let mut mask = u64::MAX << (start % WORD_BITS);
        while word < end / WORD_BITS {
            self.0[word] |= mask;
            word += 1;
            mask = u64::MAX;
        }
        let before_the_end = !(u64::MAX << (end % WORD_BITS));
        self.0[word] |= mask & before_the_end;
    }

    /// The first rank from `from` on that is not in the set.
    fn next_absent(&self, from: usize) -> Option<usize> {
        let mut word = from / WORD_BITS;
        let mut absent = !*self.0.get(word)? & (u64::MAX << (from % WORD_BITS));
        while absent == 0 {
            word += 1;
            absent = !*self.0.get(word)?;
        }
        Some(WORD_BITS * word + absent.trailing_zeros() as usize)
    }
}

/// The lengths of a shape's columns. These are the rows of the shape turned on its side.
pub(super) fn column_lengths(rows: &[usize]) -> Vec<usize> {
    let columns = rows.first().copied().unwrap_or(0);
    (0..columns).map(|column| rows.partition_point(|&length| length > column)).collect()
}

impl Shapes {
    /// Returns `None` if the bar holds more than `most` shapes.
    pub(super) fn within(rows: &[usize], most: usize) -> Option<Self> {
        // A bar has more shapes than squares, so a huge one is refused before any table is made.
        let squares = rows.iter().copied().fold(0, usize::saturating_add);
        if squares >= most {
            return None;
        }
        let is_turned = rows.len() > rows[0];
        let rows = if is_turned { column_lengths(rows) } else { rows.to_vec() };

        // Each row's offsets are made from those of the row above it, so the top row comes first.
        let mut offsets: Vec<Vec<u32>> = Vec::new();
        for &longest in rows.iter().rev() {
            let mut row_offsets = vec![0u32];
            for length in 0..=longest {
                let ways_above = match offsets.last() {
                    Some(above) => above[(length + 1).min(above.len() - 1)],
                    None => 1,
                };
                let next_offset = row_offsets[length].checked_add(ways_above)?;
                if next_offset as usize > most {
                    return None;
                }
                row_offsets.push(next_offset);
            }
            offsets.push(row_offsets);
        }
        offsets.reverse();
        Some(Self { offsets, is_turned })
    }

    fn longest(&self, row: usize) -> usize {
        longest_length(&self.offsets[row])
    }

    pub(super) fn rank(&self, rows: &[usize]) -> usize {
        if self.is_turned { self.sum_of_offsets(&column_lengths(rows)) } else { self.sum_of_offsets(rows) }
    }

    fn sum_of_offsets(&self, shape: &[usize]) -> usize {
        shape.iter().zip(&self.offsets).map(|(&length, offsets)| offsets[length] as usize).sum()
    }

    /// The Grundy value of every shape, by rank. It is for bars that fit a board, which have fewer than 255 moves.
    pub(super) fn grundy_values(&self) -> Vec<u8> {
        // Rank 0 is no chocolate at all. Only biting the poison would reach it, so it has a value that never matters.
        let mut values = vec![u8::MAX];
        let mut shape = vec![0; self.offsets.len()];
        // For each value, the last shape that had a bite leading to it. This saves clearing a set for every shape.
        let mut reached_from = [0; 256];
        // For each column, the rank after biting there in the row that is being looked at.
        let mut ranks_after = vec![0; self.longest(0)];
        while self.step_to_next(&mut shape) {
            let rank = values.len() as u32;
            ranks_after.fill(rank);
            // A bite takes all that the bite above it takes, and some of its own row. So the rows go top down.
            for (&length, offsets) in shape.iter().zip(&self.offsets).rev() {
                for (rank_after, &offset_after) in ranks_after.iter_mut().zip(&offsets[..length]) {
                    *rank_after -= offsets[length] - offset_after;
                    reached_from[usize::from(values[*rank_after as usize])] = rank;
                }
            }
            let smallest_missing = reached_from.iter().take_while(|&&from| from == rank).count();
            values.push(smallest_missing as u8);
        }
        values
    }

    /// Turns a shape into the one with the next rank, as an odometer counts. Returns false after the last shape.
    fn step_to_next(&self, shape: &mut [usize]) -> bool {
        for row in (0..shape.len()).rev() {
            let fits_on_the_row_below = row == 0 || shape[row] < shape[row - 1];
            if shape[row] < self.longest(row) && fits_on_the_row_below {
                shape[row] += 1;
                return true;
            }
            shape[row] = 0;
        }
        false
    }

    /// Finds the shapes that the player to move wins.
    ///
    /// The next shape that is not yet known to be won is lost. Every shape that one bite turns into it is then won.
    pub(super) fn sieve(&self) -> RankSet {
        let count = self.offsets[0][self.longest(0) + 1] as usize;
        let mut won = RankSet::empty(count);
        let mut shape = vec![0; self.offsets.len()];
        // Rank 0 is no chocolate at all, which never comes about.
        let mut from = 1;
        while let Some(lost) = won.next_absent(from)
            && lost < count
        {
            self.move_to_rank(&mut shape, lost);
            self.add_shapes_bitten_to(&shape, lost, &mut won);
            from = lost + 1;
        }
        won
    }

    /// Turns a shape into the one with this rank. Lost shapes are close together, so each length has not far to go.
    fn move_to_rank(&self, shape: &mut [usize], rank: usize) {
        let mut remainder = rank;
        for (length, offsets) in shape.iter_mut().zip(&self.offsets) {
            while offsets[*length] as usize > remainder {
                *length -= 1;
            }
            while offsets[*length + 1] as usize <= remainder {
                *length += 1;
            }
            remainder -= offsets[*length] as usize;
        }
    }

    /// Adds every shape that one bite turns into `shape`.
    ///
    /// A bite leaves a run of equal rows. So it is undone by lengthening the first row of a run, and perhaps the rest.
    fn add_shapes_bitten_to(&self, shape: &[usize], rank: usize, won: &mut RankSet) {
        let mut first_row = 0;
        let mut length_below = usize::MAX;
        for run in shape.chunk_by(|one, other| one == other) {
            let length = run[0];
            let longest = length_below.min(self.longest(first_row));
            if length == 0 {
                // The empty rows are at the top, so all the ways to fill them have consecutive ranks.
                let ways = self.offsets[first_row][longest + 1] as usize;
                won.add_all(rank + 1..rank + ways);
            } else {
                add_lengthened(&self.offsets[first_row..first_row + run.len()], length, longest, rank, won);
            }
            first_row += run.len();
            length_below = length;
        }
    }
}

/// A row has an offset for each length from 0 to its longest, and then one more.
fn longest_length(row_offsets: &[u32]) -> usize {
    row_offsets.len() - 2
}

/// Adds every shape in which the first row of a run grows from `length`, up to `longest`. The other rows may grow too.
fn add_lengthened(run_offsets: &[Vec<u32>], length: usize, longest: usize, rank: usize, won: &mut RankSet) {
    let Some((offsets, rows_above)) = run_offsets.split_first() else { return };
    for longer in length + 1..=longest.min(longest_length(offsets)) {
        let longer_rank = rank + (offsets[longer] - offsets[length]) as usize;
        won.add(longer_rank);
        if !rows_above.is_empty() {
            add_lengthened(rows_above, length, longer, longer_rank, won);
        }
    }
}
