"""Measure the spelling warning's hits and false alarms. It needs `pip install codespell names`."""

from importlib.resources import files
from random import Random

from cluepress.content.word_lists import lists_on
from cluepress.language.lexicon import in_either_spelling
from cluepress.language.spelling import meant_by
from cluepress.pipeline.plan.spelling import WORD, are_names, misspelling


def share(name: str, results: list[bool]) -> None:
    print(f"{name}: {sum(results):,} of {len(results):,} ({sum(results) / len(results):.1%})")


def main() -> None:
    lines = (files("codespell_lib") / "data/dictionary.txt").read_text("utf-8").splitlines()
    pairs = [line.split("->") for line in lines]
    pairs = [p for p in pairs if p[0].isalpha() and p[1].upper() in in_either_spelling("everyday")]
    pairs = Random(0).sample(pairs, 3000)
    share("Misspellings warned of", [bool(misspelling(wrong)) for wrong, _ in pairs])
    share("With the right word", [misspelling(wrong) == right for wrong, right in pairs])
    names = [
        line.split()[0]
        for sex in ("female", "male")
        for line in (files("names") / f"dist.{sex}.first").read_text("ascii").splitlines()[:500]
    ]
    for case in (str.title, str.lower):
        share(f"First names, as {case('Doris')}", [bool(misspelling(case(n))) for n in names])
    lists = [Random(n).sample([name.lower() for name in names], 12) for n in range(300)]
    alarms = [bool(misspelling(name)) and not are_names(each) for each in lists for name in each]
    share("First names, as doris, in lists of twelve", alarms)
    words = {word for each in lists_on("any") for text in each.clues for word in WORD.findall(text)}
    share("Bundled lists' words", [bool(misspelling(word)) for word in words])
    share("The same, were they not known", [bool(meant_by(word)) for word in words])


if __name__ == "__main__":
    main()
