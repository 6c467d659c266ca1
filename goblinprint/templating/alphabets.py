"""The order of words in an index, by language."""

import re
import unicodedata

_OWN_LETTERS = {
    "cs sk": "aä cč h<ch> rř sš zž",
    "da nb nn no": "zæøå",
    "es gl": "nñ",
    "et": "sšzž wõäöü",
    "fi sv": "zåäö",
    "hr bs sl": "cčć dđ sš zž",
    "hu": "c<cs> g<gy> l<ly> n<ny> oö s<sz> t<ty> uü z<zs>",
    "is": "aá dð eé ií oó uú yý zþæö",
    "lt lv": "cč sš zž",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "ru be bg": "ий",
    "tr az": "cç gğ hı oö sş uü",
    "uk": "гґ еє иіїй",
}
"""Each group is a letter, then those that follow it. Any other accent is passed over."""
_LETTER = re.compile(r"<(\w+)>|(\w)")
_SPELT_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ő": "ö", "ű": "ü"})
_DOTTED = str.maketrans("Iİ", "ıi")
_ARTICLE = re.compile(r"(the|an?) +(?=\w)", re.IGNORECASE)
_Letter = tuple[str, int]


class Alphabet:
    def __init__(self, language: str) -> None:
        self._code = code = language.lower().partition("-")[0]
        groups = next((own for codes, own in _OWN_LETTERS.items() if code in codes.split()), "")
        self._ranks: dict[str, _Letter] = {}
        for group in groups.split():
            letters = ["".join(found) for found in _LETTER.findall(group)]
            self._ranks |= {one: (letters[0], rank) for rank, one in enumerate(letters)}
        pairs = "".join(f"{one}|" for one in self._ranks if one[1:])
        self._pieces = re.compile(rf"{pairs}\d+|\w| ")

    def key(self, words: str) -> tuple[list[_Letter], str]:
        """Return what to sort by. Numbers come first, and count by their value."""
        ranks = [
            ("0", int(one[:18])) if one.isdecimal() else self._ranks.get(one, (one, 0))
            for one in self._letters(words)
        ]
        return ranks, words

    def initial(self, words: str) -> str:
        """Return the letter that words are listed under, or # for a number or a sign."""
        first = next(iter(self._letters(words)), "")
        if first == "i" and self._code in ("tr", "az"):
            return "İ"
        return first.capitalize() if first.isalpha() else "#"

    def _letters(self, words: str) -> list[str]:
        if self._code == "en" and (article := _ARTICLE.match(words)):
            words = words[article.end() :]
        if self._code in ("tr", "az"):
            words = words.translate(_DOTTED)
        plain = "".join(map(self._plain, unicodedata.normalize("NFC", words).casefold()))
        return self._pieces.findall(re.sub(r"^\W+", "", plain))

    def _plain(self, letter: str) -> str:
        if letter not in self._ranks:
            letter = letter.translate(_SPELT_OUT)
        if letter in self._ranks:
            return letter
        parts = unicodedata.normalize("NFKD", letter)
        return "".join(part for part in parts if not unicodedata.combining(part))
