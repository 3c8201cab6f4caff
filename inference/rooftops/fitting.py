"""The training loop."""

import copy
import math
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from inference.checkpoints import OnProgress, Progress, restore_checkpoint, save_checkpoint
from inference.cpu_training import in_bf16, keep_depthwise_in_float32
from inference.rooftops.augmenting import augment
from inference.rooftops.crops import Cropper
from inference.rooftops.network import RoofNet
from inference.rooftops.recipes import Schedule, Stage
from inference.rooftops.targets import Layer

REPORT_S = 2
CHECKPOINT_S = 30
WARM_UP = 0.1
HEAT_EMPHASIS = 4.0
# The average of the weights reaches back over about this share of the steps so far.
AVERAGED_SHARE = 0.1


class Fit:
    """A network on its way through a schedule."""

    def __init__(self, network: RoofNet, schedule: Schedule, checkpoint: Path, keeps_norms: bool) -> None:
        self.network, self.schedule, self.checkpoint = network.train(), schedule, checkpoint
        self.average = copy.deepcopy(network).eval() if schedule.averages_weights else network
        self.step, self.elapsed_s = 0, 0.0
        self._groups = _layer_groups(network)
        self.optimizer = torch.optim.AdamW(
            [{"params": group} for group in self._groups], weight_decay=schedule.weight_decay, fused=True
        )
        if network.head.weight.is_cpu:
            keep_depthwise_in_float32(network)
        if keeps_norms:
            for module in network.modules():
                if isinstance(module, nn.BatchNorm2d):
                    module.eval()
        if checkpoint.exists():
            counts = restore_checkpoint(checkpoint, self._networks, self.optimizer)
            self.step, self.elapsed_s = int(counts["step"]), counts["elapsed_s"]

    @property
    def done(self) -> float:
        return max(self.step / self.schedule.steps, self.elapsed_s / (self.schedule.time_limit_s or math.inf))

    def run(self, cropper: Cropper, seed: int, on_progress: OnProgress) -> RoofNet:
        started = time.monotonic() - self.elapsed_s
        reported_s, saved_s, losses = -math.inf, self.elapsed_s, []
        while self.done < 1:
            # Seeding each step makes a resumed run draw the batches that an unbroken one would.
            torch.manual_seed(seed * 1_000_003 + self.step)
            losses.append(self._learn(*augment(*cropper.batch(self.schedule), self.schedule)))
            self.step, self.elapsed_s = self.step + 1, time.monotonic() - started
            if self.elapsed_s - saved_s > CHECKPOINT_S or self.done >= 1:
                self._save()
                saved_s = self.elapsed_s
            if self.elapsed_s - reported_s > REPORT_S or self.done >= 1:
                self._report(float(torch.stack(losses).mean()), on_progress)
                reported_s, losses = self.elapsed_s, []
        return self.average.eval()

    def _report(self, loss: float, on_progress: OnProgress) -> None:
        try:
            on_progress(Progress(f"Step {self.step}: loss {loss:.4f}", min(self.done, 1), self.step, loss))
        except BaseException:
            self._save()
            raise

    def _learn(self, rgb: Tensor, layers: Tensor) -> Tensor:
        self._set_rates()
        with in_bf16(rgb.device):
            logits = self.network((rgb * 255).contiguous(memory_format=torch.channels_last))
        loss = _loss(logits.float(), layers)
        self.optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1.0, foreach=True)
        self.optimizer.step()
        if self.average is not self.network:
            blend(self.average, self.network, 1 / (1 + AVERAGED_SHARE * self.step))
        return loss.detach()

    def _set_rates(self) -> None:
        stage, through = _stage_at(self.schedule, self.done)
        rising, falling = (through + 1 / stage.steps) / WARM_UP, (through - WARM_UP) / (1 - WARM_UP)
        cycle = min(rising, 1) * (1 + math.cos(math.pi * max(falling, 0))) / 2
        shares = (*stage.encoder_shares, 1)
        for settings, group, share in zip(self.optimizer.param_groups, self._groups, shares, strict=True):
            settings["lr"] = stage.rate * cycle * share
            for parameter in group:
                parameter.requires_grad_(share > 0)

    @property
    def _networks(self) -> dict[str, RoofNet]:
        return {"network": self.network, "average": self.average}

    def _save(self) -> None:
        save_checkpoint(
            self.checkpoint, self._networks, self.optimizer, step=self.step, elapsed_s=self.elapsed_s
        )


def blend(network: nn.Module, towards: nn.Module, share: float) -> None:
    """Moves a network's weights and statistics a share of the way to another's."""
    own, other = (
        [value.data for value in (*module.parameters(), *module.buffers()) if value.is_floating_point()]
        for module in (network, towards)
    )
    torch._foreach_lerp_(own, other, share)


def _layer_groups(network: RoofNet) -> list[list[nn.Parameter]]:
    """The first third of the encoder, the rest of it, and the decoder."""
    encoder = list(network.encoder.parameters())
    third = len(encoder) // 3
    return [encoder[:third], encoder[third:], [*network.blocks.parameters(), *network.head.parameters()]]


def _stage_at(schedule: Schedule, done: float) -> tuple[Stage, float]:
    """The stage, and how far through it the run is."""
    step = done * schedule.steps + 1e-6
    for stage in schedule.stages:
        if step < stage.steps:
            break
        step -= stage.steps
    return stage, step / stage.steps


def _loss(logits: Tensor, layers: Tensor) -> Tensor:
    layers = functional.adaptive_avg_pool2d(layers, logits.shape[-1])
    maps = logits.shape[1]
    errors = functional.binary_cross_entropy_with_logits(logits, layers[:, :maps], reduction="none")
    heat = HEAT_EMPHASIS * errors[:, Layer.HEAT] * layers[:, Layer.HEAT_WEIGHT]
    shape = errors[:, Layer.COVER :].sum(1) * layers[:, Layer.SHAPE_WEIGHT]
    return (heat + shape).mean()
