"""What a run needs done for either kind of model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from inference.model_files import INFO_FILE
from qc.learning.comparing import Plot
from qc.learning.labels.cells import LabelledCell
from qc.review.models import ReviewKind

if TYPE_CHECKING:
    from inference.checkpoints import OnProgress

SHOWN_MISTAKES = 12

Place = TypeVar("Place")
Scenes = Mapping[Path, Sequence[LabelledCell]]


class Findings(NamedTuple):
    plots: dict[str, list[Plot]]  # by region
    mistakes: list[dict[str, object]]


class Trade(Protocol):
    def train(
        self, scenes: Path, parent: Path, steps: int | None, out: Path, on_progress: "OnProgress"
    ) -> None: ...

    def prepare(self, folder: Path, project_id: int) -> None:
        """Checks an uploaded model's weights, and adds whatever else it needs in order to draft."""

    def compare(self, old: Path, new: Path, scenes: Scenes) -> Findings: ...


def trade_of(kind: str) -> Trade:
    """Imported late, since every worker and the scheduler load the tasks and only one needs torch."""
    from qc.learning.worker.roof_years import RoofYears
    from qc.learning.worker.rooftops import Rooftops

    return Rooftops() if kind == ReviewKind.PINS else RoofYears()


def is_trained(out: Path) -> bool:
    """By an attempt that ended before it could store the model."""
    return (out / INFO_FILE).exists() and not any(out.glob("checkpoint-*.safetensors"))


def worth_showing(places: Mapping[Place, Plot]) -> list[Place]:
    """The new model's worst losses take up to half, so that a gain elsewhere never hides them."""

    def gain(place: Place) -> tuple[int, int]:
        return places[place].old_mistakes - places[place].new_mistakes, places[place].new_mistakes

    ordered = sorted((place for place in places if gain(place) != (0, 0)), key=gain)
    losses = [place for place in ordered if gain(place)[0] < 0][: SHOWN_MISTAKES // 2]
    return [*losses, *reversed(ordered[len(losses) :])][:SHOWN_MISTAKES]
