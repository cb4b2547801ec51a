"""Save a spec and its lock as the user works, and keep their earlier versions.

The page has no Undo of its own. It saves each new text, except that the server saves a book's
action. A save from a page whose version is stale is refused.
"""
