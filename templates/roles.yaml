# How the print guide sorts a kit. A document's `role` is its name, unless it gives another.

# The roles that a game night needs, in the order that the guide lists them.
tonight: [pregens, sheet, reference, adventure, adventure-map, handouts, counters, screen]

# A role that is not needed when the kit has this other one.
spare_beside:
  sheet: pregens

# The `finish` of a document that gives none, by its template or else its role.
finish:
  standees.html: tents
  miniatures.html: figures
  screen: panels
  screen-art: panels

# The other documents are grouped by how they are finished, after the plain sheets.
groups:
  - [booklet, cover, minizine]
  - [cards, fold-over]
  - [tents, figures]
  - [panels]
