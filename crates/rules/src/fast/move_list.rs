//! A list of moves on the stack.

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use super::{BitMove, Bits};

const ON_STACK: usize = 128;

/// The moves of one position. It costs nothing to make, and derefs to a slice.
///
/// Only a position with more than 128 moves, which takes a board full of kings, uses the heap.
#[derive(Clone, Debug)]
pub struct MoveList<B: Bits> {
    stack: ArrayVec<BitMove<B>, ON_STACK>,
    /// Every move, once there are too many. The stack then stays full, which keeps the check for
    /// this case out of `push`.
    heap: Vec<BitMove<B>>,
}

impl<B: Bits> MoveList<B> {
    /// An empty list.
    #[inline(always)]
    pub fn new() -> MoveList<B> {
        MoveList { stack: ArrayVec::new(), heap: Vec::new() }
    }

    /// Empties the list.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.stack.clear();
        self.heap.clear();
    }

    /// Adds a move at the end.
    #[inline(always)]
    pub fn push(&mut self, added: BitMove<B>) {
        if self.stack.try_push(added).is_err() {
            self.push_on_heap(added);
        }
    }

    #[cold]
    fn push_on_heap(&mut self, added: BitMove<B>) {
        if self.heap.is_empty() {
            self.heap.extend_from_slice(&self.stack);
        }
        self.heap.push(added);
    }
}

impl<B: Bits> Default for MoveList<B> {
    fn default() -> MoveList<B> {
        MoveList::new()
    }
}

impl<B: Bits> Deref for MoveList<B> {
    type Target = [BitMove<B>];

    #[inline(always)]
    fn deref(&self) -> &[BitMove<B>] {
        if self.heap.is_empty() { &self.stack } else { &self.heap }
    }
}

impl<B: Bits> DerefMut for MoveList<B> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [BitMove<B>] {
        if self.heap.is_empty() { &mut self.stack } else { &mut self.heap }
    }
}

impl<'a, B: Bits> IntoIterator for &'a MoveList<B> {
    type Item = &'a BitMove<B>;
    type IntoIter = std::slice::Iter<'a, BitMove<B>>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
