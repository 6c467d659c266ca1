"""Reads a page by where its letters stand, whatever order the PDF draws them in."""

import re

from reading import MM


def rows_near(letters, label, left, right, down=0):
    """Read a row for each place where `label` is printed, left to right and without spaces.

    The row runs from `left` to `right` and lies `down`, in mm from the middle of the label.
    """
    places = [((box[0] + box[2]) / 2 / MM, (box[1] + box[3]) / 2 / MM) for _, box, _ in letters]
    page = "".join(letter for letter, _, _ in letters)
    rows = []
    for found in re.finditer(re.escape(label.replace(" ", "")), page):
        x = (places[found.start()][0] + places[found.end() - 1][0]) / 2
        y = places[found.start()][1] - down
        inside = [
            (across, index)
            for index, (across, up) in enumerate(places)
            if left <= across - x <= right and abs(up - y) < 2.2
        ]
        rows.append("".join(page[index] for _, index in sorted(inside)))
    return rows
