"""Chooses a model's threshold on roofs that it was not trained on."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_low

from matplotlib.figure import Figure

from inference.model_files import SWEEP_PICTURE_FILE
from inference.roof_age.examples import Example
from inference.roof_age.model_folder import AgeModelInfo
from inference.roof_age.models import load_age_model
from inference.roof_age.scoring import Scores, guesses_of, score

THRESHOLDS = [step / 20 for step in range(1, 20)]
# Labelled sets hold far more reroofs than a town does.
FALSE_ALARM_COST = 2


def sweep_age_model(model_dir: Path, examples: Sequence[Example]) -> AgeModelInfo:
    """Stores the threshold for the examples' layout in the model, and draws the sweep beside it."""
    model = load_age_model(model_dir)
    strips = [example.strip for example in examples]
    scored = list(zip(strips, model.score(strips), strict=True))
    are_pins = any(strip.crop_m for strip in strips)
    old = model.info.threshold if are_pins else model.info.sequence_threshold
    trials = {
        threshold: score(examples, guesses_of([model.decide(*roof, threshold) for roof in scored]))
        for threshold in sorted({old, *THRESHOLDS})
    }
    costs = {t: scores.missed + FALSE_ALARM_COST * scores.false_alarms for t, scores in trials.items()}
    cheapest = median_low(threshold for threshold, cost in costs.items() if cost == min(costs.values()))
    # One roof is weak grounds for moving a threshold.
    best = old if costs[old] <= costs[cheapest] + FALSE_ALARM_COST else cheapest
    info = replace(model.info, threshold=best) if are_pins else replace(model.info, sequence_threshold=best)
    _draw(trials, best).savefig(model_dir / SWEEP_PICTURE_FILE)
    info.write(model_dir)
    return info


def _draw(trials: dict[float, Scores], best: float) -> Figure:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(trials), [scores.missed for scores in trials.values()], "o-", label="Missed reroofs")
    axes.plot(list(trials), [scores.false_alarms for scores in trials.values()], "s--", label="False alarms")
    axes.axvline(best, color="grey", label=f"Chosen: {best:g}")
    axes.set(xlabel="Threshold", ylabel="Roofs")
    axes.legend()
    return figure
