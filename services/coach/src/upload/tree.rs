//! A record's nested variations as a flat list, in which each position names its parent.

use damka_proto::coach::v1 as pb;
use damka_rules::{Position, pdn::Node};

pub(super) struct Tree(Vec<(Position, pb::Node)>);

impl Tree {
    pub(super) fn new(start: &Position, main_line: &[Node]) -> Self {
        let mut tree = Self(Vec::new());
        let root = tree.add(start.clone(), pb::Node { main_line: true, ..Default::default() });
        tree.grow(root, main_line, true);
        tree
    }

    pub(super) fn into_nodes(self) -> Vec<pb::Node> {
        self.0.into_iter().map(|(_, node)| node).collect()
    }

    /// Variations are added after their line, so that a position's first child continues it.
    fn grow(&mut self, from: usize, line: &[Node], main_line: bool) {
        let (mut at, mut variations) = (from, Vec::new());
        // Words before a variation's first move or set-up go with it.
        let mut preface = Vec::new();
        for element in line {
            let mut child = || pb::Node {
                parent: Some(at as u32),
                main_line,
                comments_before: preface.len() as u32,
                comments: std::mem::take(&mut preface),
                ..Default::default()
            };
            match element {
                Node::Ply(ply) => {
                    let node = pb::Node {
                        r#move: Some(damka_wire::show(ply.before().variant(), ply.played())),
                        notation: ply.notation() + ply.strength(),
                        ..child()
                    };
                    at = self.add(ply.before().after(ply.played()), node);
                }
                Node::Setup(position) => at = self.add(position.clone(), child()),
                Node::Comment(comment) if at == from && !main_line => {
                    preface.push(comment.text().to_owned());
                }
                Node::Comment(comment) => self.0[at].1.comments.push(comment.text().to_owned()),
                Node::Nag(glyph) => self.0[at].1.glyphs.push((*glyph).into()),
                Node::Variation(other) => variations.push((self.branch_point(at, other), other)),
            }
        }
        self.0[at].1.comments.append(&mut preface);
        for (from, variation) in variations {
            self.grow(from, variation, false);
        }
    }

    /// A variation replaces the move that led to `at`, or else follows on from it.
    fn branch_point(&self, at: usize, variation: &[Node]) -> usize {
        let start = variation.iter().find_map(|element| match element {
            Node::Ply(ply) => Some(ply.before()),
            _ => None,
        });
        let parent = self.0[at].1.parent.map(|parent| parent as usize);
        parent.filter(|parent| Some(&self.0[*parent].0) == start).unwrap_or(at)
    }

    fn add(&mut self, position: Position, node: pb::Node) -> usize {
        let node = pb::Node { fen: position.fen(), ..node };
        self.0.push((position, node));
        self.0.len() - 1
    }
}
