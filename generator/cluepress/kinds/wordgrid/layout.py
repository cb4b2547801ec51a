"""Lay out a word grid's page: the board, the scores to aim for, hints, and lines to write on."""

from collections.abc import Sequence

from cluepress.kinds.wordgrid.drawing import large_board, least_tile
from cluepress.kinds.wordgrid.model import TARGETS, WordGrid
from cluepress.kinds.wordgrid.phrases import WordGridPhrases
from cluepress.page.elements import Heading, continuation, header, line_spacing, writing_lines
from cluepress.page.flow import Band, Block, Page, paginate, side_by_side, stacked, too_small
from cluepress.page.frame import MID, Line, Mark, Text, centred, flush_right
from cluepress.page.style import Style
from cluepress.page.text import Span, paragraph

_LARGEST_TILE = 80


def lay_out(
    puzzle: WordGrid, style: Style, heading: Heading, width: float, height: float, pages: int
) -> list[list[Mark]]:
    """Return each page's marks, with the largest board that still leaves lines to write on."""
    roomy = min(width, height) / 520
    instructions = puzzle.printed_instructions(
        WordGridPhrases.of(style.phrases), style.explained if style.is_brief else None
    )
    head = continuation(heading.title, style, width)
    board = puzzle.board
    least = least_tile(board, style, style.least_size * 1.3)
    largest = min(_LARGEST_TILE, width / board.columns, height * 0.42 / len(board.rows))
    if least > width / board.columns:
        least = least_tile(board, style, style.least_size)
    if least > width / board.columns:
        raise too_small()
    text, spacing = style.sizes.text, line_spacing(style)
    usual = max(style.reading_size, min(12, text * roomy * 1.25))

    def flowed(scale: float, lines: int, size: float) -> list[Page]:
        pitch = max(least, largest * scale)
        look = style.enlarged() if size == usual else style
        top = header(heading, instructions, look, width, min(1, 0.3 + roomy * 0.8))
        bands = [top, *_board_and_tables(puzzle, style, pitch, size, width)]
        bands += _hints(puzzle, style, size, width)
        bands.append(Band([Block.of(lines * spacing + 1, [])], gap=text * 0.4))
        return paginate(bands, height, head)

    wanted = max(2, int(height * 0.25 / spacing))
    trials = [(scale, wanted) for scale in (1, 0.9, 0.8, 0.7)]
    trials += [(scale, lines) for lines in (3, 2) for scale in (0.8, 0.7, 0.6, 0.5)]
    if style.is_largest_print:  # Lines to write on are given up before the board shrinks.
        trials[1:1] = [(1, lines) for lines in range(wanted - 1, 1, -1)]
    # A book's type stays one size, unless that would cost this puzzle a page.
    tried = (flowed(*trial, size) for size in dict.fromkeys((usual, text)) for trial in trials)
    chosen = next((pages for pages in tried if len(pages) == 1), None) or flowed(1, 2, usual)
    # The space kept for lines grows to the foot of the page.
    space = chosen[-1].parts[-1][1][0]
    room = space[0].height + height - chosen[-1].height()
    space[0] = writing_lines(style, width, room, max(2, round(width / (text * 13))))
    return [page.marks() for page in chosen]


def _table(
    title: tuple[str, str], rows: Sequence[tuple[str, str]], style: Style, size: float, width: float
) -> Block:
    """Lay out a two-column table. A row with no value gets a line to write one on."""
    fonts, step = style.fonts, size * 1.36
    marks: list[Mark] = [
        Text(0, size, title[0], fonts.bold, size),
        flush_right(width, size, title[1], fonts.bold, size),
        Line(0, step, width),
    ]
    y = size + size * 0.15
    for name, value in rows:
        y += step if value else step * 1.3
        marks.append(Text(0, y, name, fonts.regular, size))
        if value:
            marks.append(flush_right(width, y, value, fonts.regular, size))
        else:
            start = fonts.regular.width(name, size) + size * 0.4
            marks.append(Line(start, y + 1, width - start, ink=MID))
    return Block.of(y + size * 0.35, marks, gap=size * 0.8)


