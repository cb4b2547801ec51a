# This week's spelling list, hidden in a board.
kind: wordgrid
title: Tricky Words
paper: a4
spelling: uk
size: 6x6
dictionary: common
hide: [because, friend, people, which, thought, school, laugh, enough, write, know]
category: spelling words
layout: {lowercase: true, ink_saver: true}
