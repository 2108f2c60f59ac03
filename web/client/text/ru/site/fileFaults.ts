import type { Catalogue } from "../../en";

export const fileFaults: Catalogue["fileFaults"] = {
  pdn_input_failed: () => "Файл не удалось дочитать до конца.",
  pdn_not_a_move: ({ text }) => `«${text}» — не ход. Примечания пишут в фигурных скобках.`,
  pdn_bad_tag: () => "Это не тег. У тега есть имя латинскими буквами и значение в кавычках.",
  pdn_unclosed_tag: () => "Тег не закрыт кавычкой и квадратной скобкой.",
  pdn_conflicting_tags: ({ tag }) => `У партии два разных тега ${tag}.`,
  pdn_unclosed_comment: () => "Комментарий, который здесь начинается, не закрыт фигурной скобкой.",
  pdn_stray_brace: () => "Эта фигурная скобка не закрывает никакой комментарий.",
  pdn_unclosed_variation: () => "Вариант, который здесь начинается, не закрыт скобкой.",
  pdn_stray_parenthesis: () => "Эта скобка не закрывает никакой вариант.",
  pdn_token_too_long: ({ max }) => `Тег, комментарий или слово длиннее предела (байт: ${max}).`,
  pdn_game_too_long: ({ max }) => `Партия длиннее предела (байт: ${max}).`,
  pdn_too_many_tags: ({ max }) => `У партии слишком много тегов: допустимо не больше ${max}.`,
  pdn_too_deep: ({ max }) =>
    `Варианты вложены слишком глубоко: уровней может быть не больше ${max}.`,
  pdn_unknown_game_type: ({ text }) =>
    `В теге GameType указано «${text}», а таких шашек в Дамке нет.`,
  pdn_unknown_square: ({ square }) => `На этой доске нет игрового поля «${square}».`,
  pdn_ambiguous_move: ({ moves }) => `Ход неоднозначен. Запишите один из этих: ${moves}.`,
  pdn_tree_no_start: () => "У партии нет начальной позиции.",
  pdn_tree_bad_parent: () => "Ход не продолжает ни одну из предыдущих позиций.",
  pdn_tree_bad_mark: ({ text }) => `«${text}» — не оценка хода вроде ! или ?!.`,
  pdn_board_name: ({ text, max }) =>
    `«${text}» не годится для названия доски: нужны буквы, цифры и дефисы, не больше ${max}.`,
  pdn_board_height: ({ min, max }) =>
    `Число рядов доски в BoardLayout должно быть от ${min} до ${max}.`,
  pdn_board_width: ({ min, max }) =>
    `Число столбцов доски в BoardLayout должно быть от ${min} до ${max}.`,
  pdn_board_ragged: ({ row, columns }) =>
    `В ряду ${row} тега BoardLayout знаков должно быть ${columns}, как в первом.`,
  pdn_board_unknown_sign: ({ row, column, text }) =>
    `BoardLayout, ряд ${row}, столбец ${column}: «${text}» — не один из знаков w, b, o, . и #.`,
  pdn_board_colour: ({ row, column }) =>
    `BoardLayout, ряд ${row}, столбец ${column}: тёмные и светлые поля не чередуются.`,
  pdn_board_unequal: ({ row, column, other_row, other_column }) =>
    `BoardLayout, ряд ${row}, столбец ${column}: поле должно соответствовать ряду ${other_row}, столбцу ${other_column}, чтобы доска была одинаковой для обеих сторон.`,
  pdn_board_crowned: ({ row, column }) =>
    `BoardLayout, ряд ${row}, столбец ${column}: простая в начале партии стоит на дамочном поле.`,
  pdn_board_dead_end: ({ row, column }) =>
    `BoardLayout, ряд ${row}, столбец ${column}: белой простой отсюда некуда идти вперёд.`,
  pdn_board_no_first_step: () => "На доске из BoardLayout у белых нет первого хода.",
  fen_too_long: ({ max }) => `FEN длиннее предела (символов: ${max}).`,
  fen_bad_turn: ({ text }) => `FEN начинается с буквы стороны, чей ход, а не с «${text}».`,
  fen_no_pieces: () => "В FEN не указано ни одной шашки.",
  fen_bad_list: ({ text }) => `Список «${text}» не начинается с буквы стороны.`,
  fen_side_twice: ({ side }) => `${side} указаны дважды.`,
  fen_missing_square: ({ side }) => `${side}: в списке пропущено поле.`,
  fen_unknown_square: ({ square }) => `На этой доске нет игрового поля «${square}».`,
  fen_bad_range: ({ text }) => `Диапазон «${text}» должен идти от меньшего номера к большему.`,
  fen_absent_side: ({ side }) => `${side} в этих шашках не играют.`,
  fen_off_board: () => "Шашка стоит на поле, которого нет на этой доске.",
  fen_square_twice: ({ square }) => `Поле ${square} указано дважды.`,
  fen_uncrowned_man: ({ side, square }) => `${side}: простая стоит на дамочном поле ${square}.`,
  fen_absent_biy: () => "В этих шашках нет бия.",
  fen_second_biy: ({ side }) => `${side}: бий может быть только один.`,
  fen_too_many_pieces: ({ side, max }) => `${side}: шашек может быть не больше ${max}.`,
  pdn_text_outside_game: ({ text }) =>
    `Текст, не относящийся ни к одной партии, пропущен, начиная с «${text}».`,
  pdn_encoding_guessed: ({ encoding }) => `Файл не в Юникоде и прочитан в кодировке ${encoding}.`,
  pdn_undecodable_bytes: () => "Байты, которые не читаются в кодировке файла, заменены.",
  pdn_braces_in_comment: () => "Фигурные скобки внутри комментария заменены круглыми.",
  pdn_control_characters: () => "Управляющие символы заменены пробелами.",
  pdn_repeated_tag: ({ tag }) => `Второй тег ${tag} стал комментарием.`,
  pdn_unplayable_variation: () => "Вариант невозможно разыграть, и он стал комментарием.",
  pdn_results_differ: ({ result, text }) =>
    `После ходов стоит ${result}, но оставлен результат «${text}» из тега Result.`,
  pdn_tag_overruled: ({ variant, tag, text }) =>
    `Партия прочитана как «${variant}», а тег ${tag} со значением «${text}» пропущен.`,
  pdn_turn_assumed: ({ side }) => `В FEN не сказано, чей ход. ${side} ходят первыми.`,
  pdn_single_jump_assumed: ({ move }) =>
    `Ход ${move} прочитан как взятие одной шашки, хотя у более длинного взятия те же начало и конец.`,
};

export const fileContext: Catalogue["fileContext"] = {
  move: (move) => `Ход ${move}.`,
  fits: (variant) => `Партия соответствует правилам «${variant}».`,
};
