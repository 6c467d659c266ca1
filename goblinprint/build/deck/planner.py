"""Chooses the roomiest layout that holds each card's words."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from goblinprint.assets.pictures import CROPPED, is_opaque
from goblinprint.build.context import BuildContext
from goblinprint.build.deck.options import DeckOptions
from goblinprint.build.deck.words import is_plain_prose, paragraphs_of, split
from goblinprint.diagnostics import at_span
from goblinprint.formula.values import Record, attributes, get, joined, show, written_at
from goblinprint.layout.slot import Slot
from goblinprint.markdown.inline import Run
from goblinprint.model.documents import Document
from goblinprint.paper.pages import Page
from goblinprint.paper.sizes import MM, SMALLEST
from goblinprint.stamping.fill import icon_width
from goblinprint.stamping.kinds.text import Typeset
from goblinprint.stamping.text_fit import Fitter, MissingGlyph, Paragraphs
from goblinprint.templating.arrange.deck import (
    LEADING,
    Box,
    CardArranger,
    CardLayout,
    Contents,
    card_colours,
)
from goblinprint.templating.measure import Measure
from goblinprint.templating.stat_block import StatBlock, StatBlocks

# Each is (the picture's share of the card, the least type size as a share of the usual one).
# There are few, so that a deck's cards look alike and share their blanks.
_WITH_ART = ((0.48, 1), (0.38, 0.9), (0.28, 0.84))
_WITH_EMBLEM = ((0.36, 1), (0.24, 0.94))
_LEAST_PICTURE, _EASY_TO_READ = 0.19, 0.84


class Face(NamedTuple):
    layout: CardLayout
    values: Record
    """What the template's slots read, as `card`."""


class Card(Record):
    """An entry with its face, and with the face on its back if its words run on to there."""

    __slots__ = ("_faces",)

    def __init__(self, entry: Record, *faces: Face) -> None:
        super().__init__(attributes(entry), entry._known, written_at(entry))
        self._faces = faces


class _Draft(NamedTuple):
    layout: CardLayout
    words: Paragraphs


