"""Times pin files in and out of a project, and through `convert_pins`, at two sizes."""

import argparse

from benchmarks.support.app import App, new_app
from benchmarks.support.report import Report

STEPS = "benchmarks.support.pin_files"
FORMATS = (".kml", ".geojson", ".csv", ".gpkg", ".gpx")
IMPORT_S, EXPORT_S, MEMORY_MB = 15, 10, 400
TARGET_PINS = 100_000
# "About ten times": indexes deepen as tables grow.
SLACK = 1.25
Timings = dict[str, tuple[float, float, float]]


def measure(app: App, pins: int, formats: tuple[str, ...]) -> Timings:
    """By step: seconds, peak MB, and the limit in seconds for 100,000 pins."""
    app.run("prepare")
    project_id, _ = app.add_project()
    app.call("benchmarks.support.big_project.seed", project_id, pins)
    survey = str(app.data_dir / "survey.csv")
    app.call(f"{STEPS}.write_survey", survey, pins)
    steps: list[tuple[str, float, tuple[object, ...]]] = [
        ("import a CSV into a project, with its preview", IMPORT_S, ("import_file", project_id, survey))
    ]
    for suffix in formats:
        out = str(app.data_dir / f"converted{suffix}")
        steps.append((f"export the project as {suffix}", EXPORT_S, ("export_project", project_id, suffix)))
        steps.append((f"convert the CSV to {suffix}", EXPORT_S, ("convert", survey, out)))
        steps.append((f"read {suffix}", IMPORT_S, ("read", out)))
    timings = {}
    for name, limit_s, step in steps:
        seconds, peak_mb = app.call(f"{STEPS}.measured", *step)
        timings[name] = seconds, peak_mb, limit_s
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pins", type=int, default=TARGET_PINS)
    parser.add_argument("--quick", action="store_true", help="leave out the run at ten times the size")
    parser.add_argument("--team", action="store_true", help="on PostgreSQL")
    options, report = parser.parse_args(), Report()
    with new_app(team=options.team) as app:
        usual = measure(app, options.pins, FORMATS)
    for name, (seconds, peak_mb, limit_s) in usual.items():
        report.at_most(
            f"{options.pins:,} pins: {name}", seconds, limit_s * max(options.pins / TARGET_PINS, 1), "s"
        )
        report.at_most("  peak memory", peak_mb, MEMORY_MB, "MB")
    if not options.quick:
        with new_app(team=options.team) as app:
            large = measure(app, 10 * options.pins, FORMATS[:1])
        for name, (seconds, peak_mb, _) in large.items():
            report.at_most(
                f"{10 * options.pins:,} pins: {name}", seconds, round(10 * SLACK * usual[name][0], 1), "s"
            )
            report.at_most("  peak memory", peak_mb, MEMORY_MB, "MB")
    report.finish()


if __name__ == "__main__":
    main()
