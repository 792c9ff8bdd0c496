//! Which of the shapes within a bar are lost, by a sieve: every shape that one bite turns into a lost one is won.

use std::ops::Range;

/// The shapes within one bar. Each has a rank, its place in dictionary order, which a bite always lowers.
#[derive(Debug)]
pub(super) struct Shapes {
    /// For each row and each length of it, how many ways there are to go on from a shorter one.
    /// A shape's rank is the sum of these, and the last of a row counts all of its lengths.
    before: Vec<Vec<u32>>,
    /// A bar taller than it is wide is solved on its side.
    is_turned: bool,
}

/// A bit for each rank.
#[derive(Debug)]
pub(super) struct Won(Vec<u64>);

impl Won {
    pub(super) fn has(&self, rank: usize) -> bool {
        self.0[rank / 64] >> (rank % 64) & 1 == 1
    }

    fn add(&mut self, rank: usize) {
        self.0[rank / 64] |= 1 << (rank % 64);
    }

    fn add_all(&mut self, Range { start, end }: Range<usize>) {
        let (mut word, mut bits) = (start / 64, u64::MAX << (start % 64));
        while word < end / 64 {
            self.0[word] |= bits;
            (word, bits) = (word + 1, u64::MAX);
        }
        self.0[word] |= bits & !(u64::MAX << (end % 64));
    }

    fn next_absent(&self, from: usize) -> Option<usize> {
        let (mut word, mut wanted) = (from / 64, u64::MAX << (from % 64));
        while wanted & !self.0.get(word)? == 0 {
            (word, wanted) = (word + 1, u64::MAX);
        }
        Some(64 * word + (wanted & !self.0[word]).trailing_zeros() as usize)
    }
}

/// The lengths of the columns.
pub(super) fn turned(rows: &[usize]) -> Vec<usize> {
    (0..rows.first().copied().unwrap_or(0)).map(|column| rows.partition_point(|&length| length > column)).collect()
}

impl Shapes {
    /// `None` if there are more than `most`.
    pub(super) fn within(rows: &[usize], most: usize) -> Option<Self> {
        if rows.iter().fold(0, |squares: usize, &length| squares.saturating_add(length)) >= most {
            return None;
        }
        let is_turned = rows.len() > rows[0];
        let mut before: Vec<Vec<u32>> = Vec::new();
        for &longest in if is_turned { turned(rows) } else { rows.into() }.iter().rev() {
            let mut counts = vec![0u32];
            for length in 0..=longest {
                let ways = before.last().map_or(1, |next| next[(length + 1).min(next.len() - 1)]);
                counts.push(counts[length].checked_add(ways).filter(|&count| count as usize <= most)?);
            }
            before.push(counts);
        }
        before.reverse();
        Some(Self { before, is_turned })
    }

    fn longest(&self, row: usize) -> usize {
        self.before[row].len() - 2
    }

    pub(super) fn rank(&self, rows: &[usize]) -> usize {
        let sum = |rows: &[usize]| rows.iter().zip(&self.before).map(|(&length, before)| before[length] as usize).sum();
        if self.is_turned { sum(&turned(rows)) } else { sum(rows) }
    }

    /// The Grundy value of every shape, by rank. It is for bars that fit a board, which have fewer than 255 moves.
    pub(super) fn grundy_values(&self) -> Vec<u8> {
        // Rank 0 is no chocolate at all. Only biting the poison would reach it, so it has a value that never matters.
        let mut values = vec![u8::MAX];
        let mut shape = vec![0; self.before.len()];
        // For each value, the last shape that had a bite leading to it. This saves clearing a set for every shape.
        let mut reached_from = [0; 256];
        // For each column, the rank after biting there in the row that is being looked at.
        let mut ranks_after = vec![0; self.longest(0)];
        while self.step_to_next(&mut shape) {
            let rank = values.len() as u32;
            ranks_after.fill(rank);
            // A bite takes all that the bite above it takes, and some of its own row. So the rows go top down.
            for (&length, before) in shape.iter().zip(&self.before).rev() {
                for (rank_after, &bitten_row) in ranks_after.iter_mut().zip(&before[..length]) {
                    *rank_after -= before[length] - bitten_row;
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

    pub(super) fn sieve(&self) -> Won {
        let count = self.before[0][self.longest(0) + 1] as usize;
        let (mut won, mut shape) = (Won(vec![0; count / 64 + 1]), vec![0; self.before.len()]);
        // Rank 0 is no chocolate at all, which never comes about.
        let mut rank = 0;
        while let Some(lost) = won.next_absent(rank + 1).filter(|&lost| lost < count) {
            rank = lost;
            let mut left = rank;
            for (length, before) in shape.iter_mut().zip(&self.before) {
                // The last lost shape is near, so each length is near its last.
                while before[*length] as usize > left {
                    *length -= 1;
                }
                while before[*length + 1] as usize <= left {
                    *length += 1;
                }
                left -= before[*length] as usize;
            }
            self.unbite(&shape, rank, &mut won);
        }
        won
    }

    /// A bite leaves a run of equal rows, so it is undone by lengthening the first of a run, and perhaps the rest.
    fn unbite(&self, shape: &[usize], rank: usize, won: &mut Won) {
        let (mut first, mut above) = (0, usize::MAX);
        for run in shape.chunk_by(|one, other| one == other) {
            let (length, longest) = (run[0], above.min(self.longest(first)));
            if length == 0 {
                won.add_all(rank + 1..rank + self.before[first][longest + 1] as usize);
            } else {
                lengthen(&self.before[first..first + run.len()], length, longest, rank, won);
            }
            (first, above) = (first + run.len(), length);
        }
    }
}

/// Adds every shape in which the first of `rows` grows from `length`, up to `longest`, and the others may follow.
fn lengthen(rows: &[Vec<u32>], length: usize, longest: usize, rank: usize, won: &mut Won) {
    let Some((before, rest)) = rows.split_first() else { return };
    for longer in length + 1..=longest.min(before.len() - 2) {
        let rank = rank + (before[longer] - before[length]) as usize;
        won.add(rank);
        if !rest.is_empty() {
            lengthen(rest, length, longer, rank, won);
        }
    }
}
