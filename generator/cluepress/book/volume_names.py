"""Read the number in a volume's name or a book's title, and count on from it."""

import re

# A title may also be "The Book I Love" or "Activity Book 8-12", so these words name a volume only
# if the number ends a phrase.
_ENDS_A_PHRASE = r"(?= *(?:$|[:,;)\]|·—]|[-–] |of ))"
_NAME = re.compile(
    rf"(?im)\b(?:(?:volume|vol\.?|week) *\w+|(?:book|part|no\.) *\w+\b{_ENDS_A_PHRASE})"
)
_HIGHEST = 99  # A larger number is a year, or counts the puzzles.


def _roman(number: int) -> str:
    ones = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    tens = ones[number // 10].translate(str.maketrans("IVX", "XLC"))
    return tens + ones[number % 10]


_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()
_NUMERALS = (
    [_roman(number) for number in range(1, 100)],
    *([case(word) for word in _WORDS] for case in (str.lower, str.title, str.upper)),
)


def _numeral(volume: str) -> tuple[re.Match[str], int, list[str]] | None:
    """Return the last numeral in a volume's name, its value, and the numerals of its style."""
    for word in reversed(list(re.finditer(r"[0-9]{1,9}|[A-Za-z]+", volume))):
        if word[0].isdigit():
            return word, int(word[0]), []
        for style in _NUMERALS:
            if word[0] in style:
                return word, style.index(word[0]) + 1, style
    return None


def volume_number(volume: str) -> int | None:
    """Return the number in a volume's name, such as `2`, `II` or `Book Two`, if it has one."""
    numeral = _numeral(volume)
    return numeral[1] if numeral else None


def following(volume: str) -> str | None:
    """Return the next volume's name in the same style, or None if this one has no number."""
    if not (numeral := _numeral(volume)):
        return None
    word, number, style = numeral
    after = style[number] if number < len(style) else str(number + 1)
    if word[0].isdigit():
        after = after.zfill(len(word[0]))
    return volume[: word.start()] + after + volume[word.end() :]


def volume_in(title: str) -> int | None:
    """Return the number of the volume that a title names, as `Birds, Book Two` does."""
    names = (name for name in _NAME.findall(title) if name.lower().startswith(("vol", "book")))
    return next((n for n in map(volume_number, names) if n and n <= _HIGHEST), None)


def renumbered(title: str, volume: str) -> str:
    """Return a title with the next `Week 7`, and the next `Vol. 1` if that names `volume`."""

    def counted_on(name: re.Match[str]) -> str:
        is_week = name[0].lower().startswith("week")
        is_own = is_week or volume_number(name[0]) == volume_number(volume)
        return (is_own and following(name[0])) or name[0]

    return _NAME.sub(counted_on, title)
