# A 6 x 9 inch paperback.
extends: newspaper
paper: 6x9in
sizes:
  title: 16
  text: 9
  max_cell: 28
