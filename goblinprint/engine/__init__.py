"""From a pack and a seed to plain values. No input or output."""
