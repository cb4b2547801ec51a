"""A cryptogram solver and a scramble checker that share no code with the product."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import permutations
from pathlib import Path

DATA = Path(__file__).parent.parent / "generator" / "cluepress" / "data"
PRONOUNS = "I YOU HE SHE IT WE THEY".split()
NEGATIVES = "DON CAN WON ISN DIDN AREN WASN HASN HADN AIN DOESN COULDN WOULDN".split()


@cache
def dictionary(*levels):
    files = [path for level in levels for path in (DATA / "words").glob(f"{level}*.txt")]
    return frozenset(" ".join(path.read_text("ascii") for path in files).upper().split())


def common_words():
    return dictionary("everyday", "common")


@cache
def blocked(*names):
    lines = [(DATA / "blocked" / f"{name}.txt").read_text("utf-8") for name in names]
    return frozenset(re.sub("#.*", "", "\n".join(lines)).upper().split())


def shape(word):
    seen = {"'": "'"}
    return tuple(seen.setdefault(sign, len(seen)) for sign in word)


@cache
def by_shape(words=None):
    if words is None:
        words = {"A", "I", "O", "I'M", "I'VE", "WE'RE", "YOU'RE", "THEY'RE", *common_words()}
        words |= {f"{word}'S" for word in common_words()} | {f"{word}'T" for word in NEGATIVES}
        words |= {f"{word}'{end}" for word in PRONOUNS for end in ("D", "LL")}
    groups = defaultdict(list)
    for word in sorted(words):
        groups[shape(word)].append(word)
    return groups


def solutions(coded, given, words=None, most=2):
    """Return up to `most` tables from sign to letter under which every coded word is a word."""

    def agrees(signs, word, table, taken):
        return all(
            table[s] == c if s in table else c not in taken
            for s, c in zip(signs, word, strict=True)
        )

    def search(options, table):
        taken, left = set(table.values()), {}
        for signs in sorted(options, key=lambda signs: len(options[signs])):
            left[signs] = [word for word in options[signs] if agrees(signs, word, table, taken)]
            if not left[signs]:
                return
        if not left:
            yield table
            return
        signs = min(left, key=lambda signs: len(left[signs]))
        for word in left.pop(signs):
            yield from search(left, table | dict(zip(signs, word, strict=True)))

    options = {tuple(signs): by_shape(words).get(shape(signs), []) for signs in coded}
    found = search(options, {"'": "'", **given})
    return [table for _, table in zip(range(most), found, strict=False)]


def has_one_solution(puzzle):
    """Judge a frozen cryptogram. A word that is not common may be read as anything at all."""
    text = (puzzle.get("quote") or " ".join(puzzle["words"])).upper().replace("’", "'")
    words, cipher = re.findall(r"[A-Z]+(?:'[A-Z]+)*", text), puzzle["cipher"] | {"'": "'"}
    known = [word for word in words if word in by_shape().get(shape(word), ())]
    given = {cipher[letter]: letter for letter in puzzle.get("given", "")}
    found = solutions([[cipher[c] for c in word] for word in known], given)
    return len(found) == 1 and all(found[0].get(cipher[c]) == c for c in "".join(words))


@cache
def _by_letters():
    groups = defaultdict(set)
    for word in common_words():
        groups["".join(sorted(word))].add(word)
    return groups


def anagrams(letters):
    return _by_letters().get("".join(sorted(letters)), set())


def broken_rules(item):
    """Return the rules that one word of a frozen English scramble breaks."""
    parts = re.findall("[A-Z]+", re.sub("['’]", "", item["answer"].upper()))
    faults, start = [], 1
    places = {*range(1, item["given"] + 1), *item.get("also_given", ())}
    for part, jumble in zip(parts, item["scrambled"].split(), strict=True):
        shown = "".join(c if n in places else "." for n, c in enumerate(part, start))
        start += len(part)
        if len(parts) > 1 and len(part) <= 2 and jumble == part:
            continue
        unavoidable = max(0, 2 * max(Counter(part).values()) - len(part))
        rules = {
            "other letters": sorted(jumble) != sorted(part),
            "a word": jumble in dictionary("everyday", "common", "standard", "full"),
            "blocked": any(word in jumble for word in blocked("strict", "swearing")),
            "in place": sum(map(str.__eq__, part, jumble)) > unavoidable,
            "a run": any(part[n : n + 3] in jumble for n in range(len(part) - 2)),
            "two answers": any(re.fullmatch(shown, word) for word in anagrams(part) - {part}),
        }
        faults += [f"{part} as {jumble}: {rule}" for rule, is_broken in rules.items() if is_broken]
    return faults


def has_good_jumble(answer):
    """Return whether every word of an answer has some order that breaks no rule."""
    parts = re.findall("[A-Z]+", re.sub("['’]", "", answer.upper()))
    return all(
        any(
            not broken_rules({"answer": part, "scrambled": "".join(order), "given": len(part)})
            for order in permutations(part)
        )
        for part in parts
        if len(part) > 2 or len(parts) == 1
    )
