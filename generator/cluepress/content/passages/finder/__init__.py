"""This package searches whole books for passages that stand alone and are worth solving.

Every run of sentences of the right length is scored by weighted cues. The hopeful ones are scored
again by a fitted linear model, which has its own weights for reflection, narrative and speech. The
best that do not overlap are kept, and each loses a little for better ones near it.
"""
