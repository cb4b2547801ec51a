"""The pictures that a motif puts on covers and pages."""

import io
import re
from typing import get_args

import pikepdf
import pytest
import yaml

import cluepress
from cluepress.book.cover.colours import PALETTE
from cluepress.book.cover.gallery import GROUNDS, Gallery
from cluepress.book.cover.spec import StyleName
from cluepress.book.document import WHOLE
from cluepress.book.frames import frames_of
from cluepress.content.motifs import (
    main_motif,
    motif_for_topic,
    pictures_of,
    standing_pictures,
    subjects,
)
from cluepress.content.pictures import load_picture, picture_names
from cluepress.content.topics import topic_names
from cluepress.core.diagnostics import Report
from cluepress.export.freeze import freeze
from cluepress.page.frame import Drawing, Text, walk
from cluepress.pipeline.next_volume import write_next_volume
from cover_support import ACROSTIC, BOOK, GRID, assert_safe, front_pixels, run_book, strings
from support import dealt, document

STYLES = get_args(StyleName)


def pages(spec):
    frames = frames_of(document(spec), WHOLE, Report())
    return [list(walk(frame.marks)) for frame in frames]


def shown(page, among):
    """The names of the black pictures on a page."""
    names = {load_picture(name).black.shapes[0][0]: name for name in among}
    return [names[mark.shapes[0].path] for _, _, mark in page if isinstance(mark, Drawing)]


