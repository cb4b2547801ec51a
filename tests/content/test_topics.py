"""A topic is found by its usual names, and gives only what is about it."""

import re

import pytest
import yaml

from cluepress.content.passages.bundled import passages_on
from cluepress.content.themes import theme_names
from cluepress.content.topics import find_topic, topic_names
from cluepress.content.word_lists import lists_on
from cluepress.core.resources import DATA
from cluepress.language.lexicon import blocked_words
from support import frozen, letters_of, only_error

TABLE = yaml.safe_load((DATA / "topics.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("Xmas", "christmas"),
        ("kitten", "cats"),
        ("puppy", "dogs"),
        ("U.S.A.", "america"),
        ("The Sea", "sea"),
        ("Cars & Trains", "cars-and-trains"),
        ("farm and country", "farm-and-country"),
        ("movies and TV", "movies-and-television"),
        ("garden", "gardens"),
    ],
)
def test_a_synonym_means_the_whole_topic(typed, topic):
    assert passages_on(typed) == passages_on(topic) and lists_on(typed) == lists_on(topic)


@pytest.mark.parametrize(
    ("typed", "least", "never"),
    [
        ("quilting", 40, r"knit|purl"),
        ("trains", 60, r"\bFord\b|tires|highway"),
        ("cars", 60, r"locomotive|railroad"),
        ("TV", 40, r"Casablanca|Chaplin"),
        ("movie", 70, r"sitcom|television"),
        ("1950's", 80, r"cassette|arcade"),
        ("baseball", 12, r"golf|cricket"),
        ("football", 3, r"soccer|basketball"),
        ("flowers", 40, r"cucumber|pumpkin"),
    ],
)
def test_a_sub_topic_keeps_to_itself(typed, least, never):
    assert len(passages_on(typed)) >= least and lists_on(typed)
    assert not [p for p in passages_on(typed) if re.search(never, p.text)]


def test_every_name_in_the_table_leads_where_it_says():
    titles = [each.title for each in lists_on("any")]
    for topic, names in TABLE["synonyms"].items():
        assert {find_topic(name).files for name in names.split(", ")} == {(topic,)}
    for names in TABLE["subtopics"]:
        for topic in map(find_topic, names.split(", ")):
            assert ", ".join(topic.names) == names and set(topic.files) <= set(topic_names())
        for opening in topic.list_titles:
            assert sum(title.startswith(opening) for title in titles) == 1, opening


@pytest.mark.parametrize("theme", theme_names())
def test_each_theme_is_also_a_topic_with_lists(theme):
    assert lists_on(theme)


def test_any_other_word_gets_only_what_it_heads():
    assert "Ohio" in frozen({"topic": "ohio"})["source"]
    assert {p.subject.count("Volcano") for p in passages_on("volcanoes")} == {1}
    assert [each.title for each in lists_on("owl")] == ["All About Owls"]


@pytest.mark.parametrize(
    ("topic", "said"),
    [("Ohio", "only 1 passage,"), ("football", "only 4 passages,"), ("bible", "no passages")],
)
def test_too_few_is_an_error_that_says_how_many_and_how_to_bring_more(topic, said):
    error = only_error({"topic": topic, "count": 5})
    assert (
        said in error.message
        and "quotations in `from`" in error.hint
        and "`bible: any`" in error.hint
    )


@pytest.mark.parametrize("typed", ["(", "the", ".+", "\\", "s", "日本"])
def test_a_topic_that_is_no_word_finds_nothing(typed):
    assert "no passages" in only_error({"topic": typed}).message and not lists_on(typed)


def test_a_slip_is_pointed_out():
    assert "Did you mean `birds`?" in only_error({"topic": "brids"}).hint
    assert "Did you mean" not in only_error({"topic": "pirates"}).hint


@pytest.mark.parametrize("topic", topic_names())
def test_each_topic_has_thirty_lists_with_clues(topic):
    assert len(lists_on(topic)) >= 30
    for title, tags, clues in lists_on(topic):
        assert 20 <= len(clues) <= 28 and sum(map(bool, clues.values())) >= 16, title
        assert tags - {"pop", "harsh"} in ({"children"}, {"general"}), title
        assert not set(map(letters_of, clues)) & blocked_words(), title


def test_no_two_lists_share_a_title():
    assert len({each.title for each in lists_on("any")}) == len(lists_on("any"))
