"""Reading YAML, text and tables into values that remember where they were typed."""
