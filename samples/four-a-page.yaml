# Four different easy boards on one sheet, to cut apart.
kind: wordgrid
title: Warm-Up
difficulty: easy
count: 4
per_page: 4
