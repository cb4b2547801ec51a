"""These modules read the files that users bring: tables, word lists, collections and books.

A file and a paste take the same steps. `formats` turns the text into a table of cells, and `roles`
says what each column holds. If two readings are left, the table carries a `Question` with the keys
that choose each.
"""
