"""What every layer of rendering shares: the game, the options, files, fonts and warnings."""

import re
from functools import cached_property
from pathlib import Path
from textwrap import shorten
from typing import Any

from goblinprint.assets.fonts import Fonts
from goblinprint.assets.options import RenderOptions
from goblinprint.assets.pictures import PictureProvider
from goblinprint.assets.search_path import Assets
from goblinprint.diagnostics import Problem
from goblinprint.engine.fingerprints import fingerprint
from goblinprint.engine.game import Game
from goblinprint.formula.values import Prose
from goblinprint.loading.discovery import folder_of
from goblinprint.loading.files import find_file
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack

_LONGEST_SEED = 60


class RenderContext:
    """Makes each shared thing on first use, so that a build from the cache makes no game."""

    def __init__(self, pack: Pack, options: RenderOptions) -> None:
        self.options, self.assets = options, Assets(pack)
        self.warnings: list[Problem] = []

    @cached_property
    def game(self) -> Game:
        raise NotImplementedError

    @cached_property
    def request_key(self) -> tuple[object, ...]:
        """What a cache must know of the request. Unless a subclass knows it, nothing matches."""
        return (object(),)

    @cached_property
    def pictures(self) -> PictureProvider:
        return PictureProvider(self.game, self.assets, self.options.light)

    def warn(self, *warnings: Problem) -> None:
        """Tell the user of something that does not stop the build."""
        self.warnings += warnings

    @cached_property
    def fonts(self) -> Fonts:
        return Fonts(self.assets)

    def label(self, words: str, **values: Any) -> str:
        """Translate a label by the pack's `labels`, and fill in each {name}."""
        text = str(self.game.content.labels.get(words, words))  # type: ignore[call-overload]
        for name, value in values.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text

    @cached_property
    def credits(self) -> list[dict[str, Any]]:
        """The credits of each pack in the chain, the original game's first."""
        pack = self.game.pack
        packs = [
            {
                "title": str(about.title or path.stem),
                "author": str(about.author or ""),
                "licence": str(about.licence or ""),
                "unofficial": about.unofficial,
                "publisher": str(about.publisher or ""),
                "credits": Prose(self._credits_text(about.credits or "", path)),
            }
            for about, path in zip(pack.lineage[::-1], pack.ancestry[::-1], strict=True)
        ]
        return [one | {"line": self._credit_line(one)} for one in packs]

    def _credits_text(self, credits: str, pack: Path) -> str:
        """Return a pack's `credits`, or the text of the Markdown file that they name."""
        if not re.fullmatch(r"[^\n:]+\.md", credits) or ". " in credits[4:]:
            return credits
        from goblinprint.markdown.dialects import rewrite

        # A house pack's file of the same name does not stand in for its parent's.
        found = find_file(credits, self.game.pack.folders)
        skip = next((n for n, one in enumerate(found) if one.parent == folder_of(pack)), 0)
        text = rewrite(self.assets.source(credits, skip).text).text
        return re.sub(r"\A\s*# .*", "", text).strip()

    def _credit_line(self, pack: dict[str, Any]) -> str:
        line = self.label("{title} by {author}", **pack) if pack["author"] else pack["title"]
        return self.label("Unofficial aid for {game}", game=line) if pack["unofficial"] else line

    @cached_property
    def credit(self) -> str:
        """The line that every document carries. A long licence is whole only in a colophon."""
        parts = (
            (one["line"], shorten(one["licence"], 60, placeholder="…")) for one in self.credits
        )
        said = dict.fromkeys(parts)
        return " · ".join(part for pair in said for part in pair if part)

    def printable(self, seed: str) -> str:
        """Return the seed, or warn if no footer can hold it. Cutting it would change it."""
        if len(seed) > _LONGEST_SEED:
            reason = f"it has more than {_LONGEST_SEED} letters"
        elif missing := self.fonts.lacking(seed) if not seed.isascii() else "":
            reason = f'no font has "{missing}"'
        else:
            return seed
        hint = "write it down, or choose a short one of letters and digits"
        self.warn(Problem(f"the seed is not printed, since {reason}", hint=hint, warning=True))
        return self.label("not printed")

    def seed_line(self, document: Document) -> str:
        """Return the seeds, pins and fingerprint for a footer. Long pins are only mentioned."""
        pins = " · ".join(f"{name}={value}" for name, value in self.game.pinned.items())
        if len(pins) > 40 or not pins.isprintable():
            pins = self.label("with {option}", option="--set")
        game = self.game
        seeds = [f"{self.label('seed')} {self.printable(game.seed)}"]
        printed = game.content.adventures.get(Text(document.adventure or ""))
        if printed and printed.generate and game.adventure_seed != game.seed:
            seeds.append(f"{self.label('adventure seed')} {self.printable(game.adventure_seed)}")
        return " · ".join(filter(None, (*seeds, pins, fingerprint(game, document))))
