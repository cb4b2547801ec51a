"""A lock keeps a book's puzzles as they were made, with the user's corrections.

Each puzzle is stored under an id that outlives its keys. A snapshot is the puzzle as it was made
from one set of keys. A build finds the lock (`finding`), pairs its orders with the locked puzzles
(`matching`), and picks a snapshot to keep, reword or mend (`memory`). With no snapshot, it drafts
the puzzle around its corrections. It fails if a corrected answer is gone (`corrections`).
"""
