kind: wordgrid
version: 1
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
