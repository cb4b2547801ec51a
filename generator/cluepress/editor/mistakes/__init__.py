"""Show diagnostics in the form's words, each with a button that mends it or a box to go to."""
