# The quotation in a grid, with a dark cell between words.
extends: worksheet
style: grid
name_line: false
