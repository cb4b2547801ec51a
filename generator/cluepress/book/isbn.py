"""Check an ISBN, and give it in the 13 digits that a barcode needs."""

import re

from cluepress.spec.model import invalid


def _check_digit(twelve: str) -> str:
    digits = list(map(int, twelve))
    return str(-(sum(digits[::2]) + 3 * sum(digits[1::2])) % 10)


def checked_isbn(isbn: str) -> str:
    isbn = re.sub(r"(?i)^isbn(-1[03])?:? *", "", isbn)
    digits = re.sub(r"[ ‐‑–-]", "", isbn).upper()
    if re.fullmatch("[0-9]{13}", digits):
        right = digits[12] == _check_digit(digits[:12])
    else:
        values = [10 if digit == "X" else ord(digit) - ord("0") for digit in digits]
        total = sum(weight * value for weight, value in enumerate(values, 1))
        right = bool(re.fullmatch("[0-9]{9}[0-9X]", digits)) and total % 11 == 0
    if not right:
        raise invalid(f"{isbn} is not a valid ISBN.", "Check each of its 13 digits.")
    return isbn


def as_isbn_13(isbn: str) -> str:
    """Return an ISBN in 13 digits, with the hyphens that it was typed with."""
    isbn = re.sub("[^0-9Xx]+", "-", isbn).strip("-")
    if len(isbn.replace("-", "")) == 13:
        return isbn
    start = ("978-" if "-" in isbn else "978") + isbn[:-1]
    return start + _check_digit(start.replace("-", ""))
