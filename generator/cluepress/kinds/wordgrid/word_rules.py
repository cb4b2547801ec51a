"""A spec's lists say which words a board must hide, may hold and must not hold."""

from dataclasses import dataclass
from functools import lru_cache

from cluepress.content.context import Context
from cluepress.content.themes import theme
from cluepress.core.diagnostics import fault
from cluepress.importers.dictionary import check_size_for_design, load_dictionary
from cluepress.kinds.wordgrid.goals import WordRules
from cluepress.kinds.wordgrid.spec import WordGridSpec
from cluepress.kinds.wordgrid.topic import topic_words
from cluepress.language.language import Language
from cluepress.language.letters import fold
from cluepress.language.lexicon import Dictionary, grim_words
from cluepress.spec.node import Node


@dataclass(frozen=True)
class GridInputs:
    """This holds a spec with its lists of words checked and folded."""

    spec: WordGridSpec
    context: Context
    hide: tuple[str, ...]
    theme: tuple[str, ...]
    block: frozenset[str]
    unprintable: frozenset[str]
    untraceable: frozenset[str]

    @staticmethod
    def of(spec: WordGridSpec, context: Context) -> "GridInputs":
        spec = spec.with_implied_words()
        language, node = spec.language_rules, context.node
        hide = folded(spec.hide, "hide", language, node)
        block = frozenset(folded(spec.block, "block", language, node))
        if spec.theme and not language.is_bundled:
            message = f"The themes' words are English, not {language.name}."
            raise fault(message, "List words of your own under `hide`.", node.at("theme"))
        listed = theme(spec.theme).words if spec.theme else ()
        listed += topic_words(spec, context) if spec.topic else ()
        of_theme = tuple(word for word in listed if word not in block)
        is_gentle = spec.is_gentle and language.is_bundled
        blocked = _blocked(language, block, is_gentle) if spec.family_safe else (block, block)
        return GridInputs(spec, context, hide, of_theme, block, *blocked)

    def rules(self) -> WordRules:
        """Return the dictionary with the blocked words. A frozen spec never needs it."""
        spec, language = self.spec, self.spec.language_rules
        in_line = language.never_in_line if spec.family_safe else frozenset()
        if self.hide and not spec.has_dictionary:
            counts = language.alphabet.tiles.items()
            tiles = tuple(pair for pair in counts if language.fold(pair[0]) == pair[0])
            return WordRules(
                _dictionary_of(self.hide), self.unprintable, self.untraceable, False, tiles, in_line
            )
        place, report = self.context.node.at("dictionary"), self.context.report
        if spec.board is None:
            check_size_for_design(spec.dictionary, place)
        dictionary = load_dictionary(
            spec.dictionary, place, report, spec.spelling, language, spec.encoding
        )
        return WordRules(dictionary, self.unprintable, self.untraceable, never_in_line=in_line)


def folded(words: list[str], name: str, language: Language, node: Node) -> tuple[str, ...]:
    for index, word in enumerate(words):
        if not fold(word) or any(character.isdigit() for character in word):
            message = f"“{word}” is not a word of letters."
            raise fault(message, "Spell it out, or remove it.", node.at(name, index))
    return tuple(dict.fromkeys(language.fold(word) for word in words))


@lru_cache(maxsize=8)
def _dictionary_of(hidden: tuple[str, ...]) -> Dictionary:
    """Return the same object for the same words, so that their boards share one vocabulary."""
    words = frozenset(hidden)
    return Dictionary(words, words, words)


@lru_cache(maxsize=8)
def _blocked(
    language: Language, block: frozenset[str], is_gentle: bool
) -> tuple[frozenset[str], frozenset[str]]:
    """Return the words that are never printed, and those that are never traceable."""
    grim = grim_words() if is_gentle else frozenset()
    return language.never_printed | grim | block, language.never_readable | block
