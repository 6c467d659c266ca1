"""A document's pages a run at a time, so that an unchanged run can come from the cache.

A run lasts from one forced page break to the next. Its pages depend only on its own boxes, the
stylesheets, the side that it starts on and the page numbers that it mentions. Margins are never
kept, so folios, running heads and a seed in the foot are always set afresh.
"""
