"""A user who works the editor's controls at random, and checks after each action what it left."""

import json
import logging
import random
import re
from collections import defaultdict
from pathlib import Path

import yaml

_PATIENCE_MS = 90_000
_PART_WEIGHTS = {"#form": 9, "#workbench": 9, "#problems": 3, "#spec": 1, "header": 2}
_PART_WEIGHTS |= {"#preview": 0.5, "dialog": 1}
_WORDS = "otter heron trout reed willow stone water newt toad mist shore dawn".split()
_SAYINGS = [
    "Slow and steady wins the race.",
    "A stitch in time saves nine, so they say.",
    "The early bird catches the worm in the rain.",
]
_SILLY = [
    *("", " ", "0", "-1", "1.5", "99999999999", "x", "no", "null", "~", "???", "a: b: c"),
    *("# hash", "[open", "{brace", "'tis \"so", "- dash", "*star", "&amp", "a\\b", "%s {0}"),
    *("<b>bold</b>", "😀 smile", "Ærø café", "Привет", "中文", "gone.csv", "12 monkeys", "z" * 70),
]
_SILLY_LINES = ["one\n\n\ntwo", "same\nsame", "word:\n: clue", "a\tb\tc\nd", "(open\nshut)"]
_TABLE = b"Word,Clue\nmoss,Green and soft\nfern,It has fronds\nlake,Still water\n"
_SCRIPT_ERROR = re.compile(
    r"Cannot (read|set|destructure) prop|is not (a function|iterable|defined)"
)
_MARK = re.compile(r"\bmine[a-j]+\b")  # Each clue or title that the walk writes has such a word.


class Fault(AssertionError):
    """The walk has met something that no user should."""


class _Tracebacks(logging.Handler):
    def __init__(self, faults):
        super().__init__()
        self._faults = faults

    def emit(self, record):
        if record.exc_info:
            self._faults.append(f"server error: {self.format(record)}")


