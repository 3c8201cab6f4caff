"""The options of a training run."""

from dataclasses import dataclass
from pathlib import Path

from inference.checkpoints import TrainingError
from inference.roof_age.model_folder import Method


@dataclass(frozen=True)
class Plan:
    method: Method | None = None  # the parent's, or else the default model's
    parent: Path | None = None
    seed: int = 0
    steps: int | None = None
    batch: int | None = None  # images
    rate: float | None = None  # the default model's highest learning rate
    beta: float = 1.0

    def __post_init__(self) -> None:
        if self.steps is not None and self.steps < 1:
            raise TrainingError(f"Training takes at least one step, not {self.steps}.")
        if self.batch is not None and not 16 <= self.batch <= 4096:
            raise TrainingError(f"A batch holds 16 to 4096 images, not {self.batch}.")
        if not 0 <= self.seed < 2**32:
            raise TrainingError(f"A seed runs from 0 to {2**32 - 1}, not {self.seed}.")
        if not 0 <= self.beta <= 1000:
            raise TrainingError(f"β runs from 0 to 1000, not {self.beta}.")
        if self.rate is not None and not 0 < self.rate < 1:
            raise TrainingError(f"A learning rate lies between 0 and 1, not {self.rate}.")
