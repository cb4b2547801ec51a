"""This package shows a book's real pages in the editor, and makes changes through its lock.

The whole book is laid out for each edit, but its plan and each puzzle's pages are cached, and a
page is drawn only when it comes into view. Preflight runs in a process of its own.
"""
