# A hard board that the modern set of dice could roll.
kind: wordgrid
title: Roll of the Dice
layout: pocket
difficulty: hard
dice: modern
