"""The rules engine: it turns a pack and a seed into plain values, with no input or output."""
