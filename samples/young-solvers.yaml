# For early readers: a word bank, first letters given, and lower case in a font made for them.
kind: acrostic
title: Up With the Sun
layout: {font: andika, lowercase: true, sizes: {text: 12}}
quote: The early bird catches the worm.
source: English proverb
word_bank: true
show_initials: true
answers:
  - ROWDY: Noisy and wild
  - SCARE: Make someone jump by yelling "Boo!"
  - TREE: An oak or an elm
  - THIMBLE: It guards your finger when you sew
  - HATCH: Break out of an egg
