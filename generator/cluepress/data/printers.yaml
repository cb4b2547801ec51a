# Print-on-demand rules for a paperback with a black-ink interior. Lengths are in inches,
# unless a comment says points. Printers change their rules: the printer's own page wins.

# What holds for every printer that does not say otherwise.
defaults:
  bleed: 0.125
  bleeds_inside: false        # whether a page with bleed has it on the spine side too
  last_page_blank: false
  most_pages_by_trim: {}
  page_thickness: {}          # by stock; with none, the user enters the spine's width
  spine_extra: 0
  spine_text_clearance: 0.0625
  barcode: [2, 1.2]
  # These four are KDP's figures.
  min_type: 7                 # points
  min_line: 0.75              # points
  min_grey: 0.1               # share of full black
  most_blank_pages: 2         # in a row
  # Checks that only warn, because the printer is not known to refuse a book over them.
  advisory: [type, line, grey, blank_pages, bookmarks]

kdp:
  title: KDP
  trims: [5x8, 5.06x7.81, 5.25x8, 5.5x8.5, 6x9, 6.14x9.21, 6.69x9.61, 7x10, 7.44x9.69,
          7.5x9.25, 8x10, 8.25x6, 8.25x8.25, 8.5x8.5, 8.5x11, 8.27x11.69]
  pages: [24, 828]
  most_pages_by_trim: {8.5x11: 590, 8.27x11.69: 780}
  # Each margin holds from that many pages up.
  inside_margins: {0: 0.375, 151: 0.5, 301: 0.625, 501: 0.75, 701: 0.875}
  outside_margin: 0.25        # top and bottom too, page numbers included
  page_thickness: {white: 0.002252, cream: 0.0025}
  spine_text_from: 80
  advisory: []

ingram:
  title: IngramSpark
  trims: [4x6, 4.25x7, 4.37x7, 4.72x7.48, 5x7, 5x8, 5.06x7.81, 5.25x8, 5.5x8.25, 5.5x8.5,
          5.83x8.27, 6x9, 6.14x9.21, 6.5x6.5, 6.625x10.25, 6.69x9.61, 7x10, 7.44x9.69,
          7.5x9.25, 8x8, 8x10, 8x10.88, 8.25x10.75, 8.25x11, 8.27x11.69, 8.5x8.5, 8.5x9, 8.5x11]
  pages: [18, 1200]
  last_page_blank: true       # the printer puts its own barcode there
  inside_margins: {0: 0.5}
  outside_margin: 0.5
  spine_text_from: 48
  barcode: [1.75, 1]

lulu:
  title: Lulu
  trims: [4.25x6.875, 5x8, 5.5x8.5, 5.83x8.27, 6x9, 6.14x9.21, 6.63x10.25, 7x10, 7.44x9.68,
          7.5x7.5, 8.27x11.69, 8.5x8.5, 8.5x11, 9x7, 11x8.5, 11.69x8.27]
  pages: [32, 800]
  bleeds_inside: true
  inside_margins: {0: 0.5, 61: 0.625, 151: 1.0, 401: 1.125, 601: 1.25}
  outside_margin: 0.5
  page_thickness: {white: 0.002252252, cream: 0.002252252}  # 444 pages to the inch
  spine_extra: 0.06
  spine_text_from: 81
