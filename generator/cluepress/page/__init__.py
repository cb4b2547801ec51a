"""Measuring and placing things on pages. Nothing here imports a puzzle or draws."""
