"""A model's folder, and the JSON in it that describes the model. Reading it needs no torch or OpenVINO."""

import json
import shutil
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from inference.model_files import INFO_FILE, WEIGHTS_FILE
from inference.rooftops.looks import Look
from inference.rooftops.recipes import RECIPES, Recipe
from inference.runtime import UnreadableModelError

DEFAULT_MODEL = Path(__file__).resolve().parents[1] / "weights" / "rooftops"
FORMAT_VERSION = 1

OPENVINO_FILE = "openvino.xml"
# What a model needs in order to draft, and to be a parent.
MODEL_FILES = (INFO_FILE, WEIGHTS_FILE, OPENVINO_FILE, "openvino.bin")
SWEEP_TABLE_FILE = "sweep.csv"


@dataclass(frozen=True)
class Decoding:
    """How the network's map becomes pins. The threshold is on the map's own score, not on confidence."""

    threshold: float = 0.3
    min_area_m2: float = 0.0
    max_area_m2: float = 2000.0
    # The logit of the confidence is the logit of the score, times the slope, plus the bias.
    confidence_slope: float = 1.0
    confidence_bias: float = 0.0


@dataclass(frozen=True)
class ModelInfo:
    recipe_name: str
    decoding: Decoding = field(default_factory=Decoding)
    # The start of the weights' SHA-256, of this model and of the one that it was fine-tuned from.
    weights_id: str = ""
    parent_id: str | None = None
    seed: int = 0
    steps: int = 0
    # By the name of each training scene, the parent's included.
    looks: dict[str, Look] = field(default_factory=dict)
    validation_f1: dict[str, float] = field(default_factory=dict)

    @property
    def recipe(self) -> Recipe:
        return RECIPES[self.recipe_name]

    @property
    def sweep_summary(self) -> str:
        chosen = f"Threshold {self.decoding.threshold:g}, minimum area {self.decoding.min_area_m2:g} m²."
        return "\n".join(
            [chosen, *(f"Validation F1 {f1:.3f}: {name}" for name, f1 in self.validation_f1.items())]
        )

    @classmethod
    def read(cls, model_dir: Path) -> Self:
        path = model_dir / INFO_FILE
        if not path.is_file():
            raise UnreadableModelError(f"{model_dir} is not a model: it has no {INFO_FILE}.")
        try:
            fields = json.loads(path.read_bytes())
            if (version := fields.pop("version")) != FORMAT_VERSION:
                raise UnreadableModelError(f"{path} has format {version}, which needs a newer Roofpin.")
            decoding = Decoding(**{name: float(value) for name, value in fields.pop("decoding").items()})
            looks = {name: Look(*map(float, look)) for name, look in fields.pop("looks").items()}
            info = cls(**fields, decoding=decoding, looks=looks)
            if info.recipe_name not in RECIPES:
                raise UnreadableModelError(f"{path} names an unknown recipe, {info.recipe_name!r}.")
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
            raise UnreadableModelError(f"{path} does not describe a rooftop model: {error!r}.") from error
        if not 0 < decoding.threshold < 1:
            raise UnreadableModelError(f"The threshold in {path} must lie between 0 and 1.")
        return info

    def write(self, model_dir: Path) -> None:
        partial = model_dir / f"{INFO_FILE}.partial"
        partial.write_text(json.dumps({"version": FORMAT_VERSION, **asdict(self)}, indent=2) + "\n")
        partial.replace(model_dir / INFO_FILE)


def copy_model(model_dir: Path, out: Path) -> None:
    if (out / INFO_FILE).exists():
        raise FileExistsError(f"{out} already holds a model. Choose another folder, or delete it.")
    out.mkdir(parents=True, exist_ok=True)
    # The JSON comes last, since it is what makes a folder a model.
    for name in reversed(MODEL_FILES):
        shutil.copyfile(model_dir / name, out / name)


def model_path(name: str) -> Path:
    """The folder that a command's argument names. `default` is the shipped model."""
    return DEFAULT_MODEL if name == "default" else Path(name)
