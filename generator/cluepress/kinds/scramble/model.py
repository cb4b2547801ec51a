"""These classes hold a finished scramble."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle

from cluepress.kinds.listed.puzzle import ListPuzzle, Word
from cluepress.kinds.scramble.phrases import ScramblePhrases
from cluepress.language.language import Language
from cluepress.page.phrases import Phrases, sentences
from cluepress.page.quotation import Quotation


def parts_of(text: str, language: Language) -> list[str]:
    """Return the letters of each word of a phrase. A hyphen parts words as a space does."""
    words = Quotation.parse(text, language).words
    return [part for w in words if (part := "".join(s.text for s in w.symbols if s.number))]


@dataclass(frozen=True, kw_only=True)
class ScrambledWord(Word):
    jumbles: tuple[str, ...]  # Each word of a phrase has its own.
    given: int = 0  # This many of its first letters are filled in.
    also_given: tuple[int, ...] = ()  # So are the letters at these places, from 1.
    marked: tuple[int, ...] = ()  # The message uses the letters at these places, from 1.

    @cached_property
    def shown(self) -> set[int]:
        """Return the places that are filled in, which include a phrase's unjumbled short words."""
        places, start = {*range(1, self.given + 1), *self.also_given}, 0
        for jumble in self.jumbles:
            if self.letters.startswith(jumble, start):
                places.update(range(start + 1, start + len(jumble) + 1))
            start += len(jumble)
        return places


@dataclass(frozen=True, kw_only=True)
class Scramble(ListPuzzle):
    words: tuple[ScrambledWord, ...]
    message: str = ""
    show_clues: bool = True

    def printed_clue(self, word: ScrambledWord) -> str:
        return word.clue if self.show_clues else ""

    @cached_property
    def numbers(self) -> list[dict[int, int]]:
        """Return the number at each marked place of each word. They rise down the list."""
        numbers, count = [], 0
        for word in self.words:
            numbers.append({place: count + n for n, place in enumerate(word.marked, 1)})
            count += len(word.marked)
        return numbers

    @cached_property
    def numbered_message(self) -> Quotation:
        """Return the message with the marks' numbers. A letter that none holds is revealed."""
        holders = defaultdict(list)
        for word, numbers in zip(self.words, self.numbers, strict=True):
            for place, number in numbers.items():
                holders[word.letters[place - 1]].append(number)
        turns = {letter: cycle(numbers) for letter, numbers in holders.items()}
        message = Quotation.parse(self.message, self.language)
        return message.renumbered(next(turns[c]) if c in turns else 0 for c in message.letters)

    def printed_instructions(self, phrases: Phrases, is_brief: bool = False) -> str:
        """Return the instructions. Brief ones leave out what a book's "How to Solve" says."""
        own = ScramblePhrases.of(phrases)
        usual = sentences(own.scramble_instructions, own.scramble_message if self.message else "")
        return self.instructions or ("" if is_brief else usual)
