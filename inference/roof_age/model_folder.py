"""A roof-age model's folder, and the JSON in it that describes the model. Reading it needs no torch."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Self

from inference.model_files import INFO_FILE, WEIGHTS_FILE
from inference.runtime import UnreadableModelError

DEFAULT_AGE_MODEL = Path(__file__).resolve().parents[1] / "weights" / "roof_age"
FORMAT_VERSION = 1

MODEL_FILES = (INFO_FILE, WEIGHTS_FILE)


class Method(StrEnum):
    SEQUENCE = "sequence"
    BETA_VAE = "beta-vae"


@dataclass(frozen=True)
class AgeModelInfo:
    method: Method
    # The start of the weights' SHA-256, of this model and of the one that it was fine-tuned from.
    weights_id: str
    parent_id: str | None
    seed: int
    steps: int
    beta: float | None
    roofs: dict[str, int]  # how many of each label it was trained on
    # The network's score at which p_t is a half: for crops cut around pins, and for the paper's layout.
    threshold: float = 0.5
    sequence_threshold: float = 0.5

    def __post_init__(self) -> None:
        if not (0 < self.threshold < 1 and 0 < self.sequence_threshold < 1):
            raise ValueError("a threshold must lie between 0 and 1")

    @classmethod
    def read(cls, model_dir: Path) -> Self:
        path = model_dir / INFO_FILE
        try:
            fields = json.loads(path.read_bytes())
            if (version := fields.pop("version")) != FORMAT_VERSION:
                raise UnreadableModelError(
                    f"{path} has format {version}; this Roofpin reads {FORMAT_VERSION}."
                )
            return cls(Method(fields.pop("method")), **fields)
        except (AttributeError, KeyError, OSError, RecursionError, TypeError, ValueError) as error:
            raise UnreadableModelError(f"{model_dir} is not a roof-age model: {error!r}.") from error

    def write(self, model_dir: Path) -> None:
        text = json.dumps({"version": FORMAT_VERSION, **asdict(self)}, indent=2)
        (model_dir / INFO_FILE).write_text(text + "\n")


def age_model_path(name: str) -> Path:
    """The folder that a command's argument names. `default` is the shipped model."""
    return DEFAULT_AGE_MODEL if name == "default" else Path(name)
