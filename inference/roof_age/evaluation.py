"""Scores a model, and the baselines beside it."""

from collections.abc import Sequence

from inference.roof_age.baselines import baseline_guesses
from inference.roof_age.examples import Example
from inference.roof_age.models import AgeModel
from inference.roof_age.scoring import Scores, guesses_of, score


def evaluate_age_model(model: AgeModel, examples: Sequence[Example]) -> Scores:
    return score(examples, guesses_of(model.judge([example.strip for example in examples])))


def evaluate_baselines(training: Sequence[Example], examples: Sequence[Example]) -> dict[str, Scores]:
    guesses = baseline_guesses(training, [example.strip for example in examples])
    return {name: score(examples, years) for name, years in guesses.items()}
