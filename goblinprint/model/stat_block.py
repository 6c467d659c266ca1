"""How a pack's entries are set out as stat blocks."""

from goblinprint.model.base import Part, Several, Text


class StatBlockLayout(Part):
    order: Several[Text] = ()
    hide: Several[Text] = ()
