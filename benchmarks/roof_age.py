"""Both roof-age models and three baselines on roof-years/test, and roofs drafted per second.

`--speed` or `--accuracy` runs one half. The β-VAE is trained on first use, and kept in benchmarks/out.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from benchmarks.support.paths import OUT, REAL_DATA, REPO
from benchmarks.support.report import Report
from inference.geo import Floats, Window, lonlat_to_px
from inference.imagery.captures import captures_in
from inference.imagery.kept import write_geotiff
from inference.imagery.source import Pixels
from inference.model_files import INFO_FILE
from inference.roof_age.datasets import CANDIDATES_FILE, read_examples
from inference.roof_age.drafting import draft_roof_years
from inference.roof_age.evaluation import evaluate_age_model, evaluate_baselines
from inference.roof_age.model_folder import Method
from inference.roof_age.models import load_age_model
from inference.roof_age.plans import Plan
from inference.roof_age.scoring import score_table
from inference.roof_age.training import train_age_model

TRAIN, TEST = REAL_DATA / "roof-years" / "train", REAL_DATA / "roof-years" / "test"
BETA_VAE = OUT / "roof_age_beta_vae"
ROOFS_PER_S = 200
CHIP_PX = 256
PIN_SPACING_PX = 48


def accuracy(report: Report) -> None:
    training, test = read_examples(TRAIN), read_examples(TEST)
    if not (BETA_VAE / INFO_FILE).exists():
        train_age_model(training, Plan(Method.BETA_VAE), BETA_VAE, lambda progress: print(progress.message))
    default, paper = (
        evaluate_age_model(model, test) for model in (load_age_model(), load_age_model(BETA_VAE))
    )
    print(f"{default.roofs} roofs in a city left out of training. The labels are model-made, with no permits")
    print("and no human check, and most of the reroofs were found by their large change of colour.\n")
    print(score_table({"default": default, "β-VAE": paper} | evaluate_baselines(training, test)), end="\n\n")
    report.at_least("Default model: accuracy", default.accuracy, 0.94)
    report.at_most("Default model: false alarms", 100 * (default.false_alarm_share or 0), 4, "%")
    report.at_most("Default model: mean error", default.mean_error_years or 0, 0.3, "years")
    report.at_most("Default model: mistakes, against half the β-VAE's", default.mistakes, paper.mistakes / 2)


def speed(report: Report) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        lon, lat = write_town(folder / "town", chips_a_side=9)
        report.at_least(
            f"{len(lon):,} roofs in one town", rate(folder / "town", lon, lat), ROOFS_PER_S, "roofs/s"
        )
        lon, lat = np.loadtxt(TRAIN / CANDIDATES_FILE, delimiter=",", skiprows=1).T
        scattered = rate(TRAIN / "imagery", lon, lat)
        report.at_least(f"{len(lon):,} roofs scattered over small files", scattered, ROOFS_PER_S, "roofs/s")
        arguments = [
            "--imagery",
            TRAIN / "imagery",
            "--pins",
            TRAIN / CANDIDATES_FILE,
            "-o",
            folder / "out.csv",
        ]
        started = time.perf_counter()
        subprocess.run([sys.executable, REPO / "manage.py", "roof_age", *map(str, arguments)], check=True)
        report.figure("The same through the command, start-up included", time.perf_counter() - started, "s")
        report.figure("Its peak memory", resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024, "MB")


def rate(imagery: Path, lon: Floats, lat: Floats) -> float:
    """From opening the files to the last verdict."""
    model = load_age_model()
    started = time.perf_counter()
    draft_roof_years(model, captures_in(imagery), lon, lat)
    return len(lon) / (time.perf_counter() - started)


def write_town(folder: Path, chips_a_side: int) -> tuple[Floats, Floats]:
    """Real chips laid side by side as one GeoTIFF a year, and pins as close as a suburb's houses."""
    side_px = chips_a_side * CHIP_PX
    left, top = lonlat_to_px(-117.4, 34.0, 18)
    window = Window(18, int(left), int(top), side_px, side_px)
    for year in (TRAIN / "imagery").iterdir():
        chips = np.array([Image.open(path) for path in sorted(year.iterdir())[: chips_a_side**2]])
        rgb = chips.reshape(chips_a_side, chips_a_side, CHIP_PX, CHIP_PX, 3).swapaxes(1, 2)
        (folder / year.name).mkdir(parents=True)
        pixels = Pixels(rgb.reshape(side_px, side_px, 3), np.ones((side_px, side_px), bool))
        write_geotiff(folder / year.name / "town.tif", window, pixels)
    along = np.arange(PIN_SPACING_PX, side_px, PIN_SPACING_PX, dtype=np.float64)
    x_px, y_px = np.meshgrid(along, along)
    return window.to_lonlat(x_px.ravel(), y_px.ravel())


if __name__ == "__main__":
    results = Report()
    if "--speed" not in sys.argv:
        accuracy(results)
    if "--accuracy" not in sys.argv:
        speed(results)
    results.finish()
