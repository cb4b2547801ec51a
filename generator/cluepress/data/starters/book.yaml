# A book. `cluepress build` makes its pages, and
# `cluepress cover` makes its cover.
kind: book
title: My Puzzle Book
subtitle: Puzzles for a quiet hour
author: ""  # as it should be printed
paper: 8.5x11in
# kdp, ingram or lulu; remove it to print at home
printer: kdp
# newspaper, worksheet, large-print, extra-large-print or pocket
layout: newspaper
# Another number gives other puzzles.
seed: 0
# Keeps each puzzle as it was first made, so that
# `cluepress proof` and `redo` can revise it.
lock: true
# Lets a solver look up one answer at a time.
hint_pages: true
blurb: >
  Sharpen a pencil, find a good chair, and see
  how many you can solve.
# style: poster, newsstand, classic, tiles,
# sunburst or mosaic
cover: {style: poster, color: navy}

puzzles:
  # `cluepress topics` lists the topics.
  - section: Part One
  - {kind: acrostic, topic: birds, count: 3, difficulty: easy}
  - {kind: acrostic, topic: sea, count: 3}
  - section: Part Two
  - {kind: acrostic, topic: words, count: 3}
  - {kind: acrostic, topic: music, count: 3, difficulty: hard}
  # Passages found in a whole book:
  # - {kind: acrostic, passages: walden.epub, count: 10}
  # A table with the columns quote and source:
  # - {kind: acrostic, from: quotes.csv}
  # Specs that you keep in files:
  # - acrostics/*.yaml

  - section: Part Three
  - {kind: wordgrid, count: 3, difficulty: medium}
  - {kind: wordgrid, count: 3, difficulty: hard}