def forms(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as file:
        found = {f.objgen: f for p in file.pages for f in p.Resources.get("/XObject", {}).values()}
        return [form.read_bytes().decode() for form in found.values()]


def test_every_topic_has_twelve_pictures_and_colours_that_exist():
    for name in (*topic_names(), "bible"):
        assert len(set(pictures_of(name))) >= 12, name
    for subject in subjects().values():
        assert set(subject.pictures) <= picture_names()
        assert {subject.colour, subject.accent} <= set(PALETTE) and subject.ground in GROUNDS


def test_no_rude_picture_or_skin_tone_is_bundled():
    assert not {"middle-finger", "pile-of-poo", "farmer-medium-dark"} & picture_names()


@pytest.mark.parametrize(
    ("topic", "motif"),
    [
        ("Gardening", "gardens"),
        ("xmas", "christmas"),
        ("halloween", "halloween"),
        ("quilts", "crafts"),
        ("owls", "owl"),
        ("cats and dogs", "cats, dogs"),
        ("any", ""),
        ("Ohio", ""),
    ],
)
def test_a_topic_has_the_pictures_that_suit_it(topic, motif):
    assert motif_for_topic(topic) == motif


def test_a_books_motif_is_what_most_of_it_is_about():
    assert main_motif(["sea", "birds", "birds", ""]) == "birds"
    assert main_motif(["sea", "birds"]) == "sea, birds"
    assert main_motif(["sea", "", ""]) == ""


@pytest.mark.parametrize(
    ("typed", "meant"), [("tulp", "tulip"), ("gardns", "gardens"), ("ladybug", "lady-beetle")]
)
def test_a_wrong_name_gets_the_nearest(tmp_path, typed, meant):
    pdf, said = run_book(tmp_path, motif=["rose", typed])
    assert pdf is None and f"Did you mean `{meant}`" in said


@pytest.mark.parametrize(
    "puzzle",
    [
        dealt("Two roses, one ladybug.", 4),
        {"kind": "wordgrid", "hide": ["rose", "ladybug"]},
        {"kind": "secret-message", "message": "Go", "answers": ["ROSES: Blooms", "LADYBUG: Bug"]},
    ],
)
def test_a_heading_never_shows_an_answer(puzzle):
    names = ["rose", "lady-beetle", "snail"]
    assert shown(pages(puzzle | {"motif": names})[0], names) == ["snail"]
    assert shown(pages(puzzle | {"motif": names[:2]})[0], names) == []


def test_pictures_take_no_room_from_the_puzzle_and_none_is_drawn_to_save_ink():
    def rest(page):
        return [m for m in page if not isinstance(m[2], Drawing) and "Acrostic" not in repr(m[2])]

    plain, pictured = pages(ACROSTIC)[0], pages(ACROSTIC | {"motif": "sea"})[0]
    assert len(pictured) == len(plain) + 1 and rest(pictured) == rest(plain)
    [(x, _, picture)] = [mark for mark in pictured if isinstance(mark[2], Drawing)]
    title = next(x for x, _, m in pictured if isinstance(m, Text) and m.text == "Acrostic")
    assert x + picture.size < title
    saving = pages(BOOK | {"motif": "sea", "layout": {"ink_saver": True}})
    assert not any(shown(page, ()) for page in saving)


def test_sections_show_their_own_topics_and_a_frozen_book_keeps_them():
    birds, sea = ({"kind": "secret-message", "topic": t, "message": "Hi"} for t in ("birds", "sea"))
    items = [{"section": "Wings"}, birds | {"count": 2}, GRID, {"section": "Waves"}, sea]
    spec, among = BOOK | {"puzzles": items}, pictures_of("birds, sea")
    names = [shown(page, among) for page in pages(spec)]
    title_page, wings, waves = (found for found in names if len(found) == 3)
    assert {*title_page, *wings} <= set(pictures_of("birds")) and title_page != wings
    assert set(waves) <= set(pictures_of("sea"))
    assert [shown(page, among) for page in pages(freeze(document(spec)))] == names
    assert not any(shown(page, ()) for page in pages(spec | {"motif": "none"}))


@pytest.mark.parametrize(
    ("style", "printer", "size"),
    list(zip(STYLES, ["kdp", "ingram", "lulu"] * 2, [(6, 9), (8.5, 11)] * 3, strict=True)),
)
def test_a_pictured_cover_is_fit_for_the_press(tmp_path, style, printer, size):
    keys = {"printer": printer, "paper": "{}x{}in".format(*size), "pdfx": True, "spine": "0.2in"}
    pdf, said = run_book(
        tmp_path, motif="gardens", cover={"style": style}, puzzles=[GRID, ACROSTIC] * 14, **keys
    )
    assert pdf, said
    assert_safe(pdf, size[0], 18)
    drawn = forms(pdf)
    assert len(drawn) == len(set(drawn)) >= 8
    inks = re.findall(r"([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) k", "".join(drawn))
    assert inks and max(sum(map(float, ink)) for ink in inks) <= 2.4
    assert not re.search(r" (rg|g|gs)\b", "".join(drawn))


@pytest.mark.parametrize("style", STYLES)
def test_a_small_cover_keeps_its_pictures_and_its_specimens_letters(tmp_path, style):
    search = {"kind": "word-search", "words": ["rose", "tulip", "daisy"]}
    keys = {"paper": "5x8in", "series": "Quiet Hours", "layout": "large-print", "motif": "gardens"}
    pdf, said = run_book(tmp_path, cover={"style": style}, puzzles=[search], title="Go", **keys)
    letters = [s for s in strings(pdf) if s.on_front and len(s.text) == 1]
    assert "no room for pictures" not in said
    assert len(letters) >= 16 and min(s.size for s in strings(pdf)) >= 7


def test_the_topic_picks_the_colour_unless_the_user_does(tmp_path):
    def corner(**keys):
        return tuple(front_pixels(run_book(tmp_path, **keys)[0], 8.5, 0.1)[-2, 2])

    assert corner(motif="christmas") == corner(motif="sea", cover={"color": "red"})
    assert corner(motif="christmas") != corner(motif="sea")


def test_the_next_volume_moves_on_from_the_topics_colour(tmp_path):
    book = tmp_path / "yule.yaml"
    book.write_text("kind: book\npuzzles:\n  - {kind: acrostic, topic: christmas}\n")
    assert yaml.safe_load(write_next_volume(book).path.read_text())["cover"]["color"] == "forest"


def test_a_badge_adds_to_the_title_and_does_not_repeat_it(tmp_path):
    def said(**keys):
        pdf, _ = run_book(tmp_path, layout="large-print", **keys)
        return [s.text for s in strings(pdf) if s.on_front]

    assert "LARGE PRINT · 2 KINDS OF PUZZLE" in said()
    assert "2 KINDS OF PUZZLE" in said(title="Large-Print Puzzles")


def test_specimens_differ_from_book_to_book(tmp_path):
    first_rows = set()
    for volume in range(1, 5):
        pdf, _ = run_book(tmp_path, layout="newspaper", puzzles=[ACROSTIC] * 7, volume=volume)
        cells = [s.text for s in strings(pdf) if s.on_front and len(s.text) == 1 and s.size > 20]
        first_rows.add("".join(filter(str.isalpha, cells))[:5])
    assert len(first_rows) > 1


def test_frozen_loose_sheets_keep_each_its_own_picture_or_none(folder):
    specs = [{"kind": "cryptogram", "topic": "birds"}, {"kind": "wordgrid"}]
    cluepress.build(specs, "sheets.pdf")
    cluepress.build(specs, "frozen.yaml")
    cluepress.build("frozen.yaml")
    assert (folder / "frozen.pdf").read_bytes() == (folder / "sheets.pdf").read_bytes()


@pytest.mark.parametrize("style", ["sunburst", "newsstand"])
@pytest.mark.parametrize(
    ("motif", "head", "stands"),
    [
        ("christmas", "santa-claus", False),
        ("cats", "cat-face", False),
        ("pets", "dog-face", False),
        ("santa-claus, snowman", "santa-claus", True),
    ],
)
def test_no_bare_head_stands_on_the_ground_unless_it_is_named(
    tmp_path, monkeypatch, style, motif, head, stands
):
    drawn, standing = [], Gallery.standing

    def noting(gallery, number, *place):
        drawn.append(gallery.names[number % len(gallery.names)])
        return standing(gallery, number, *place)

    monkeypatch.setattr(Gallery, "standing", noting)
    monkeypatch.setattr(Gallery, "centred", lambda *_: [])  # These float, as on the back.
    run_book(tmp_path, motif=motif, cover={"style": style})
    assert len(drawn) >= 3 and (head in drawn) == stands


def test_every_subject_has_four_pictures_that_can_stand():
    for name in subjects():
        assert len(picture_names() & set(standing_pictures(name))) >= 4, name
        assert picture_names() >= set(standing_pictures(name))
