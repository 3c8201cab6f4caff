"""How fast review is with a million pins stored, and how many actions the test scenes' drafts take to fix."""

import argparse
from pathlib import Path

from benchmarks.support import review_replay, review_speed
from benchmarks.support.app import new_app
from benchmarks.support.browser import chromium
from benchmarks.support.paths import REAL_DATA
from benchmarks.support.report import Report


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run benchmark review", description=__doc__)
    parser.add_argument("--only", choices=["speed", "replay"])
    parser.add_argument("--pins", type=int, default=1_000_000, help="how many pins the database holds")
    parser.add_argument("--cells", type=int, default=30, help="how many cells each timing covers")
    parser.add_argument("--scenes", type=Path, nargs="+", help="scene folders to replay (rooftops/test)")
    parser.add_argument("--team", action="store_true", help="use PostgreSQL and Redis")
    options, report = parser.parse_args(), Report()
    scenes = options.scenes or sorted(path.parent for path in REAL_DATA.glob("rooftops/test/*/imagery"))
    roots = ",".join(str(path.resolve()) for path in (REAL_DATA, *scenes))
    with new_app(team=options.team, ROOFPIN_IMAGERY_ROOTS=roots) as app, chromium() as browser:
        app.start()
        if options.only != "replay":
            review_speed.measure(app, browser, report, options.pins, options.cells)
        if options.only != "speed":
            review_replay.measure(app, browser, report, scenes)
    report.finish()


if __name__ == "__main__":
    main()
