# A designed board with a theme planted in it.
kind: wordgrid
title: On the Wing
layout: newspaper
theme: birds
size: 5x5
min_length: 3
scoring: newspaper
