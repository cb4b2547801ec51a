"""Putting puzzles on numbered pages: loose sheets, books and covers."""
