"""The default model: it compares every pair of nearby captures, then judges each gap from all of them."""
