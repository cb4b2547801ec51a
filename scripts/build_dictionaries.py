"""Rebuild the bundled dictionaries from Debian's `scowl` package.

    sudo apt-get install scowl && python scripts/build_dictionaries.py

SCOWL sorts words by size, from 10 (the commonest) to 95, and keeps names, abbreviations and
contractions in files of their own, which are not read. Three model-labelled lists beside this
script correct it: not_words.txt is left out, rare_words.txt is kept out of `common`, and
common_words.txt is promoted to `common`.
"""

import re
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
HERE = Path(__file__).parent
TARGET = HERE.parent / "generator" / "cluepress" / "data" / "words"
LARGEST_SIZE = {"everyday": 20, "common": 35, "standard": 60, "full": 70}
SPELLINGS = {"us": ("english", "american"), "uk": ("english", "british")}
ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
WORDS_THAT_LOOK_ROMAN = {"mix", "mi"}
WORDS_WITHOUT_VOWELS = {"nth", "cwm", "cwms", "crwth", "crwths"}


def listed(name: str) -> set[str]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def is_word(word: str) -> bool:
    if not re.fullmatch("[a-z]{2,}", word):
        return False
    if ROMAN_NUMERAL.fullmatch(word):
        return word in WORDS_THAT_LOOK_ROMAN
    return bool(re.search("[aeiouy]", word)) or word in WORDS_WITHOUT_VOWELS


def scowl_words(spelling: str, largest: int) -> set[str]:
    words: set[str] = set()
    for category in SPELLINGS[spelling]:
        for path in SCOWL.glob(f"{category}-words.*"):
            if int(path.suffix[1:]) <= largest:
                text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
                words.update(re.sub("[\u0300-\u036f]", "", text).split())
    return set(filter(is_word, words))


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit("Install Debian's scowl package first.")
    not_words, rare = listed("not_words.txt"), listed("rare_words.txt")
    promoted = listed("common_words.txt")
    earlier: dict[str, set[str]] = {spelling: set() for spelling in SPELLINGS}
    for level, largest in LARGEST_SIZE.items():
        left_out = not_words | rare if largest <= LARGEST_SIZE["common"] else not_words
        new = {s: scowl_words(s, largest) - left_out - earlier[s] for s in SPELLINGS}
        if level == "common":
            for spelling in SPELLINGS:
                # Only where SCOWL has the word in this spelling: `pajama` stays out of `uk`.
                known = scowl_words(spelling, LARGEST_SIZE["full"])
                new[spelling] |= (promoted & known) - left_out - earlier[spelling]
        shared = new["us"] & new["uk"]
        files = {level: shared} | {f"{level}-{s}": new[s] - shared for s in SPELLINGS}
        for name, words in files.items():
            text = "".join(f"{word}\n" for word in sorted(words))
            (TARGET / f"{name}.txt").write_text(text, encoding="ascii")
        for spelling in SPELLINGS:
            earlier[spelling] |= new[spelling]
        print(level, {spelling: len(words) for spelling, words in earlier.items()})
    (TARGET / "SCOWL-LICENSE.txt").write_bytes(Path("/usr/share/doc/scowl/copyright").read_bytes())


if __name__ == "__main__":
    main()
