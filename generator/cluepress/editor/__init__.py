"""`cluepress edit`: a spec beside its pages, in a browser."""
