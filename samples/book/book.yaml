# A whole book: cluepress build samples/book/book.yaml
# Its cover:    cluepress cover samples/book/book.yaml -o cover.pdf
# The quotations are in the public domain; quotes.csv credits each.
kind: book
title: Fireside Puzzles
subtitle: 20 acrostics and 24 word grids
author: The cluepress authors
year: 2026
paper: 8.5x11in
printer: kdp
layout: newspaper
introduction: |
  Here are two kinds of puzzle for a long evening. Each acrostic hides a few lines from a
  writer worth rereading, and gives them up a letter at a time. Each word grid holds dozens of
  words you know, and at least one long one that has been staring at you all along.

  Use a pencil, skip about as you please, and look at the answers whenever it stops being fun.
blurb: |
  Uncover a line of Austen, Dickens or Thoreau, one clue at a time. Then hunt through grids of
  letters for birds, trees, weather and words of eight letters and more.

  Forty-four puzzles, from easy to hard, with room to write and every answer at the back.
puzzles:
  - section: Acrostics
  - {kind: acrostic, from: quotes.csv}
  - section: Word Grids
  - {kind: wordgrid, count: 7, difficulty: easy}
  - {kind: wordgrid, title: On the Wing, theme: birds}
  - {kind: wordgrid, count: 7, difficulty: medium}
  - {kind: wordgrid, title: Into the Woods, theme: trees, size: 5x5}
  - {kind: wordgrid, count: 7, difficulty: hard}
  - {kind: wordgrid, title: Rain or Shine, theme: weather, size: 5x5}
