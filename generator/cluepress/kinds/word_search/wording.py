"""Word what a page says of the hidden words, for both print and plain text."""

from cluepress.kinds.word_search.model import PlacedWord, WordSearch
from cluepress.kinds.word_search.passage import pieces
from cluepress.kinds.word_search.phrases import WordSearchPhrases
from cluepress.language.language import Language
from cluepress.language.markup import plain
from cluepress.page.phrases import fill, sentences
from cluepress.page.style import Style
from cluepress.page.text import UNBROKEN


def instructions(puzzle: WordSearch, style: Style) -> str:
    """Return the instructions. A book leaves out the part that its "How to Solve" gives."""
    phrases = WordSearchPhrases.of(style.phrases)
    if puzzle.quote and puzzle.hints != "words":
        task = phrases.find_missing
    elif puzzle.hints == "count":
        task = fill(phrases.find_counted, count=len(puzzle.words))
    elif puzzle.hints == "clues":
        task = phrases.find_clued
    else:
        task = "" if style.is_brief else phrases.find_bold if puzzle.quote else phrases.find_listed
    nested = phrases.nested_words if puzzle.has_nested_word else ""
    usual = sentences(task, getattr(phrases, f"runs_{puzzle.level}"), nested)
    return sentences(puzzle.instructions or usual, *_own_places(puzzle, style))


def _own_places(puzzle: WordSearch, style: Style) -> list[str]:
    """Say where to circle each word whose other readings would spoil the message."""
    phrase = WordSearchPhrases.of(style.phrases).own_place
    words = puzzle.words_with_decoys if puzzle.message else []
    return [fill(phrase, word=puzzle.shown(word, style)) for word in words]


def with_gaps(text: str, language: Language, given: int = 0) -> str:
    """Return text with an underscore for each of its cells, but for the first `given` ones."""
    signs = []
    for character in text:
        letters = language.fold_character(character)
        signs += [x if n < given else "_" for n, x in enumerate(letters)] or [character]
        given -= len(letters)
    return UNBROKEN.join(signs)


def clue_line(word: PlacedWord, language: Language) -> str:
    lengths = (len(language.fold(part)) for part in word.text.split())
    return f"{word.clue} ({f',{UNBROKEN}'.join(str(n) for n in lengths if n)})"


def passage_lines(puzzle: WordSearch, style: Style, is_key: bool) -> list[list[tuple[str, bool]]]:
    """Return each line of the passage in pieces, and say whether each is to stand out."""
    lines, seen = [], {""}
    text = puzzle.full_quote if is_key and puzzle.full_quote else puzzle.quote
    for line in plain(text).split("\n"):
        parts = []
        for piece, word in pieces(line, puzzle.words, puzzle.language):
            if word and puzzle.hints != "words" and not is_key:
                gaps = with_gaps(piece, puzzle.language, int(puzzle.hints == "initials"))
                parts.append((style.cased(gaps), False))
            elif piece:
                parts.append((piece, word not in seen))
            seen.add(word)
        lines.append(parts)
    return lines


def listed_words(puzzle: WordSearch) -> list[PlacedWord]:
    """Return the words to list, which are those that no passage on the page has."""
    lines = plain(puzzle.quote).split("\n")
    said = {word for line in lines for _, word in pieces(line, puzzle.words, puzzle.language)}
    return [word for word in puzzle.in_order() if word.letters not in said]


def list_items(puzzle: WordSearch, style: Style) -> list[str]:
    """Return the listed words as they are printed without clues, whole or as their initials."""
    words = listed_words(puzzle)
    if puzzle.hints == "words":
        return [puzzle.shown(word, style) for word in words]
    return [style.cased(with_gaps(word.text, puzzle.language, 1)) for word in words]


def credit(puzzle: WordSearch) -> str:
    return f"— {puzzle.source}" if puzzle.source and not puzzle.source_is_subject else ""
