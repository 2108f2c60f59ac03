//! A game with its variations as a flat list of positions, from PDN and to it.

use std::collections::{BTreeMap, HashMap};

use damka_game::rule_errors;
use damka_proto::coach::v1 as pb;
use damka_rules::{
    Variant,
    pdn::{Record, TreeNode},
};
use damka_runtime::Result;
use damka_types::Refusal;

pub(crate) fn of_record(record: &Record) -> Vec<pb::Node> {
    let show = |node: TreeNode| pb::Node {
        parent: node.parent.map(|parent| parent as u32),
        r#move: node.played.map(|played| damka_wire::show(record.variant(), &played)),
        notation: node.notation,
        fen: node.fen,
        main_line: node.main_line,
        comments: node.comments,
        comments_before: node.comments_before as u32,
        glyphs: node.glyphs.into_iter().map(Into::into).collect(),
    };
    record.tree().into_iter().map(show).collect()
}

/// Call it through a [`Meter`](damka_wire::Meter), as a tree may be full of crowded positions.
pub(crate) fn to_pdn(
    variant: &Variant,
    tags: &HashMap<String, String>,
    nodes: &[pb::Node],
) -> Result<String> {
    let read = |node: &pb::Node| {
        let glyphs = node.glyphs.iter().map(|&glyph| glyph.try_into()).collect::<Result<_, _>>();
        Ok(TreeNode {
            parent: node.parent.map(|parent| parent as usize),
            path: node.r#move.iter().flat_map(|played| played.path.clone()).collect(),
            fen: node.fen.clone(),
            mark: TreeNode::mark_of(&node.notation).to_owned(),
            main_line: node.main_line,
            comments: node.comments.clone(),
            comments_before: node.comments_before as usize,
            glyphs: glyphs.map_err(|_| Refusal::InvalidGlyph { max: u16::MAX })?,
            ..TreeNode::default()
        })
    };
    let nodes: Vec<_> = nodes.iter().map(read).collect::<Result<_>>()?;
    let tags: BTreeMap<_, _> =
        tags.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
    let record = Record::from_tree(variant, tags, &nodes);
    Ok(record.map_err(|error| rule_errors::refusal(&error).under("invalid_tree"))?.to_string())
}
