kind: acrostic
version: 1
layout: worksheet
paper: letter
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
