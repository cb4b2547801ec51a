# An acrostic. Change the quotation and its source, then run: cluepress build THIS-FILE
# Text that holds a colon or #, or begins with a quotation mark, must go in quotes.
kind: acrostic
title: My Acrostic
quote: >
  If a man does not keep pace with his companions, perhaps it is because he hears a
  different drummer. Let him step to the music which he hears, however measured or far away.
# Author, Title. The answers' first letters spell it, if the quotation has the letters.
source: Henry David Thoreau, Walden
difficulty: medium            # easy, medium or hard
seed: 0                  # another number gives other answers

# The answers are found for you. To write your own, list them like this, and add
# `compose: true` to have the rest found:
# answers:
#   - DESSERT: Sweet end to a meal

layout: worksheet             # or newspaper, large-print, pocket
paper: letter                 # or a4, a5, legal, 6x9in
# word_bank: true             # print the answers in alphabetical order
# show_initials: true         # fill in their first letters