class DeckPlanner:
    def __init__(self, context: BuildContext, document: Document, page: Page) -> None:
        self._context, self._blocks = context, StatBlocks(context)
        self.options = DeckOptions(context, document, self._blocks)
        theme, size = context.game.content.theme, page.size
        measure = Measure(theme, context.fonts)
        self._arranger = CardArranger(
            self.options.style, size.width / MM, size.height / MM, measure
        )
        self._family = context.fonts.family(theme.text_font)
        self._fitter = Fitter(context.fonts, cache(partial(icon_width, context)))
        self._size = max(8, round(19 * self._arranger.scale) / 2)

    def cards(self, entry: Record) -> list[Record]:
        """Return the entry's card, and any more that its words continue on."""
        with at_span(written_at(entry)):
            faces = self._faces(entry)
        if self.options.continues == "back":
            return [Card(entry, *faces)]
        return [Card(entry, face) for face in faces]

    def face(self, entry: Record, back: bool) -> Face | None:
        """Return a card's face. Its back has one only if the words continue there."""
        card = entry if isinstance(entry, Card) else self.cards(entry)[0]
        assert isinstance(card, Card)
        return next(iter(card._faces[back:]), None)

    def _faces(self, entry: Record) -> list[Face]:
        block = self._blocks(entry, self.options.hide, self.options.order)
        look, art = self.options.look(entry, block.kind), show(get(entry, "art"))
        colours = card_colours(look.colour, self._context.options.light)
        photo = art and is_opaque(self._context.pictures.art(art))
        picture = "photo" if photo else "figure" if art else ""
        contents = Contents(block.name, block.kind, bool(look.icon), block.stats, picture)
        deep = dict(colours)["deep"]
        drafts = self._drafts(block, contents, deep)
        faces = []
        for number, (layout, words) in enumerate(drafts, 1):
            values = {
                "name": block.name,
                "kind": joined([block.kind, f"{number}/{len(drafts)}" * bool(drafts[1:])], " · "),
                "art": art and art + CROPPED,
                "icon": look.icon,
                "focus": look.focus,
                "stats": tuple(Record(stat._asdict()) for stat in block.stats),
                "words": Typeset(words),
            }
            faces.append(Face(layout._replace(colours=colours), Record(values)))
        return faces

    def _drafts(self, block: StatBlock, contents: Contents, colour: str) -> list[_Draft]:
        arrange, words = self._arranger.arrange, paragraphs_of(block.sections, colour)
        if not words and (draft := self._wordless(contents)):
            return [draft]
        for card, share, least in self._roomy(contents):
            if self._fits(layout := arrange(card, share), words, least * self._size):
                return [self._finished(layout, words, is_plain_prose(words, block.sections))]
        # Slightly smaller type is better than a second card for the last two lines.
        nearly = self._fits(arrange(contents, _LEAST_PICTURE), words, SMALLEST + 0.5)
        if self.options.continues and not nearly and (drafts := self._continued(contents, words)):
            return drafts
        # The stats give up their boxes, then the margins narrow, and then the gaps close.
        run_in = contents._replace(stats=())
        for card, tight, gaps in (contents, 0, 1), (run_in, 0, 1), (run_in, 1, 1), (run_in, 1, 0):
            layout = arrange(card, _LEAST_PICTURE, bool(tight))._replace(size=self._size)
            stats = () if card.stats else block.stats
            words = paragraphs_of(block.sections, colour, stats, tight=not gaps)
            if self._fits(layout, words, SMALLEST):
                break
        return [_Draft(layout, words)]

    def _roomy(self, card: Contents) -> Iterator[tuple[Contents, float, float]]:
        if card.picture:
            yield from ((card, share, least) for share, least in _WITH_ART)
            return
        if card.icon:
            emblem = card._replace(picture="emblem")
            yield from ((emblem, share, least) for share, least in _WITH_EMBLEM)
        yield card, 0, _EASY_TO_READ

    def _wordless(self, card: Contents) -> _Draft | None:
        """Fill the card with its picture, or else its icon, or else its stats, or else its name."""
        if card.picture or card.icon:
            layout = self._arranger.arrange(card._replace(picture=card.picture or "emblem"), 1)
            if layout.picture and layout.picture.height > _LEAST_PICTURE * self._arranger.height:
                return _Draft(layout, ())
        if card.picture or card.stats:
            alone = None if card.picture else self._arranger.stats_alone(card)
            return alone and _Draft(alone, ())
        layout = self._arranger.arrange(card._replace(name=""), 0)
        layout = layout._replace(picture_is="name", size=2.5 * self._size, centred=True)
        return _Draft(layout, ((Run(card.name),),))

    def _finished(self, layout: CardLayout, words: Paragraphs, prose: bool) -> _Draft:
        """Set a few words in the middle, and larger if they have the card to themselves."""
        assert layout.words
        left, top, width, height = layout.words
        inset = 0 if layout.style == "modern" else 1.5
        box = Box(left + inset, top, width - 2 * inset, height)
        inner = layout._replace(words=box, size=self._size, centred=True)
        if layout.picture:
            if prose and inset and self._fits(inner, words, self._size, lines=6):
                return _Draft(inner, words)
            # A line or two is centred like its neighbours', even with no room to spare.
            centred = bool(prose and inset and self._fits(layout, words, 0.9 * self._size, lines=3))
            return _Draft(layout._replace(size=self._size, centred=centred), words)
        half = layout._replace(words=box._replace(height=0.62 * height))
        sizes = [round(self._size * n * 2) / 2 for n in (1.4, 1.25, 1.1)]
        size = next((size for size in sizes if self._fits(half, words, size)), self._size)
        headed = any(run.heading for paragraph in words for run in paragraph)
        if not headed and self._fits(half, words, size, lines=8):
            return _Draft(inner._replace(size=size), words)
        return _Draft(layout._replace(size=min(size, sizes[-1])), words)

    def _continued(self, card: Contents, words: Paragraphs) -> list[_Draft]:
        """Share the words among the fewest faces. Return nothing if they cannot be shared."""
        card = card._replace(kind=joined([card.kind, "1/2"], " · "))
        first = self._arranger.arrange(card, _WITH_ART[-1][0])
        later = self._arranger.arrange(card._replace(stats=(), picture=""), 0)
        usual = max(SMALLEST, round(self._size * _EASY_TO_READ * 2) / 2)
        on_cards, ways = self.options.continues == "card", []
        for size in (usual + 0.5, usual, usual - 0.5, *[SMALLEST] * (not on_cards)):
            drafts, rest, size = list[_Draft](), words, max(size, SMALLEST)
            while rest:
                layout = (later if drafts else first)._replace(size=size)
                part, rest = split(rest, partial(self._fits, layout, size=size))
                drafts.append(_Draft(layout, part))
            if len(drafts) <= 2:
                return drafts if drafts[1:] else []
            ways.append(drafts)
        return min(ways, key=len) if on_cards else []

    def _fits(self, layout: CardLayout, words: Paragraphs, size: float, lines: int = 999) -> bool:
        box, size = layout.words, max(SMALLEST, round(size * 2) / 2)
        if not box or box.height * MM < 1.6 * LEADING * self._size or box.width < 5:
            return False
        wide, tall = box.width * MM - 0.1, box.height * MM - 0.5
        slot = Slot(
            name="", page=0, x=0, y=0, width=wide, height=tall, families=(self._family,), size=size,
            pitch=size * LEADING, weight=400, italic=False, colour="", align="", data={},
        )  # fmt: skip
        try:
            fit = self._fitter.fit(slot, words)
        except MissingGlyph:
            # Filling the slot reports it, with its place.
            return True
        return fit.whole and fit.size == size and len(fit.lines) <= lines
