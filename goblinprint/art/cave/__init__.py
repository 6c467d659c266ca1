"""Hatched cave maps, laid out and drawn from rooms and links alone."""

from goblinprint.art.cave.draw import draw_cave
from goblinprint.art.cave.key import legend
from goblinprint.art.cave.layout import Cave, lay_out
from goblinprint.art.cave.plan import FEATURES, LINK_KINDS, SIZES, Link, Plan, Room

__all__ = [
    "FEATURES",
    "LINK_KINDS",
    "SIZES",
    "Cave",
    "Link",
    "Plan",
    "Room",
    "draw_cave",
    "lay_out",
    "legend",
]
