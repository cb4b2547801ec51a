"""The keys of a book's `cover`."""

from cluepress.source.model import Line, Model, key


class CoverSpec(Model):
    picture: Line = key("A picture for the front, in place of a puzzle.", "")
