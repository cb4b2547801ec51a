"""The start screen turns a word list, a quotation or a topic into a new spec."""
