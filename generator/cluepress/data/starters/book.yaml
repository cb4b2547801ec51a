# A book. Build it with: cluepress build THIS-FILE
# and its cover with:    cluepress cover THIS-FILE -o cover.pdf
kind: book
title: My Puzzle Book
subtitle: Acrostics and word grids
author: Your Name
paper: 8.5x11in
printer: kdp                  # or ingram, lulu; remove the line for a home printer
layout: newspaper             # or worksheet, large-print, pocket
seed: 0                  # another number gives other puzzles
blurb: Sharpen a pencil. Here are quotations to uncover and words to hunt, with every answer at the back.

puzzles:
  - section: Acrostics
  - kind: acrostic
    quote: >
      If a man does not keep pace with his companions, perhaps it is because he hears a
      different drummer. Let him step to the music which he hears, however measured or far away.
    source: Henry David Thoreau, Walden
  # - acrostics/*.yaml                      # specs that you keep in files
  # - {kind: acrostic, from: quotes.csv}    # one puzzle a row; head the columns quote and source

  - section: Word Grids
  - {kind: wordgrid, count: 10, difficulty: easy}
  - {kind: wordgrid, count: 10, difficulty: hard}
