"""Do 300 reviewed pins and five minutes of training make the next drafts better?"""

import argparse
import statistics
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.support.app import App, new_app
from benchmarks.support.lessons import Lessons
from benchmarks.support.paths import OUT, REAL_DATA
from benchmarks.support.report import Report
from inference.model_files import INFO_FILE
from inference.rooftops.datasets import read_scenes
from inference.rooftops.detector import load_detector
from inference.rooftops.evaluation import evaluate
from inference.rooftops.recipes import FINE_TUNING

SCENES = REAL_DATA / "rooftops"
# The start of the names of each region's scenes.
REGIONS = {"Nepal": "nepal", "Bangladesh": "bangladesh", "Las Vegas": "usa-las-vegas"}
CHOSEN, RANDOM = "chosen", "random"
MOST_PINS = 300
BASE_STEPS = 4000
TWO_CORES_FOR_FIVE_MINUTES_S = 600


def main() -> None:
    options, report = parse_options(), Report()
    with new_app() as app:
        app.env["ROOFPIN_IMAGERY_ROOTS"] = str(app.data_dir.parent)
        train_base(app, options.base)
        app.start()
        taught = {
            order: {region: teach(app, region, order, options) for region in options.regions}
            for order in options.orders
        }
        if CHOSEN in taught:
            judge_gains(report, taught[CHOSEN])
            judge_forgetting(report, taught[CHOSEN], options.base, app.data_dir.parent)
    if len(taught) == 2:
        compare_orders(report, taught)
    plot(taught).savefig(OUT / "learning.png")
    print(f"The plot is in {OUT / 'learning.png'}")
    report.finish()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--base", type=Path, default=OUT / "base-model", help="the model to start from")
    add("--regions", nargs="+", choices=REGIONS, default=list(REGIONS))
    add("--orders", nargs="+", choices=[CHOSEN, RANDOM], default=[CHOSEN, RANDOM])
    add("--rounds", nargs="+", type=int, default=[150, MOST_PINS], help="pins reviewed before each training")
    add("--steps", type=int, default=FINE_TUNING.steps, help="of training, shared among the rounds")
    return parser.parse_args()


def scenes_in(*splits: str) -> list[Path]:
    return sorted(folder for split in splits for folder in (SCENES / split).iterdir() if folder.is_dir())


def is_left_out(scene: Path) -> bool:
    return scene.name.startswith(tuple(REGIONS.values()))


def train_base(app: App, base: Path) -> None:
    OUT.mkdir(exist_ok=True)
    if not (base / INFO_FILE).exists() or any(base.glob("checkpoint-*")):
        print(f"Training the base model into {base}, once. That takes ten minutes or so.", flush=True)
        training, validation = (
            [str(scene) for scene in scenes_in(*splits) if not is_left_out(scene)]
            for splits in (["train", "train-masks"], ["val"])
        )
        app.run(
            "train_detector", *training, "--val", *validation, "--steps", str(BASE_STEPS), "-o", str(base)
        )


def teach(app: App, region: str, order: str, options: argparse.Namespace) -> Lessons:
    print(f"{region}, cells in the {order} order", flush=True)
    folders = [scene for scene in scenes_in("train", "val") if scene.name.startswith(REGIONS[region])]
    lessons = Lessons(app, region, folders, options.base, seed=0 if order == RANDOM else None)
    for reviewed in options.rounds:
        # A round that had too few labels to train on leaves its share of the steps to the next.
        spent = sum(each.steps for each in lessons.rounds)
        lessons.go_round(reviewed, options.steps * reviewed // max(options.rounds) - spent)
    return lessons


def judge_gains(report: Report, taught: dict[str, Lessons]) -> None:
    cuts = []
    for region, lessons in taught.items():
        counts, rounds = lessons.counts(lessons.untouched), lessons.rounds
        report.figure(f"{region}: untouched roofs", counts[0].roofs)
        for each, count in zip(rounds, counts, strict=True):
            name = f"{region}: after {each.reviewed} pins, F1 {count.f1:.3f}, corrections"
            note = "" if each.promoted or not each.reviewed else "(no model was promoted)"
            report.figure(name, count.corrections_per_100, "per 100", note)
        cuts.append(100 * (1 - counts[-1].corrections_per_100 / counts[0].corrections_per_100))
        report.at_least(f"{region}: corrections cut by", cuts[-1], 0, "%")
        report.at_most(f"{region}: pins reviewed", rounds[-1].reviewed, MOST_PINS)
        cpu_seconds = sum(each.cpu_seconds for each in rounds)
        report.at_most(f"{region}: training, processor time", cpu_seconds, TWO_CORES_FOR_FIVE_MINUTES_S, "s")
        report.figure(f"{region}: training, by the clock", sum(each.seconds for each in rounds), "s")
    report.at_least("Corrections cut by, on average", statistics.fmean(cuts), round(100 / 3, 1), "%")


def judge_forgetting(report: Report, taught: dict[str, Lessons], base: Path, scratch: Path) -> None:
    """On the validation scenes of the countries that the base model was not kept from."""
    elsewhere = read_scenes([scene for scene in scenes_in("val") if not is_left_out(scene)])

    def f1s(model: Path) -> list[float]:
        return [result.score.counts.f1 for result in evaluate(load_detector(model), elsewhere)]

    before = f1s(base)
    for region, lessons in taught.items():
        after = f1s(lessons.download_model(scratch / region))
        for scene, old, new in zip(elsewhere, before, after, strict=True):
            report.figure(f"{region}'s model: F1 in {scene.name}, from {old:.3f} to", new)
        loss = statistics.fmean(before) - statistics.fmean(after)
        report.at_most(f"{region}'s model: F1 lost in other regions", loss, 0.02)


def compare_orders(report: Report, taught: dict[str, dict[str, Lessons]]) -> None:
    """On the land that neither order touched."""
    ends: dict[str, list[float]] = {CHOSEN: [], RANDOM: []}
    for region, chosen in taught[CHOSEN].items():
        land = chosen.untouched.intersection(taught[RANDOM][region].untouched)
        for order in ends:
            first, *_, last = taught[order][region].counts(land)
            ends[order].append(last.corrections_per_100)
            name = f"{region}, {order} order: {first.roofs} roofs, from {first.corrections_per_100:.1f} to"
            report.figure(name, last.corrections_per_100, "per 100")
    ours, theirs = (statistics.fmean(ends[order]) for order in (CHOSEN, RANDOM))
    wins = sum(a < b for a, b in zip(ends[CHOSEN], ends[RANDOM], strict=True))
    print(
        f"The chosen order {'beats' if ours < theirs else 'does not beat'} one random order: "
        f"{ours:.1f} against {theirs:.1f} corrections per 100 roofs on average, "
        f"and fewer in {wins} of {len(ends[CHOSEN])} regions."
    )


def plot(taught: dict[str, dict[str, Lessons]]) -> Figure:
    figure = Figure(figsize=(8, 5), layout="constrained")
    axes = figure.subplots()
    for order, regions in taught.items():
        for index, (region, lessons) in enumerate(regions.items()):
            corrections = [count.corrections_per_100 for count in lessons.counts(lessons.untouched)]
            style = f"C{index}o{'-' if order == CHOSEN else ':'}"
            axes.plot(
                [each.reviewed for each in lessons.rounds], corrections, style, label=f"{region}, {order}"
            )
    axes.set(xlabel="Pins reviewed", ylabel="Corrections per 100 roofs, on untouched land", ylim=(0, None))
    axes.legend()
    return figure


if __name__ == "__main__":
    main()
