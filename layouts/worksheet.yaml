# A classroom sheet: the quotation as flowed blanks, with lines for a name and a date.
# Every other layout starts from this one.
paper: letter
orientation: portrait
margins: 0.5in
font: source-sans
style: blanks
name_line: true
sizes:            # in points
  title: 20
  text: 9.5
  clue: 9         # clues and numbers grow with the blanks when the page has room
  number: 7
  cell: 16
  max_cell: 34
