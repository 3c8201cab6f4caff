import os
from pathlib import Path

REPO = Path(__file__).resolve().parents[2]
REAL_DATA = Path(os.environ.get("ROOFPIN_TEST_DATA", REPO.parent / "shared" / "data"))
# Plots, and inputs that are slow to build. Git ignores it.
OUT = REPO / "benchmarks" / "out"
