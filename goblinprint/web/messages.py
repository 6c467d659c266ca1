"""The messages that the page may send to the server."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, StringConstraints, create_model

from goblinprint.api import Form, HandoutStyle, Ink, Options, Paper

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


# The page may set any of a build's options, except one that names a file on this computer.
_OFFERED: dict[str, Any] = {
    one.name: (one.type, None) for one in fields(Options) if Path not in get_args(one.type)
}
Printing = create_model(
    "Printing",
    __config__=ConfigDict(**_Strict.model_config, str_max_length=1000, allow_inf_nan=False),
    **_OFFERED,
)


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
    form: Form = "sheet"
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
    paper: Paper | None = None
    ink: Ink | None = None
    printing: Printing | None = None  # type: ignore[valid-type]
    """Only the options that are given change."""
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
