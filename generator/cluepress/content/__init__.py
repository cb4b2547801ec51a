"""Any kind of puzzle may draw on these passages, clues and topics."""
