"""A word search takes a passage that has enough words, and hides the telling ones."""

from support import document


def hidden(spec):
    entries = document({"kind": "word-search"} | spec).entries
    return [{word.letters for word in entry.puzzle.words} for entry in entries]


def test_a_topics_passages_give_at_least_a_dozen_words():
    assert min(map(len, hidden({"topic": "christmas", "letters": "1-2000", "count": 10}))) >= 12


def test_dull_words_are_hidden_only_if_others_are_too_few():
    start = "Nobody knows who sat on Tuesday"
    rest = (
        "by the holly, candles, sleigh, ribbon, tinsel, pudding, stocking, wreath, angel and fir."
    )
    assert not hidden({"quote": f"{start} {rest}"})[0] & {"NOBODY", "KNOWS", "SAT", "TUESDAY"}
    assert hidden({"quote": f"{start} by the holly."})[0] >= {"HOLLY", "KNOWS", "TUESDAY"}
