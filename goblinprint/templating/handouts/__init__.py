"""Handouts: a little Markdown set as a prop, such as a wanted poster or a ransom note."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from goblinprint.art.picture import Picture
from goblinprint.assets.context import RenderContext
from goblinprint.assets.crop import cropped
from goblinprint.assets.fonts import missing_glyph
from goblinprint.assets.images import Image
from goblinprint.assets.picture_size import size_of
from goblinprint.diagnostics import Problem, Source, Span, at_span, error, suggest
from goblinprint.formula.values import Record, fold
from goblinprint.markdown.handout import Block, read_handout
from goblinprint.markdown.inline import Run
from goblinprint.templating.handouts.pages import HandoutPages
from goblinprint.templating.handouts.parts import likely_style, with_parts
from goblinprint.templating.handouts.styles import STYLES

LONGEST = 20_000
"""In letters."""
NO_FACE = "none"
_FACE = "\0face"
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200d\ufe0e\ufe0f\ufeff\u00ad"))


@dataclass(frozen=True)
class Handout:
    source: Source
    style: str = ""
    face: str = ""
    """A character's name or place in the party, a picture's name, or `none`."""
    at: Span | None = None
    """Where it stands in a pack, if its text is no file of its own."""

    def place(self, line: int = 1) -> Span:
        return self.at or Span(self.source, line)


@dataclass
class HandoutSetter:
    context: RenderContext
    page: tuple[float, float]
    party: Callable[[], Sequence[Record]]
    find_picture: Callable[[str], Picture | Image]
    named: bool = True
    """Whether the party's names mean anything to the reader, and so are printed."""

    def pages(self, handout: Handout) -> list[dict[str, Any]]:
        language = self.context.game.pack.language
        reading = read_handout(handout.source.text.translate(_INVISIBLE), language)
        if reading.too_deep:
            raise error(
                "lists or quotations are nested too deeply", handout.place(reading.too_deep)
            )
        self.context.warn(*(slip.warning(handout.place(line)) for line, slip in reading.slips))
        blocks = list(self._printable(reading.blocks, handout))
        noted = {key.lower(): ", ".join(value) for key, value in reading.front_matter.items()}
        face = handout.face or noted.get("face", "")
        # Front matter may have a `style` that is meant for another program.
        noted_style = fold(noted.get("style", ""))
        style = fold(handout.style) or (noted_style if noted_style in STYLES else "")
        style = style or ("poster" if face not in ("", NO_FACE) else likely_style(blocks))
        if style not in STYLES:
            raise error(f'there is no style "{handout.style}"', handout.at, suggest(style, STYLES))
        blocks, pictures = with_parts(blocks, style), {}
        for block in (block for block in blocks if block.kind == "picture"):
            with at_span(handout.place(block.line)):
                pictures[block.mark] = self.find_picture(block.mark)
                # Measuring it here lets a drawing with no size be reported where it is named.
                size_of(pictures[block.mark])
        if fold(face) != NO_FACE and (face or (style == "poster" and not pictures)):
            with at_span(handout.at):
                picture, name = self._face(face, " ".join(block.text for block in blocks))
            if picture:
                pictures[_FACE] = picture
                caption = [Block("heading", ((Run(name),),))] if name else []
                after = _face_place(blocks)
                blocks[after:after] = [Block("picture", mark=_FACE), *caption]
        pictures = {n: cropped(p) if isinstance(p, Picture) else p for n, p in pictures.items()}
        return HandoutPages(self.context, blocks, STYLES[style], pictures, self.page).pages()

    def _printable(self, blocks: Sequence[Block], handout: Handout) -> Iterator[Block]:
        if (length := sum(len(block.text) for block in blocks)) > LONGEST:
            message = f"a handout holds {LONGEST:,} letters at most, and this has {length:,}"
            raise error(message, handout.place(), "split it, or print it as a chapter of a zine")
        if not any(block.cells or block.kind == "picture" for block in blocks):
            raise error(
                "this handout has no words", handout.place(), "write a line, such as # Wanted"
            )
        for block in blocks:
            at = handout.place(block.line)
            if lacking := self.context.fonts.lacking(block.text):
                problem = missing_glyph(lacking, handout.at or handout.source.find(lacking) or at)
                if self.context.game.pack.bundled:
                    hint = "use another character, or use a pack with a font that has it"
                    raise error(problem.problems[0].message, problem.problems[0].at, hint)
                raise problem
            if block.kind == "picture" and "://" in block.mark:
                message = f'a picture on the web is left out: "{block.mark[:60]}"'
                self.context.warn(Problem(message, at, "save it beside the text", warning=True))
            else:
                yield block

    def _face(self, asked: str, words: str) -> tuple[Picture | Image | None, str]:
        """Return the picture, and the name to print under it unless the words already have it."""
        party = self.party() if not ("/" in asked or "\\" in asked) else ()
        matches = [one for n, one in enumerate(party, 1) if fold(asked) in (fold(one), str(n))]
        matches = matches or [one for one in party if asked and _mentions(str(one), asked)]
        if len(matches) > 1:
            names = ", ".join(map(str, matches))
            raise error(f'several characters are called "{asked}"', hint=f"choose one of {names}")
        if asked and not matches:
            if any(sign in asked for sign in "./\\"):
                return self.find_picture(asked), ""
            hint = (
                suggest(asked, map(str, party)) if self.named else "name a party file with --from"
            )
            raise error(f'there is no character "{asked}"', hint=hint)
        mentioned = [one for one in party if self.named and _mentions(words, _first_name(one))]
        if not (found := matches or mentioned or party):
            return None, ""
        needs_name = self.named and bool(asked) and found[0] not in mentioned
        return self.context.pictures.portrait(found[0]), str(found[0]) * needs_name


def _first_name(character: Record) -> str:
    return next((word for word in str(character).split() if len(word) > 3), str(character))


def _mentions(words: str, name: str) -> bool:
    def spaced(text: str) -> str:
        return f" {' '.join(''.join(c if c.isalnum() else ' ' for c in text.casefold()).split())} "

    return spaced(name) in spaced(words)


def _face_place(blocks: Sequence[Block]) -> int:
    """Find a face's place: under the title, or under a motto if a name follows that."""
    kinds = [block.kind for block in blocks[:3]]
    if kinds[:1] != ["title"]:
        return 0
    return 2 if kinds[2:] == ["heading"] and len(blocks[1].text) < 40 else 1
