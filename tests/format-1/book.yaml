kind: book
version: 1
title: Stored
year: '2026'
puzzles:
- {section: One}
- kind: acrostic
  title: A Small One
  author: The cluepress authors
  quote: Haste makes waste.
  source: English *proverb*
  word_bank: true
  answers:
  - answer: WHEAT
    clue: Grain in most bread
    cells: [11, 1, 9, 7, 4]
    locked: true
  - answer: MASKS
    clue: Disguises at a ball
    cells: [6, 12, 3, 8, 13]
  - answer: TEASE
    clue: Poke gentle fun at
    cells: [14, 5, 2, 10, 15]
- {section: Two}
- kind: wordgrid
  layout: {extends: pocket, ink_saver: true}
  paper: 6x9in
  board:
  - [Qu, I, T]
  - [., A, E]
  dictionary: standard
  spelling: us
  min_length: 3
  scoring: {3: 1, 5: 4}
  family_safe: true
  hide: [QUITE]
  hints: initials
  targets: {good: 3, great: 5, expert: 8}
  solved_for: {board: Qu I T / . A E, min_length: '3', family_safe: 'on', dictionary: standard, spelling: us,
    scoring: 3=1 5=4, hide: QUITE}
  solution: [ATE, EAT, ETA, QUA, QUIET, QUIT, QUITE, TEA, TIE]
  common: [ATE, EAT, QUIET, QUIT, QUITE, TEA, TIE]
