"""Foundations that import nothing else of cluepress."""
