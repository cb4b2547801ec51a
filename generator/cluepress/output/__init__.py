"""Turning frames into files, and checking a PDF against a printer's rules."""
