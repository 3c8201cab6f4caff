"""Progress and checkpoints of a training run. A checkpoint is one safetensors file, never a pickle."""

import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.optim import Optimizer

from inference.errors import RoofpinError


class TrainingError(RoofpinError):
    pass


class Progress(NamedTuple):
    message: str
    done: float  # From 0 to 1, over the whole run
    step: int | None = None
    loss: float | None = None


# It may raise, to stop the run. Another run into the same folder then carries on from there.
OnProgress = Callable[[Progress], None]


def claim(info_file: Path, plan: object) -> Path:
    """The checkpoint's path, beside the model's JSON. It is named for the plan, so no other resumes it."""
    out = info_file.parent
    checkpoint = out / f"checkpoint-{hashlib.sha256(repr(plan).encode()).hexdigest()[:12]}.safetensors"
    if not checkpoint.exists():
        if info_file.exists():
            raise TrainingError(f"{out} already holds a model. Choose another folder, or delete it.")
        if any(out.glob("checkpoint-*.safetensors")):
            raise TrainingError(
                f"{out} holds an unfinished run with other options. Repeat those, or delete it."
            )
    out.mkdir(parents=True, exist_ok=True)
    return checkpoint


def save_checkpoint(
    path: Path, networks: Mapping[str, nn.Module], optimizer: Optimizer, **counts: float
) -> None:
    parts = {name: network.state_dict() for name, network in networks.items()} | optimizer.state_dict()[
        "state"
    ]
    tensors = {
        f"{part}/{name}": value.to("cpu", copy=True).contiguous()
        for part, values in parts.items()
        for name, value in values.items()
    }
    partial = path.with_suffix(".partial")
    save_file(tensors, partial, {name: str(count) for name, count in counts.items()})
    partial.replace(path)


def restore_checkpoint(
    path: Path, networks: Mapping[str, nn.Module], optimizer: Optimizer
) -> dict[str, float]:
    """Loads the networks and the optimizer, and returns the counts that were saved with them."""
    parts: dict[str, dict[str, Tensor]] = {}
    for key, value in load_file(path).items():
        part, name = key.split("/")
        # The fused optimizer needs its moments laid out in memory like their parameters.
        layout = torch.channels_last if value.ndim == 4 else torch.contiguous_format
        parts.setdefault(part, {})[name] = value.clone(memory_format=layout)
    for name, network in networks.items():
        network.load_state_dict(parts.pop(name))
    moments = {int(index): values for index, values in parts.items()}
    optimizer.load_state_dict({**optimizer.state_dict(), "state": moments})
    with safe_open(path, "pt") as file:
        return {name: float(count) for name, count in file.metadata().items()}
