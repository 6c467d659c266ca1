"""Checks a book's ISBN, and gives the 13 digits of its barcode."""

import re

_PREFIX = re.compile(r"^\s*ISBN(?:[- ]?1[03](?=[:\s]))?:?\s*", re.IGNORECASE)
_DASHES = re.compile(r"\s*[-\u2010-\u2015\u2212]\s*")


def read_isbn(text: str) -> str:
    """Return an ISBN as it is printed, with 13 digits. Raise ValueError if it is mistyped."""
    isbn = _DASHES.sub("-", _PREFIX.sub("", text)).strip().upper()
    digits = re.sub("[- ]", "", isbn)
    if not re.fullmatch("[0-9]{13}|[0-9]{9}[0-9X]", digits):
        raise ValueError("an ISBN has 13 digits, such as 978-0-306-40615-7, or 10 if it is old")
    if len(digits) == 13:
        is_right = digits[-1] == _check_digit(digits[:12])
    else:
        values = (10 if digit == "X" else int(digit) for digit in digits)
        is_right = sum(place * value for place, value in enumerate(values, 1)) % 11 == 0
        isbn = f"978{'-' * (isbn != digits)}{isbn[:-1]}{_check_digit(f'978{digits[:9]}')}"
    if not is_right:
        raise ValueError("this ISBN's last digit does not agree with the rest, so one is mistyped")
    return isbn


def isbn_digits(isbn: str) -> str:
    return re.sub("[- ]", "", isbn)


def _check_digit(digits: str) -> str:
    return str(-sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(digits)) % 10)
