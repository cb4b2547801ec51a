"""A word grid's spec is made into a finished puzzle."""

from random import Random

from cluepress.content.context import Context
from cluepress.content.themes import theme
from cluepress.core.diagnostics import Remedy, fault
from cluepress.core.wording import counted, some
from cluepress.kinds.puzzle import shared_keys
from cluepress.kinds.wordgrid import frozen
from cluepress.kinds.wordgrid.board import Board
from cluepress.kinds.wordgrid.design import design_board
from cluepress.kinds.wordgrid.given import read_board, redesign
from cluepress.kinds.wordgrid.model import TARGETS, WordGrid
from cluepress.kinds.wordgrid.scoring import Scoring
from cluepress.kinds.wordgrid.solve import trace
from cluepress.kinds.wordgrid.spec import WordGridSpec
from cluepress.kinds.wordgrid.word_rules import GridInputs
from cluepress.language.lexicon import DICTIONARIES

# The targets good, great and expert are these shares of the points in common words.
_TARGET_SHARES = (0.2, 0.4, 0.65)
# A child's are these shares of the hidden words' points, and those above of a few more points.
_HIDDEN_SHARES, _WITHIN_A_CHILDS_REACH = (0.25, 0.55, 0.9), 40


def make(spec: WordGridSpec, context: Context) -> WordGrid:
    inputs = GridInputs.of(spec, context)
    spec = inputs.spec
    solved = design_board(inputs) if spec.board is None else read_board(inputs)
    board, words, common, difficulty, spellings = solved
    hidden = _hidden_on(board, inputs)
    if spec.hide and spec.board is None and spec.count > 1 and context.copy:
        # With the same blanks in the same order, pupils could copy from another board's sheet.
        hidden = tuple(Random(f"{spec.series} {context.copy}").sample(hidden, len(hidden)))
    words.update(hidden)
    common.update(hidden if spec.common is None or spec.solution is None else ())
    wanted = spec.words
    if wanted and not wanted.min <= len(words) <= (wanted.max or len(words)):
        message = f"This board has {counted(len(words), 'word')}, which is outside `words`."
        remedies = [redesign(context.node), Remedy("Allow any number of words", {"words": None})]
        raise fault(message, "", context.node.at("words"), remedies)
    if not words and spec.solution is None:  # A frozen or locked board must go on opening.
        hint = "Change the board, or check `min_length` and `dictionary`."
        raise fault("This board holds no words.", hint, context.node.at("board"))
    scoring = Scoring.of(spec.scoring)
    # Targets left behind by a deleted solution were for another board.
    if spec.targets and (spec.solution is not None or not spec.solved_for):
        targets = tuple(getattr(spec.targets, name) for name in TARGETS)
        if list(targets) != sorted(targets):
            message = "The score targets do not rise from good to great to expert."
            worked_out = Remedy("Have them worked out", {"targets": None})
            context.report.warn(context.node.at("targets"), message, remedies=[worked_out])
    elif spec.audience == "children":
        others = scoring.total((common or words) - set(hidden))
        targets = _childrens_targets(scoring.total(hidden), others)
    else:
        points = scoring.total(common or words)
        targets = _rounded([points * share for share in _TARGET_SHARES], points)
    named = spec.dictionary.lower() if spec.has_dictionary else ""
    puzzle = WordGrid(
        **shared_keys(spec),
        difficulty=difficulty,
        board=board,
        words=tuple(spec.language_rules.in_order(words)),
        common=frozenset(common),
        min_length=spec.min_length_on(len(board.tiles)),
        scoring=scoring,
        targets=targets,
        hidden=hidden,
        spellings={w: s for w, s in spellings.items() if w not in hidden} | _spellings(spec),
        namesakes=_namesakes(spec),
        category=spec.category or (theme(spec.theme).label if spec.theme and not spec.hide else ""),
        list_title=spec.list_title,
        hints=spec.hints,
        dictionary=named
        if named in (*DICTIONARIES, "")
        else context.report.locate(spec.dictionary, context.node.at("dictionary")),
        spelling=spec.spelling,
        keep_letters=spec.keep_letters,
        family_safe=spec.family_safe,
        block=tuple(sorted(inputs.block)),
    )
    if spec.solution is not None:
        frozen.check_unchanged(puzzle, spec.solved_for, context.node.at("solution"), context.report)
    else:
        _note_unused_keys(spec, puzzle, context)
    return puzzle


def _note_unused_keys(spec: WordGridSpec, puzzle: WordGrid, context: Context) -> None:
    is_bundled = puzzle.dictionary in DICTIONARIES
    unused = [
        ("category", spec.category and not puzzle.hidden, "no words are hidden"),
        ("split", spec.split and spec.board is not None, "the `board` is given"),
        ("split", spec.split and spec.board is None and not spec.hide, "there is no `hide`"),
        ("spelling", spec.spelling != "us" and not is_bundled, "no bundled dictionary is used"),
    ]
    for name, is_unused, reason in unused:
        if is_unused:
            message = f"`{name}` has no effect, since {reason}."
            context.report.note(context.node.at(name), message, "It can be deleted.", message)


def _hidden_on(board: Board, inputs: GridInputs) -> tuple[str, ...]:
    """Return the words in `hide`, and then every word of the theme that the board holds."""
    node, report = inputs.context.node, inputs.context.report
    of_theme = sorted(trace(board, inputs.theme), key=lambda word: (len(word), word))
    if inputs.theme and not of_theme:
        key = "topic" if inputs.spec.topic else "theme"
        message = f"The board holds no word of this {key}."
        remedies = [redesign(node)] if inputs.spec.board is not None else []
        remedies.append(Remedy(f"Do without the {key}", {key: None}))
        raise fault(message, "", node.at(key), remedies)
    # A milder word, such as HUMP, is taken to be meant innocently.
    if unsuitable := [
        w for w in inputs.hide if w in inputs.unprintable and w in inputs.untraceable
    ]:
        message = f"The key prints {some(unsuitable)}, which is blocked, because you hid it."
        report.warn(node.at("hide"), message, "Remove it from `hide` to keep it off.")
    return tuple(dict.fromkeys([*inputs.hide, *of_theme]))


def _spellings(spec: WordGridSpec) -> dict[str, str]:
    # A capital means something only in a list that is otherwise in lower case.
    cased = spec.solution is not None or any(word.islower() for word in spec.hide)
    typed = {spec.language_rules.fold(word): word for word in reversed(spec.hide)}
    return {
        letters: word
        for letters, word in typed.items()
        if spec.language_rules.capitals(word) != letters or (cased and word.istitle())
    }


def _namesakes(spec: WordGridSpec) -> tuple[str, ...]:
    language, typed = spec.language_rules, dict[str, str]()
    for word in spec.hide:
        typed.setdefault(language.capitals(word).replace("’", "'"), word)
    first = {language.fold(word): word for word in reversed(typed.values())}
    return tuple(word for word in typed.values() if word not in first.values())


def _childrens_targets(hidden: int, others: int) -> tuple[int, ...]:
    """Return targets from the points in the hidden words and in a few of the others."""
    others = min(others, _WITHIN_A_CHILDS_REACH)
    shares = zip(_HIDDEN_SHARES, _TARGET_SHARES, strict=True)
    return _rounded([hidden * own + others * other for own, other in shares], hidden + others)


def _rounded(targets: list[float], points: int) -> tuple[int, ...]:
    step = 5 if points >= 75 else 1
    rounded = [round(target / step) * step for target in targets]
    return tuple(min(points, max(least, target)) for least, target in enumerate(rounded, 1))
