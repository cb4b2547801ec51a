"""Measuring and placing things on pages. Nothing here knows a puzzle or draws."""
