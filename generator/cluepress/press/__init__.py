"""The way from input files to output files."""
