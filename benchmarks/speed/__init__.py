"""Each speed target beside its baseline: `python -m benchmarks.speed [approve prepare queue model]`."""
