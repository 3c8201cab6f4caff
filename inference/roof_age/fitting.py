"""The training loop that both methods share."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from inference.checkpoints import OnProgress, Progress, TrainingError, restore_checkpoint, save_checkpoint
from inference.cpu_training import keep_freed_memory
from inference.roof_age.dice import Dice

REPORT_S = 2
CHECKPOINT_S = 30


class Course(NamedTuple):
    """How a network is trained. `loss` takes the step, sets the learning rates and draws its own batch."""

    network: nn.Module
    optimizer: torch.optim.Optimizer
    steps: int
    loss: Callable[[int, Dice], Tensor]


def fit(course: Course, seed: int, checkpoint: Path, on_progress: OnProgress) -> None:
    network, optimizer, steps, loss_at = course
    device = next(network.parameters()).device
    keep_freed_memory()
    start = 0
    if checkpoint.exists():
        start = int(restore_checkpoint(checkpoint, {"network": network}, optimizer)["step"])
        on_progress(Progress(f"Resuming from step {start}", start / steps))
    reported, saved, losses = -math.inf, time.monotonic(), []
    for step in range(start + 1, steps + 1):
        # Seeding each step makes a resumed run draw the batches that an unbroken one would.
        torch.manual_seed(step_seed := seed * 1_000_003 + step)
        loss = loss_at(step - 1, Dice(step_seed, device))
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimizer.step()
        losses.append(loss.detach())
        if time.monotonic() - reported < REPORT_S and step < steps:
            continue
        mean_loss = float(torch.stack(losses).mean())
        if not math.isfinite(mean_loss):
            raise TrainingError(f"Training diverged at step {step}. Try another seed.")
        try:
            on_progress(
                Progress(f"Step {step} of {steps}: loss {mean_loss:.4f}", step / steps, step, mean_loss)
            )
        except BaseException:
            saved = -math.inf
            raise
        finally:
            if time.monotonic() - saved > CHECKPOINT_S:
                save_checkpoint(checkpoint, {"network": network}, optimizer, step=step)
                saved = time.monotonic()
        reported, losses = time.monotonic(), []
