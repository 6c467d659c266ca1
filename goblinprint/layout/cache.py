"""Work kept in the disk cache, each piece with the files that it was made from."""

from goblinprint import cache
from goblinprint.assets.search_path import Assets, Reads
from goblinprint.layout.pango import text_libraries


def load_cached(assets: Assets, *key: object) -> cache.Entry | None:
    """An entry, if every file that went into it is still what a search would find."""
    entry = cache.load(text_libraries(), *key)
    if entry is None or not assets.unchanged(entry.facts["reads"]):
        return None
    return cache.Entry(entry.facts["facts"], entry.blobs)


def store_cached(reads: Reads, entry: cache.Entry, *key: object) -> None:
    facts = {"facts": entry.facts, "reads": reads}
    cache.store(cache.Entry(facts, entry.blobs), text_libraries(), *key)
