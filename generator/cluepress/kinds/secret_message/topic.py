"""A secret message takes, from one of its topic's titled lists, the words that hide it best."""

from collections import Counter

from cluepress.content.context import Context
from cluepress.content.familiarity import rarity
from cluepress.content.word_keys import WordSpec
from cluepress.content.word_lists import WordList, offered_lists, too_few_lists, unused_lists
from cluepress.kinds.secret_message.spec import SecretMessageSpec
from cluepress.language.letters import fold
from cluepress.language.stems import FUNCTION_WORDS, stem, words_of

_USUAL_ANSWERS, _MOST_ANSWERS = 10, 14
_LONGEST = 14


def choose(spec: SecretMessageSpec, context: Context) -> SecretMessageSpec:
    """Return the spec with words from the first unused list that leaves fewest letters printed."""
    if not spec.takes_list:
        return spec
    lists = unused_lists(spec, context)
    if not lists:
        raise too_few_lists(spec, context)
    letters = fold(spec.message)

    def printed(each: WordList) -> int:
        held = set(fold("".join(_usable(each, spec.message))))
        return sum(letter not in held for letter in letters)

    chosen = next((each for each in lists if not printed(each)), None) or min(lists, key=printed)
    clues = {word: chosen.clues[word] for word in _usable(chosen, spec.message)}
    # A rare letter that the list lacks is borrowed, with its word, from another on the topic.
    lenders = offered_lists(spec, context) if printed(chosen) else []
    for each in lenders:
        missing = set(letters) - set(fold("".join(clues)))
        if word := next((w for w in _usable(each, spec.message) if missing & set(fold(w))), None):
            clues[word] = each.clues[word]
    offered = _best_known(letters, list(clues)) if spec.level == "easy" else list(clues)
    words = [WordSpec(answer=word, clue=clues[word]) for word in _hiding(letters, offered)]
    return spec.model_copy(update={"words": words, "list_title": chosen.title})


def _usable(each: WordList, message: str) -> list[str]:
    """Return the list's clued words, without those that are words of the message."""
    said = {stem(word) for word in words_of(message) if word not in FUNCTION_WORDS}
    return [
        word
        for word, clue in each.clues.items()
        if clue and len(fold(word)) <= _LONGEST and said.isdisjoint(map(stem, words_of(word)))
    ]


def _best_known(letters: str, words: list[str]) -> list[str]:
    """Return the familiar words, and others only to make up the number or to add a letter."""
    kept: list[str] = []
    for word in sorted(words, key=rarity):
        missing = set(letters) - set(fold("".join(kept)))
        if not rarity(word) or len(kept) < _USUAL_ANSWERS or missing & set(fold(word)):
            kept.append(word)
    return [word for word in words if word in kept]


def _hiding(letters: str, words: list[str]) -> list[str]:
    """Return words that hold every letter that any holds, and are each needed for the message."""
    missing, unclaimed, taken = set(letters), Counter(letters), list[str]()
    holders = Counter(letter for word in words for letter in set(fold(word)))

    def worth(word: str) -> tuple[float, int]:
        own = set(fold(word))
        return sum(1 / holders[c] for c in sorted(own & missing)), len(own & set(+unclaimed))

    while len(taken) < _MOST_ANSWERS and (left := [w for w in words if w not in taken]):
        word = max(left, key=worth)
        new, useful = worth(word)
        if not new and (not useful or len(taken) >= _USUAL_ANSWERS):
            break
        # Each word claims a cell of the message, so that none is left without a number.
        own = set(fold(word))
        unclaimed[max(sorted(own & missing or own), key=unclaimed.__getitem__)] -= 1
        missing -= own
        taken.append(word)
    return [word for word in words if word in taken] or words[:1]
