"""Checks the settings that `--set` gives, and fills in the defaults."""

import re
from collections.abc import Mapping
from typing import Any

from goblinprint.diagnostics import Report, error, suggest
from goblinprint.dice.ranges import band
from goblinprint.formula.text import literal
from goblinprint.formula.values import Flag, fold, is_number, number, whole
from goblinprint.model.base import Text, span_of
from goblinprint.model.pack import Setting

_CURLY = re.compile("[“‘](.*)[”’]")


def resolve_settings(settings: Mapping[Text, Setting], chosen: Mapping[str, str]) -> dict[str, Any]:
    values = {}
    with Report() as report:
        for name, setting in settings.items():
            text = chosen.get(name, setting.default)
            with report.catching(span_of(text)):
                values[str(name)] = _checked(name, setting, text)
    return values


def _checked(name: str, setting: Setting, text: str) -> Any:
    if quoted := _CURLY.fullmatch(text):
        # A shell takes straight quotes away, but leaves the curly ones of a pasted command.
        text = text if span_of(text) else quoted[1]
    if setting.choices:
        for choice in setting.choices:
            if fold(choice) == fold(text):
                return literal(choice)
        raise error(f'{name} cannot be "{text}"', hint=suggest(text, setting.choices))
    default = literal(setting.default)
    if setting.range or isinstance(default, int):
        if not is_number(text) or number(text).denominator != 1:
            raise error(f'{name} cannot be "{text}"', hint="it is a whole number")
        if setting.range and not band(setting.range).holds(whole(text)):
            raise error(f"{name} cannot be {text}", hint=f"its range is {band(setting.range)}")
        return whole(text)
    if isinstance(default, Flag) and not isinstance(literal(text), Flag):
        raise error(f'{name} cannot be "{text}"', hint="it is yes or no")
    return literal(text)
