"""Read text files, however they were saved."""

import io
import re
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

from cluepress.core import encodings, limits
from cluepress.core.diagnostics import Place, Remedy, Report, check_allowed, fault
from cluepress.core.wording import name_character, nearest

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # Files of these types begin so.
WEB_PAGE = re.compile(r"(?i)\s*<(?:!doctype|html|\?xml)")
_SIGNATURES = {
    b"%PDF": "a PDF",
    ZIP: "a zip, Word or Excel file",
    OLE: "a Word or Excel file",
    b"{\\rtf": "a rich text (RTF) file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
}
_SAVE_AS_TEXT = "Save it as plain text in UTF-8 (from a spreadsheet: as CSV UTF-8)."
_LINE_END = re.compile("\r{0,3}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]")
_FENCED = re.compile(r"```\w*\n(.*\n)```\n{0,9}", re.DOTALL)
_PLAIN_BYTES = b"\t\n" + bytes(range(32, 127))
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read_bytes(path: Path, limit: int = limits.SPEC_BYTES) -> bytes:
    check_allowed(path)
    try:
        with path.open("rb") as file:
            return within_limit(file.read(limit + 1), str(path), limit)
    except FileNotFoundError:
        names = [entry.name for entry in path.parent.glob("*")]
        match = nearest(path.name, names)
        hint = f"Did you mean {path.with_name(match)}?" if match else "Check its name and folder."
        raise fault(f"There is no file {path}.", hint) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        hint = "Check that it is a file and that you may open it."
        raise fault(f"Cannot read {path}: {cause}.", hint) from None


def within_limit(data: bytes, name: str, limit: int = limits.SPEC_BYTES) -> bytes:
    check_size(len(data), name, limit)
    return data


def check_size(size: int, name: str, limit: int, what: str = "The file") -> None:
    if size > limit:
        message = f"{what} is over the limit of {limit // limits.MEGABYTE} MB."
        raise fault(message, "Split it, or check that it is the file you meant.", Place(name))


def tidy(text: str) -> str:
    """Normalise line ends, spaces and accents, and remove invisible characters."""
    if text.isascii():  # This is quicker for long lists.
        text = text.replace("\r\n", "\n") if "\r\r" not in text else text
        if not any(character in text for character in "\r\x0b\x0c\x1a"):
            return text
    text = _INVISIBLE.sub("", _SPACE.sub(" ", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def decode(data: bytes, name: str, report: Report, encoding: str | None = None) -> str:
    """Return a file's tidied text. `encoding` is used unless the file is plainly Unicode.

    Pass "" if the user could have named an encoding, and None if not, as for a spec itself.
    """
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise fault(f"This is {kind}, not a text file.", _SAVE_AS_TEXT, Place(name))
    text = tidy(_to_text(data, name, report, encoding))
    if fenced := _FENCED.fullmatch(text):  # It was pasted with its code fence.
        text = f"\n{fenced[1]}"
    is_plain = text.isascii() and not text.encode().translate(None, _PLAIN_BYTES)
    if control := None if is_plain else CONTROL.search(text):
        raise fault(
            f"The file holds a control character {name_character(control.group())}.",
            f"Retype the line. If this is not a text file: {_SAVE_AS_TEXT}",
            Place(name, text.count("\n", 0, control.start()) + 1),
        )
    return text


def _to_text(data: bytes, name: str, report: Report, encoding: str | None) -> str:
    named = encoding and encodings.codec_named(encoding)
    if b"\0" not in data:  # UTF-16 can pass for UTF-8, but for its zero bytes.
        with suppress(UnicodeDecodeError):
            return data.decode()
    codec = encodings.detect(data) or "utf-8"
    if not codec.startswith("utf-"):
        codec = named or ("utf-8" if _is_mostly_utf8(data) else codec)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        place = Place(name, data.count(b"\n", 0, error.start) + 1)
        if codec == named:
            hint = f"Correct `encoding`. Or: {_SAVE_AS_TEXT}"
            raise fault(f"The file's encoding is not {named}.", hint, place) from None
        raise fault("The file is damaged or mixes encodings.", _SAVE_AS_TEXT, place) from None
    if not named and not codec.startswith("utf-"):
        _warn_of_guess(text, codec, name, report, can_be_named=encoding is not None)
    return text


def _is_mostly_utf8(data: bytes) -> bool:
    """Return whether this is UTF-8 with a few stray bytes, which any code page would garble."""
    text = data[:1_000_000].decode(errors="replace")
    valid = len(re.findall("[\xa0-\u017f\u0400-\u047f\u2000-\u203f]", text))
    return valid > 1 and valid * 3 >= text.count("\ufffd")


def _warn_of_guess(text: str, codec: str, name: str, report: Report, can_be_named: bool) -> None:
    """Show the first word that depends on the guess, so that the user can check it."""
    if word := re.search(r"[A-Za-z]{0,30}[^\x00-\x7f][^\s,;]{0,30}", text):
        said = f"If the guess is right, add `encoding: {codec}` beside the file's name."
        agree = Remedy("The guess is right", {"encoding": codec}, said=said, is_reading=True)
        report.warn(
            Place(name, text.count("\n", 0, word.start()) + 1),
            f"The file is not UTF-8. Its encoding was guessed as {codec}, which gives “{word[0]}”.",
            _SAVE_AS_TEXT,
            remedies=[agree] * can_be_named,
        )


def read_text(
    path: Path, report: Report, limit: int = limits.SPEC_BYTES, encoding: str | None = None
) -> str:
    report.inputs.add(path)
    return decode(read_bytes(path, limit), str(path), report, encoding)


def check_unzipped_size(data: bytes, name: str) -> None:
    """Refuse a zip whose contents are too large. Raises `BadZipFile` for what is not one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
    check_size(size, name, limits.LARGE_FILE_BYTES, "Unzipped, the file")
