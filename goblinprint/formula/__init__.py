"""The small expression language of packs."""
