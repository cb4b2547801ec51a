kind: wordgrid
title: Easy on the Eyes
layout: large-print
difficulty: easy
seed: 2
