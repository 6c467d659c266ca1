"""The pictures that templates and slots ask for: portraits, dials and a pack's art."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from goblinprint.art.dial import dial
from goblinprint.art.faces import Face, base_face, check_shows, restyle
from goblinprint.art.parts import frame_of, inner_svg
from goblinprint.art.picture import Layer, Picture
from goblinprint.art.portrait import FacePainter
from goblinprint.assets.crop import cropped
from goblinprint.assets.images import SVG, Image, read_image
from goblinprint.assets.search_path import Assets
from goblinprint.assets.tracing import traced
from goblinprint.assets.vector import is_flat_drawing
from goblinprint.diagnostics import Report, at_span, error, whole_file
from goblinprint.dice.streams import Stream
from goblinprint.engine.game import Game
from goblinprint.formula.values import (
    EMPTY,
    Record,
    attributes,
    flat,
    get,
    listed,
    whole,
    written_at,
)
from goblinprint.loading.files import display_path, find_file
from goblinprint.loading.serialize import read_part
from goblinprint.model.base import Text, span_of
from goblinprint.model.portrait import PortraitSet

NO_PORTRAIT = "none"
CROPPED = "#cropped"


@dataclass(eq=False)
class PictureProvider:
    game: Game
    assets: Assets
    light: bool

    def __post_init__(self) -> None:
        self._art: dict[str, Picture | Image] = {}
        self.files: set[str] = set()
        """The picture files that HTML made so far may load."""

    @cached_property
    def _set_name(self) -> str:
        name = self.game.pack.inherited("portraits", NO_PORTRAIT)
        return "" if name == NO_PORTRAIT else name

    @property
    def draws_portraits(self) -> bool:
        return bool(self._set_name)

    @cached_property
    def _set(self) -> PortraitSet:
        file = Text.typed(f"art/{self._set_name}/set.yaml", span_of(self._set_name))
        spec = read_part(PortraitSet, self.assets.source(file))
        parts = {Path(name).stem for name in self.assets.names(f"art/{self._set_name}", ".svg")}
        with Report() as report:
            for name in self.game.content.lists:
                for entry in self.game.scope[name]:
                    with report.catching(written_at(entry)):
                        check_shows(spec, _shows(entry), parts)
        return spec

    @cached_property
    def _painter(self) -> FacePainter:
        def read_svg(part: str) -> str:
            return self.assets.source(f"art/{self._set_name}/{part}.svg").text

        return FacePainter(self._set, read_svg, self.light)

    def _stream(self, character: Record) -> Stream:
        return Stream(self.game.seed, get(character, "number") or str(character), "portrait")

    def face(self, character: Record) -> Face | str | None:
        """Return what a party file keeps of a portrait: its base face, or an image's name."""
        saved = get(character, "portrait")
        if isinstance(saved, str):
            return str(saved)
        if not self._set_name:
            return None
        kept = {str(key): str(value) for key, value in (saved or {}).items()}
        return base_face(self._set, self._stream(character)) | kept

    def portrait(self, character: Record, standing: bool = False) -> Picture | Image | None:
        saved, alt = get(character, "portrait"), f"A portrait of {character}"
        if isinstance(saved, str):
            return None if saved in ("", NO_PORTRAIT) else _own_image(saved, alt)
        if saved and not isinstance(saved, Mapping):
            raise error("a portrait is a saved face, an image's name or `none`", span_of(saved))
        if not self._set_name:
            return None
        entries = (character, *flat(attributes(character).values()))
        shows = [_shows(one) for one in entries if get(one, "shows") is not EMPTY]
        face = restyle(self._set, saved or {}, shows, self._stream(character))
        return self._painter.draw(face, standing, alt)

    def art(self, name: str, alt: str = "") -> Picture | Image:
        """Load art/NAME.svg, or any picture file if the name has an extension.

        `#cropped` after a drawing's name cuts away its empty margins.
        """
        name = str(name)
        if name.endswith(CROPPED) and name not in self._art:
            found = self.art(name.removesuffix(CROPPED))
            self._art[name] = cropped(found) if isinstance(found, Picture) else found
        if name not in self._art:
            with at_span(self.assets.find(name)):
                file = name if Path(name).suffix else f"art/{name}.svg"
                self._art[name] = self._read(file)
        stem = Path(name.removesuffix(CROPPED)).stem
        return replace(self._art[name], alt=alt or stem.replace("-", " "))

    def _read(self, file: str) -> Picture | Image:
        picture = read_picture(self.assets.path(file), self.light)
        if isinstance(picture, Picture) or Path(file).is_absolute():
            return picture
        self.files.add(name := posixpath.normpath(file.replace("\\", "/")))
        return replace(picture, name=name)

    def dial(self, pieces: Any, marks: Any = (), badge: float = 7.5) -> Picture:
        """Draw a dial. `marks` lists the Pieces to number, or maps each to its sign."""
        marks = tuple(marks) if isinstance(marks, list) else marks
        signs = marks if isinstance(marks, Mapping) else {n: n for n in listed(marks)}
        return dial(whole(pieces), tuple((whole(n), str(s)) for n, s in signs.items()), badge)


def _shows(entry: Any) -> Mapping[str, str]:
    shows = get(entry, "shows") or {}
    if not isinstance(shows, Mapping):
        raise error("`shows` names a part for a layer", span_of(shows), "write {hat: hat-pot}")
    return shows


def read_picture(path: Path, light: bool) -> Picture | Image:
    image = read_image(path)
    if image.mime != SVG or not is_flat_drawing(text := image.data.decode()):
        return image
    with at_span(whole_file(display_path(path))):
        svg, frame = inner_svg(text), frame_of(text)
        return Picture(frame, (Layer(traced(svg, *frame[2:]) if light else svg),))


def _own_image(name: str, alt: str) -> Picture | Image:
    at = span_of(name)
    file = at and at.source.path
    folders = (file.resolve().parent,) if file else () if at else (Path.cwd(),)
    if not (found := find_file(name, folders)):
        hint = "put the image in the party file's folder, or in one below it"
        raise error(f'there is no image "{name}"', at, hint)
    return replace(read_picture(found[0], light=False), alt=alt)


def is_opaque(picture: Picture | Image) -> bool:
    """Tell whether it is a photo or a painting, and not a figure that is cut out."""
    return isinstance(picture, Image) and picture.opaque


def address_of(picture: Picture | Image) -> str:
    """Return an address for HTML. A pack's own file goes by its name, to keep the HTML small."""
    if isinstance(picture, Image):
        return quote(picture.name) or picture.data_url
    return Image(picture.svg().encode(), SVG).data_url


def as_html(picture: Picture | Image | None, css_class: str = "") -> Markup:
    if picture is None:
        return Markup()
    tag = Markup('<img class="picture {}" alt="{}" src="{}">')
    return tag.format(css_class, picture.alt, address_of(picture))
