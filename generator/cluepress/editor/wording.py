"""Messages for people who use the form, and have never met the word "spec"."""

import re

# What stands in quotes or backticks is the user's own, and is passed over.
_SPEC = re.compile(
    r"`[^`]*`|“[^”]*”|\b(?P<where>in the spec(?=[.,]))"
    r"|\b(?P<lead>[Tt]h(?:e|is)|[Aa]|one|other|no|not|text|its|book's) spec(?=s?\b)"
)


def plainly(message: str) -> str:
    def reworded(match: re.Match[str]) -> str:
        if match["where"]:
            return "in the Text tab"
        return f"{match['lead']} file" if match["lead"] else match[0]

    return _SPEC.sub(reworded, message)
