# A word grid. Change what you like, then run: cluepress build THIS-FILE
kind: wordgrid
title: My Word Grid
size: 4x4                     # columns x rows, from 3x3 to 8x8
difficulty: medium            # easy, medium or hard
seed: 0                  # another number gives another board

# hide: [HERON, EAGLE]        # plant your own words, and hint at them on the page
# theme: birds                # or plant from a bundled list
# board: [TEAS, RINL, OPQuE, DMAT]    # or give the board yourself
# count: 5                    # make five different boards

dictionary: standard          # common, standard, full, or a file of your own words
spelling: us                  # or uk
layout: worksheet             # or newspaper, large-print, pocket
paper: letter                 # or a4, a5, legal, 6x9in
