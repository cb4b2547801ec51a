# A word grid on a board of your own.
kind: wordgrid
title: Tea Time
board: [TEAS, RINL, "O P Qu E", DMAT]
