/** The parameters of a fault or warning, each already written as text. */
export type FaultValues = Record<
  | "cause"
  | "column"
  | "columns"
  | "encoding"
  | "fits"
  | "max"
  | "min"
  | "move"
  | "moves"
  | "other_column"
  | "other_row"
  | "result"
  | "row"
  | "side"
  | "square"
  | "tag"
  | "text"
  | "variant",
  string
>;

/** Faults and warnings in PDN and FEN, by the codes that docs/pdn.md lists. */
export const fileFaults = {
  pdn_input_failed: () => "The file could not be read to its end.",
  pdn_not_a_move: ({ text }: FaultValues) =>
    `“${text}” is not a move. Remarks belong between braces.`,
  pdn_bad_tag: () => "This is not a tag. A tag has a name in Latin letters and a value in quotes.",
  pdn_unclosed_tag: () => "This tag is not closed with a quote and a square bracket.",
  pdn_conflicting_tags: ({ tag }: FaultValues) => `The game has two different ${tag} tags.`,
  pdn_unclosed_comment: () => "The comment that opens here is not closed with a brace.",
  pdn_stray_brace: () => "This brace closes no comment.",
  pdn_unclosed_variation: () => "The variation that opens here is not closed with a parenthesis.",
  pdn_stray_parenthesis: () => "This parenthesis closes no variation.",
  pdn_token_too_long: ({ max }: FaultValues) =>
    `A tag, comment or word is longer than ${max} bytes.`,
  pdn_game_too_long: ({ max }: FaultValues) => `The game is longer than ${max} bytes.`,
  pdn_too_many_tags: ({ max }: FaultValues) => `The game has more than ${max} tags.`,
  pdn_too_deep: ({ max }: FaultValues) => `Variations are nested more than ${max} deep.`,
  pdn_unknown_game_type: ({ text }: FaultValues) =>
    `GameType “${text}” is not a variant that Damka plays.`,
  pdn_unknown_square: ({ square }: FaultValues) => `This board has no playable square “${square}”.`,
  pdn_ambiguous_move: ({ moves }: FaultValues) =>
    `The move is ambiguous. Write it as one of these: ${moves}.`,
  pdn_tree_no_start: () => "The game has no start position.",
  pdn_tree_bad_parent: () => "A move follows no earlier position.",
  pdn_tree_bad_mark: ({ text }: FaultValues) => `“${text}” is not a mark such as ! or ?!.`,
  pdn_board_name: ({ text, max }: FaultValues) =>
    `“${text}” cannot name a board. Use up to ${max} letters, digits and hyphens.`,
  pdn_board_height: ({ min, max }: FaultValues) =>
    `The board in BoardLayout must have ${min} to ${max} rows.`,
  pdn_board_width: ({ min, max }: FaultValues) =>
    `The board in BoardLayout must have ${min} to ${max} columns.`,
  pdn_board_ragged: ({ row, columns }: FaultValues) =>
    `Row ${row} of BoardLayout must have ${columns} signs, as the first has.`,
  pdn_board_unknown_sign: ({ row, column, text }: FaultValues) =>
    `Row ${row}, column ${column} of BoardLayout: “${text}” is none of w, b, o, . and #.`,
  pdn_board_colour: ({ row, column }: FaultValues) =>
    `Row ${row}, column ${column} of BoardLayout: dark and light squares do not alternate.`,
  pdn_board_unequal: ({ row, column, other_row, other_column }: FaultValues) =>
    `Row ${row}, column ${column} of BoardLayout must mirror row ${other_row}, column ${other_column}, so that both sides have the same board.`,
  pdn_board_crowned: ({ row, column }: FaultValues) =>
    `Row ${row}, column ${column} of BoardLayout: a man starts on the row that crowns it.`,
  pdn_board_dead_end: ({ row, column }: FaultValues) =>
    `Row ${row}, column ${column} of BoardLayout: a white man here would have no way forward.`,
  pdn_board_no_first_step: () => "On the board in BoardLayout, White has no first move.",
  fen_too_long: ({ max }: FaultValues) => `The FEN is longer than ${max} characters.`,
  fen_bad_turn: ({ text }: FaultValues) =>
    `A FEN starts with the side to move, and not with “${text}”.`,
  fen_no_pieces: () => "The FEN lists no pieces.",
  fen_bad_list: ({ text }: FaultValues) =>
    `The list “${text}” does not start with its side’s letter.`,
  fen_side_twice: ({ side }: FaultValues) => `${side}’s pieces are listed twice.`,
  fen_missing_square: ({ side }: FaultValues) => `A square is missing in ${side}’s list.`,
  fen_unknown_square: ({ square }: FaultValues) => `This board has no playable square “${square}”.`,
  fen_bad_range: ({ text }: FaultValues) =>
    `The range “${text}” must go from a lower number to a higher one.`,
  fen_absent_side: ({ side }: FaultValues) => `${side} does not play in this variant.`,
  fen_off_board: () => "A piece stands on a square that this board does not have.",
  fen_square_twice: ({ square }: FaultValues) => `Square ${square} is named twice.`,
  fen_uncrowned_man: ({ side, square }: FaultValues) =>
    `${side} has a man on ${square}, where it would be crowned.`,
  fen_absent_biy: () => "This variant has no biy.",
  fen_second_biy: ({ side }: FaultValues) => `${side} has more than one biy.`,
  fen_too_many_pieces: ({ side, max }: FaultValues) => `${side} has more than ${max} pieces.`,
  pdn_text_outside_game: ({ text }: FaultValues) =>
    `Text that belongs to no game is left out, from “${text}” on.`,
  pdn_encoding_guessed: ({ encoding }: FaultValues) =>
    `The file is not Unicode, and is read as ${encoding}.`,
  pdn_undecodable_bytes: () => "Bytes that are not text in the file’s encoding are replaced.",
  pdn_braces_in_comment: () => "Braces inside a comment become parentheses.",
  pdn_control_characters: () => "Control characters become spaces.",
  pdn_repeated_tag: ({ tag }: FaultValues) => `A second ${tag} tag becomes a comment.`,
  pdn_unplayable_variation: () => "A variation cannot be played, and becomes a comment.",
  pdn_results_differ: ({ result, text }: FaultValues) =>
    `The moves end in ${result}, but the Result tag’s “${text}” is kept.`,
  pdn_tag_overruled: ({ variant, tag, text }: FaultValues) =>
    `The game is read as ${variant}, and its ${tag} tag “${text}” is left out.`,
  pdn_turn_assumed: ({ side }: FaultValues) =>
    `The FEN does not say whose turn it is, so ${side} moves first.`,
  pdn_single_jump_assumed: ({ move }: FaultValues) =>
    `${move} is read as one jump, though a longer capture has the same ends.`,
};

/** Sentences that go before or after a fault's own. */
export const fileContext = {
  move: (move: string) => `Move ${move}.`,
  fits: (variant: string) => `The game would be legal as ${variant}.`,
};
