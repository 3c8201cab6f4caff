"""`./run benchmark NAME [ARGUMENTS]` runs `benchmarks/NAME.py`."""

import runpy
import sys
from pathlib import Path

names = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))
if len(sys.argv) < 2 or sys.argv[1] not in names:
    sys.exit(f"Usage: ./run benchmark NAME, where NAME is one of: {', '.join(names)}")
runpy.run_module(f"benchmarks.{sys.argv.pop(1)}", run_name="__main__", alter_sys=True)
