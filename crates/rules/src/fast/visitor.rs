//! The way from a position of any variant to code that is generic over its generator.

use super::{Bits, Generator, Node, Referee, instance::Task};

/// Code that runs with whichever generator a variant has.
pub trait Visitor {
    /// What it returns.
    type Output;

    /// Called once. The generator may borrow from the variant, so share it with scoped threads.
    fn visit<G: Generator>(self, generator: G, root: Root<'_, G::Bits>) -> Self::Output;
}

/// Where a search starts.
#[derive(Clone, Copy, Debug)]
pub struct Root<'a, B: Bits> {
    /// The position, with its hash and the draw counts so far.
    pub node: Node<B>,
    /// The rules for wins and draws.
    pub referee: Referee,
    /// The hashes of the earlier positions that could still come again, oldest first. The root's
    /// own is not among them.
    pub history: &'a [u64],
}

/// A visitor and its root, which is cast to the word of whichever generator the variant has.
pub(crate) struct Visit<'a, V> {
    pub(crate) visitor: V,
    pub(crate) root: Root<'a, u128>,
}

impl<V: Visitor> Task for Visit<'_, V> {
    type Output = V::Output;

    fn run<G: Generator>(self, generator: G) -> V::Output {
        let Root { node, referee, history } = self.root;
        self.visitor.visit(generator, Root { node: node.cast(), referee, history })
    }
}
