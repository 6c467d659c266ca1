"""What the page may say to the server."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, StringConstraints

from goblinprint.api import HandoutStyle

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Printing(_Strict):
    """Only the options that are given change. None leaves the choice to the document."""

    target: Literal["home", "digital", "press"] = "home"
    printer: Words | None = None
    fillable: bool = False
    cards: Literal["single", "fold", "duplex"] | None = None
    card_size: Words | None = None
    flip: Literal["long", "short"] | None = None
    back_offset: tuple[float, float] = (0, 0)
    cover_sheet: bool = False
    grid: Literal["square", "hex", "none"] | None = None


class FieldEdit(_Strict):
    number: int
    field: Words
    text: Words | None = None
    at: Annotated[int, Field(ge=0)] | Words | None = None


class Upload(_Strict):
    name: Words
    data: Base64Bytes


class Order(_Strict):
    """Something to make and download."""

    ticket: Words
    """Chosen by the page, which knows its own orders by it."""
    kind: Literal[
        "tonight",
        "kit",
        "documents",
        "batch",
        "groups",
        "handout",
        "handout-preview",
        "calibration",
    ]
    only: list[Words] = []
    count: Words = ""
    form: Literal["sheet", "card"] = "sheet"
    style: HandoutStyle | None = None
    face: Annotated[str, StringConstraints(pattern="^([0-9]{0,9}|none)$")] = ""
    """A place in the party, and never a file's name."""
    picture: Upload | None = None
    """The user's own picture, in place of a face."""
    text: Annotated[str, StringConstraints(max_length=20_000)] = ""


class Change(_Strict):
    """One message from the page."""

    document: Words | None = None
    seed: Words | None = None
    reroll: bool | Literal["party", "adventure", "pages"] = False
    """True rerolls all but the kept characters. "pages" rerolls all but the party."""
    paper: Literal["a4", "letter"] | None = None
    ink: Literal["full", "light"] | None = None
    printing: Printing | None = None
    settings: dict[Words, Words] = {}
    reset: bool = False
    adventure: Words | None = None
    adventure_seed: Words | None = None

    keep: int | None = None
    release: int | None = None
    add: bool = False
    remove: int | None = None
    edit: FieldEdit | None = None
    open: Upload | None = None

    game: Words | None = None
    browse: bool = False
    history: Literal["undo", "redo", "afresh"] | None = None
    order: Order | None = None
    cancel: int | None = None
    """A job to stop, or to clear away if it is over."""
