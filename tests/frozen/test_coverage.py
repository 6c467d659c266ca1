"""Whatever is added must be frozen too, or nothing would notice when it breaks."""

from dataclasses import MISSING, fields
from pathlib import Path

from test_format_1 import INTERFACE, parameters, routes, spellings

import goblinprint
from goblinprint.cli import main
from goblinprint.model.base import Part
from goblinprint.model.pack import About, Content
from goblinprint.web.messages import Change

HERE = Path(__file__).parent


def typed_keys(part):
    return [key for key in fields(part) if not key.metadata.get("untyped")]


def keys_in_use(thing):
    """Each key that has some value other than its default."""
    if isinstance(thing, Part):
        for key in typed_keys(thing):
            usual = key.default if key.default_factory is MISSING else key.default_factory()
            if (value := getattr(thing, key.name)) != usual:
                yield type(thing), key.name
                yield from keys_in_use(value)
    elif isinstance(thing, dict | tuple):
        for item in thing.values() if isinstance(thing, dict) else thing:
            yield from keys_in_use(item)


def test_a_frozen_pack_uses_every_key():
    packs = [goblinprint.load(file.parent) for file in HERE.glob("*/pack.yaml")]
    used = {found for pack in packs for found in keys_in_use((pack.lineage, pack.content))}
    kinds = {kind for kind, _ in used}
    assert {About, Content} < kinds
    every = {(kind, key.name) for kind in kinds for key in typed_keys(kind)}
    # There is only one format so far.
    assert sorted(f"{kind.__name__}.{key}" for kind, key in every - used) == ["About.format"]


def test_every_option_is_frozen():
    for name, command in main.commands.items():
        assert set(spellings(command)) == set(INTERFACE["commands"][name].split()), name


def test_every_public_name_and_parameter_is_frozen():
    assert set(goblinprint.__all__) == {*INTERFACE["functions"], *INTERFACE["classes"]}
    for name, (positional, named) in INTERFACE["functions"].items():
        found_positional, found_named = parameters(getattr(goblinprint, name))
        assert {*found_positional, *found_named} == {*positional, *named}, name


def test_every_route_and_message_is_frozen():
    assert routes() == set(INTERFACE["routes"])
    assert set(Change.model_fields) == set(INTERFACE["changes"])