def _board_and_tables(
    puzzle: WordGrid, style: Style, pitch: float, size: float, width: float
) -> list[Band]:
    phrases, fonts = WordGridPhrases.of(style.phrases), style.fonts
    scores = [(lengths, str(points)) for lengths, points in puzzle.score_table]
    targets = [(getattr(phrases, n), str(t)) for n, t in zip(TARGETS, puzzle.targets, strict=True)]
    targets += [(phrases.my_score, "")] if phrases.my_score else []
    titles = (phrases.letters, phrases.points), (phrases.targets, phrases.points)
    narrowest = size + max(
        fonts.bold.width(name + (value or "000"), size)
        for name, value in (*titles, *scores, *targets)
    )
    if narrowest > width:
        raise too_small()

    def tables(item_width: float) -> list[Block]:
        if scores:
            first = _table(titles[0], scores, style, size, item_width)
        else:
            lines = paragraph([Span(phrases.point_a_letter, fonts.regular)], size, item_width)
            first = stacked([Band(lines)])
        return [first, _table(titles[1], targets, style, size, item_width)]

    columns, gutter = puzzle.board.columns, size * 1.6
    narrower = (width - narrowest - gutter) / columns
    kept = 1 if style.is_largest_print else 0.75  # The board keeps this share, beside the tables.
    if narrower >= max(pitch * kept, least_tile(puzzle.board, style, style.least_size * 1.3)):
        pitch = min(pitch, narrower)
        board = large_board(puzzle.board, style, pitch)
        room = width - pitch * columns - gutter
        item_width = min(room, max(narrowest, size * 16))
        panel = stacked([Band(tables(item_width))])
        if panel.height > board.height * 1.1 and room >= 2 * narrowest + gutter:
            item_width = min((room - gutter) / 2, max(narrowest, size * 12))
            first, second = tables(item_width)
            panel = side_by_side((0, first), (item_width + gutter, second))
            item_width = 2 * item_width + gutter
        spare = max(0, room - item_width - size * 5) / 2
        row = side_by_side((spare, board), (width - item_width - spare, panel))
        return [Band([row], gap=size)]
    board = side_by_side(((width - pitch * columns) / 2, large_board(puzzle.board, style, pitch)))
    count = 2 if width >= 2 * narrowest + gutter else 1
    column = (width - gutter * (count - 1)) / count
    return [Band([board], gap=size), Band(tables(column), count, column + gutter, gap=size * 0.8)]


def _hints(puzzle: WordGrid, style: Style, size: float, width: float) -> list[Band]:
    challenge = puzzle.challenge(WordGridPhrases.of(style.phrases))
    if not challenge:
        return []
    fonts = style.fonts
    blocks = paragraph([Span(challenge, fonts.bold)], size * 1.1, width, keep=True)
    if puzzle.hints == "count":
        return [Band(blocks, gap=size * 1.1)]
    pitch = max(16, size * 1.45)
    height, space = pitch * 1.25, pitch * 1.1
    most = max(1, int(width // pitch))
    # Words line up in columns where the longest allows three; otherwise they run on.
    hints = [puzzle.hint(word) for word in puzzle.hidden_spelled(style)]
    column = max(map(len, hints)) * pitch + space
    across = int((width + space) // column)
    rows: list[list[Mark]] = [[]]
    x = 0.0
    for hint in hints:
        if rows[-1] and x + len(hint) * pitch > width + 0.01:
            rows.append([])
            x = 0
        start = x
        for index, (letter, is_blank) in enumerate(hint):
            if index and index % most == 0:
                rows.append([])
                x = 0
            if is_blank:
                rows[-1].append(Line(x + 1.2, height - 1, pitch - 2.4))
            if letter:
                baseline = height - 1 - size * 0.28
                rows[-1].append(centred(x + pitch / 2, baseline, letter, fonts.bold, size * 1.1))
            x += pitch
        x = start + (width + space) / across if across >= 3 else x + space
    return [
        Band([*blocks, *(Block.of(height, row, gap=size * 0.35) for row in rows)], gap=size * 1.1)
    ]
