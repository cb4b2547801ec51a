"""A word grid's workbench: its words with their paths, and rolling or keeping its board."""

from pydantic import BaseModel

from cluepress.content.themes import theme_names
from cluepress.kinds.wordgrid.frozen import KEYS_OF_SOLUTION
from cluepress.kinds.wordgrid.model import WordGrid
from cluepress.kinds.wordgrid.solve import trace
from cluepress.kinds.wordgrid.spec import WordGridSpec
from cluepress.kinds.workbench import (
    Action,
    AddOption,
    Change,
    Choice,
    FollowUp,
    Json,
    Workbench,
    asking_to_replace,
    reseeded,
    topic_option,
    unusable,
    with_setting,
)
from cluepress.spec.editing import Data, value_of, with_key, without_keys


class _Shown(BaseModel):
    board: list[str]
    difficulty: str | None  # the label that it earned

    list_title: str = ""

    @staticmethod
    def of(puzzle: WordGrid | None) -> "_Shown":
        if puzzle is None:
            raise unusable()
        rows = [" ".join(row) for row in puzzle.board.typed_rows(puzzle.language)]
        return _Shown(board=rows, difficulty=puzzle.difficulty, list_title=puzzle.list_title)


class WordGridWorkbench(Workbench[WordGridSpec, WordGrid]):
    name = "grid"
    invitation = "Trace words through neighbouring letters."
    usual_columns = "Title and Hide (the words, with commas between)"
    shows_in_books = True
    making_keys = ("difficulty",)

    @staticmethod
    def caption(spec: WordGridSpec, puzzle: WordGrid | None) -> str:
        subject = (puzzle or spec).list_title or spec.category or spec.theme or spec.topic
        return subject or spec.difficulty or ""

    @classmethod
    def add_options(cls) -> list[AddOption]:
        return [
            AddOption(
                label="Only a difficulty, for word grids",
                key="difficulty",
                choices=("easy", "medium", "hard"),
            ),
            topic_option(),
            AddOption(label="A theme for word grids", key="theme", choices=theme_names()),
        ]

    def view(self) -> Json | None:
        if (puzzle := self.made()) is None:
            return None
        return {
            "rows": [[tile.capitalize() for tile in row] for row in puzzle.board.rows],
            "score": puzzle.score,
            "byLength": puzzle.by_length,
            "paths": trace(puzzle.board, puzzle.words),
            "common": sorted(puzzle.common),
            "hidden": puzzle.hidden,
            "shown": _Shown.of(puzzle).model_dump(),
            "isKept": self.spec.board is not None,
        }

    def another(self, data: Data) -> Change:
        if self.spec.board is None:
            return Change(reseeded(data), "Rolled another board.")
        return asking_to_replace(data, "board", "Roll another")

    @staticmethod
    def follow_up(key: str, before: Data, after: Data, starter: Data) -> FollowUp:
        if key == "board" and (board := value_of(after, key)):
            if len(board) == 1:  # One line holds the whole board, and is not its only row.
                after = with_key(after, key, board[0])
            # A board has its own size, and the example's difficulty was not chosen for it.
            is_sample = value_of(after, "difficulty") == value_of(starter, "difficulty")
            is_new = not value_of(before, key)
            after = without_keys(after, "size", *(["difficulty"] if is_sample and is_new else []))
        other = {"topic": "theme", "theme": "topic"}.get(key, "")
        if other and value_of(after, key) and value_of(after, other):
            message = f"The {key} is used now, and not the {other}."
            return FollowUp(Change(without_keys(after, other, "list_title"), message))
        return FollowUp(Change(after))

    def take_effect(self, key: str, data: Data) -> Change:
        spec, level = self.spec, self.spec.difficulty
        if spec.board is None or not level or not (puzzle := self.made()):
            return Change(data)
        if puzzle.difficulty:
            return Change(data, f"The board is {level} already, so it has stayed.")
        action = Action(name="design", value=level)
        choice = Choice(
            label="Design a new board", lines=["Undo brings yours back."], action=action
        )
        return Change(data, f"A board that is kept cannot be made {level}.", [choice])

    def _without_board(self, data: Data) -> Data:
        spec = self.spec
        if spec.board is None:
            return data
        if not spec.size and (puzzle := self.made()):
            size = f"{max(3, puzzle.board.columns)}x{max(3, len(puzzle.board.rows))}"
            if size != "4x4" or spec.dice:
                data = with_key(data, "size", size, ["board"])
        is_frozen = spec.solution is not None or spec.solved_for
        data = without_keys(data, "board", "list_title", *(KEYS_OF_SOLUTION if is_frozen else ()))
        # `board` may have been all that told its kind.
        return data if value_of(data, "kind") else with_key(data, "kind", "wordgrid")

    def act(self, action: Action, data: Data) -> Change:
        if action.name == "roll":
            return Change(reseeded(self._without_board(data)), "Rolled another board.")
        if action.name == "design":
            data = with_setting(self._without_board(data), "difficulty", action.value)
            return Change(data, "Designed a new board.")
        if action.name != "keep_board":
            return super().act(action, data)
        # The board in view, which after a roll may not yet be the spec's.
        shown = action.details_as(_Shown) if action.details else _Shown.of(self.made())
        data, message = with_key(data, "board", shown.board), "Kept this board."
        if self.spec.topic and shown.list_title:
            data = with_key(data, "topic", self.spec.topic)  # A book's topic skips a given board.
            data = with_key(data, "list_title", shown.list_title, ["topic"])
        if self.spec.difficulty and not shown.difficulty:
            data = without_keys(data, "difficulty")
            message += f" It fell short of {self.spec.difficulty}, so it has no difficulty now."
        return Change(data, message)