class Walk:
    def __init__(self, desk, seed):
        self.desk, self.page, self.rng = desk, desk.page, random.Random(seed)
        self.log, self._faults, self._marks = [], [], 0
        self._typed_over = set()  # A lock may hold these marks for a while, and need not keep them.
        self.page.add_init_script(path=Path(__file__).with_suffix(".js"))
        self.page.on("pageerror", lambda error: self._faults.append(f"script error: {error.stack}"))
        self.page.on("console", self._on_console)
        table = {"name": "list.csv", "mimeType": "text/csv", "buffer": _TABLE}
        self.page.on("filechooser", lambda chooser: chooser.set_files(table))

    def _on_console(self, message):
        if re.search("Security.Policy", message.text):
            self._faults.append(f"policy error: {message.text}")
        elif re.search("status of 5", message.text):
            self._faults.append(f"server error: {message.text}")

    def run(self, text, actions):
        """Open a spec and take this many actions, or raise `Fault` with those that led to it."""
        tracebacks = _Tracebacks(self._faults)
        logging.root.addHandler(tracebacks)
        try:
            self.desk.open("walk.yaml", text)
            self._look()
            while len(self.log) < actions:
                self._step()
        finally:
            logging.root.removeHandler(tracebacks)

    def _fail(self, fault):
        steps = "\n".join(f"{n}. {step}" for n, step in enumerate(self.log, 1))
        raise Fault(
            f"{fault}\n\n{steps}\n\n{self.seen['mistakes']} {self.seen['toast']}\n{self.text}"
        )

    # What is there

    def _look(self):
        seen = self.seen = json.loads(self.page.evaluate("ms => walk.look(ms)", _PATIENCE_MS))
        spec = self.desk.folder / seen["file"]
        self.text, lock = spec.read_text("utf-8"), spec.with_suffix(".lock.yaml")
        scalars = (
            e.value
            for e in yaml.parse(self.text, yaml.CBaseLoader)
            if isinstance(e, yaml.ScalarEvent)
        )
        self.saved = "\n".join([*scalars, lock.read_text("utf-8") if lock.exists() else ""]).lower()
        if _SCRIPT_ERROR.search(seen["toast"]):
            self._faults.append(f"script error: {seen['toast']}")
        for fault in self._faults:
            self._fail(fault)
        dead_ends = {
            "the page never stops working": seen["isBusy"],
            "the editor takes no edit": seen["isHeld"],
            "nothing can be pressed": not any(c["type"] != "text" for c in seen["controls"]),
            "the form has gone": not seen["hasForm"],
            "a box is disabled": seen["disabledBoxes"],
            "no mistake has a button": seen["mistakes"] and not seen["waysOut"],
            "no mistake says why the pages are old": not (seen["hasPages"] or seen["mistakes"]),
        }
        for what in filter(dead_ends.get, dead_ends):
            self._fail(f"dead end: {what}")

    def _control(self, id):
        return next((c for c in self.seen["controls"] if c["id"] == id), None)

    # What to do next

    def _step(self):
        if self.seen["isText"]:  # A mistake has led there.
            return self._press(self._control("show-form"))
        # Most users soon take a mistake back, and a walk that never did would see little else.
        if self.seen["mistakes"] and self._control("undo") and self.rng.random() < 0.5:
            return self._press(self._control("undo"))
        text, marks, control = self.text, set(_MARK.findall(self.saved)), self._pick()
        typed, was_asked = self._use(control), bool(self.seen["dialog"])
        is_told = bool(self.seen["toast"])
        while self.seen["dialog"]:
            self._answer()
        if typed and not was_asked:
            self._check_kept(typed)
        if control["part"] == "#workbench" and not self.seen["hasWorkbench"]:
            self._fail("dead end: the workbench has disabled itself")
        if control["id"] in ("undo", "redo", "earlier-versions") or "Undo" in control["name"]:
            return None
        gone = marks - set(_MARK.findall(self.saved)) - self._typed_over
        if gone and not (was_asked or is_told or control["part"] == "#problems"):
            self._fail(f"lost text: {gone} went without a word")
        # A download brings the lock up to date, and so may drop a title that was typed over.
        is_changed = text != self.text or gone or set(_MARK.findall(self.saved)) - marks
        if is_changed and (gone or self.rng.random() < 0.12):
            self._check_undo(text, marks)
        return None

    def _pick(self):
        parts = defaultdict(lambda: defaultdict(list))
        for control in self.seen["controls"]:
            parts[control["part"]][control["family"]].append(control)
        [part] = self.rng.choices(list(parts), [_PART_WEIGHTS[name] for name in parts])
        families = list(parts[part].values())
        [family] = self.rng.choices(families, [1 if f[0]["isFolded"] else 4 for f in families])
        return self.rng.choice(family)

    def _answer(self):
        """Use one of a dialog's controls, which is more often than not a button."""
        buttons = [c for c in self.seen["controls"] if c["type"] in ("submit", "button")]
        control = self.rng.choice(buttons) if self.rng.random() < 0.55 else self._pick()
        count = self._control("supply-count")
        if control["id"] == "adding-add" and count and count["value"] not in ("", "1", "2"):
            self._type(count, "2")  # More would only take longer.
            control = self._control("adding-add")
        typed = self._use(control)
        if typed and self.seen["dialog"] == "entry":  # The others save only when they are left.
            self._check_kept(typed)

    def _use(self, control):
        """Work a control as its type allows, and return what was typed, if anything."""
        if control["type"] in ("text", "textarea", "number", "search"):
            return self._type(control, self._text_for(control))
        if control["options"]:
            self._reach(control)
            option = self.rng.randrange(control["options"])
            chosen = self.page.evaluate("a => walk.choose(...a)", [control["index"], option])
            self.log.append(f"choose {chosen!r} in {control['name']!r}")
            return self._look()
        return self._press(control)

    def _reach(self, control):
        if not (place := self.page.evaluate("index => walk.reach(index)", control["index"])):
            self._fail(f"dead end: {control['name']!r} is covered or out of the window")
        return place

    def _press(self, control):
        self.log.append(f"press {control['name']!r}")
        self.page.mouse.click(*self._reach(control))
        self._look()

    def _type(self, control, text):
        self._reach(control)
        self._typed_over.update(_MARK.findall(control["value"].lower()))
        is_pasted = "\n" in text and self.rng.random() < 0.3
        self.log.append(f"{'paste' if is_pasted else 'type'} {text!r} in {control['name']!r}")
        if not (is_pasted and self.page.evaluate("text => walk.paste(text)", text)):
            self.page.keyboard.insert_text(text) if text else self.page.keyboard.press("Delete")
            self.page.keyboard.press("Tab")
        self._look()
        return "" if control["type"] == "number" else text

    def _text_for(self, control):
        rng, name, style = self.rng, control["name"].lower(), control["style"]
        if rng.random() < 0.3:
            return rng.choice(_SILLY + _SILLY_LINES * 3 * (control["type"] == "textarea"))
        if "number" in (style, control["type"]):
            return rng.choice("123" if "many" in name or "number" in name else "123458")
        if name.endswith(": other"):
            return rng.choice(["5x4", "9x9", "birds", "de"])
        if style == "pairs":
            return "\n".join(f"{word}: {self._prose()}" for word in rng.sample(_WORDS, 5))
        if style == "words":
            return rng.choice(["\n", ", "]).join(rng.sample(_WORDS, rng.randint(1, 5)))
        if "board" in name:
            return "teas\nrinl\nopde\ndmat"
        if "quotation" in name:
            return rng.choice(_SAYINGS)
        if (
            style in ("word", "text")
            or control["type"] == "search"
            or re.search("message|letters", name)
        ):
            return rng.choice(_WORDS)
        return self._prose()

    def _prose(self):
        self._marks += 1
        return f"Clue of mine{''.join(chr(ord('a') + int(n)) for n in str(self._marks))}"

    # What must hold

    def _check_kept(self, typed):
        """What was typed is in the saved files, or else is marked as refused in its box."""
        words = re.findall(r"[^\W\d_]+|^\d+$", typed.lower())
        if not (all(word in self.saved for word in words) or typed in self.seen["refused"]):
            self._fail(f"lost text: {typed!r} is neither saved nor in its box")

    def _check_undo(self, text, marks):
        after = self.text
        self._press(self._control("undo") or self._fail("lost text: Undo is disabled"))
        if self.text != text or not marks <= set(_MARK.findall(self.saved)):
            self._fail(f"lost text: Undo did not bring back\n{text}")
        if self.rng.random() < 0.5:
            self._press(self._control("redo") or self._fail("lost text: Redo is disabled"))
            if self.text != after:
                self._fail(f"lost text: Redo did not bring back\n{after}")
