"""The ways in which a detector can be built and trained."""

from dataclasses import dataclass, replace
from typing import Literal

CPU_BATCH = 12
CPU_CROP_PX = 128


@dataclass(frozen=True)
class Stage:
    """One cycle of the learning rate."""

    steps: int
    rate: float
    # The earlier and the later layers of the encoder learn at these shares of the rate. 0 freezes them.
    encoder_shares: tuple[float, float]


@dataclass(frozen=True)
class Schedule:
    stages: tuple[Stage, ...]
    batch: int
    crop_px: int
    augmentation: Literal["plain", "gentle", "harsh"]
    weight_decay: float = 0.05
    averages_weights: bool = True
    # A slow machine runs through the same cycle in fewer steps.
    time_limit_s: float | None = None
    # The share of the way from the trained weights back to the parent's, which keeps what the parent knew.
    parent_share: float = 0.0

    @property
    def steps(self) -> int:
        return sum(stage.steps for stage in self.stages)

    def with_steps(self, steps: int) -> "Schedule":
        stages = (replace(stage, steps=max(1, stage.steps * steps // self.steps)) for stage in self.stages)
        return replace(self, stages=tuple(stages), time_limit_s=None)

    def on_a_cpu(self) -> "Schedule":
        """A GPU's batches would take a CPU all day, and smaller ones need a lower rate."""
        batch = min(self.batch, CPU_BATCH)
        stages = (replace(stage, rate=stage.rate * (batch / self.batch) ** 0.25) for stage in self.stages)
        return replace(self, stages=tuple(stages), batch=batch, crop_px=min(self.crop_px, CPU_CROP_PX))


@dataclass(frozen=True)
class Recipe:
    encoder: str
    encoder_depth: int
    decoder_channels: tuple[int, ...]
    m_per_px: float
    # Peaks: a heat map at half the resolution, with a peak on each roof. Blobs: a round blob on each pin.
    marks: Literal["peaks", "blobs"]
    schedule: Schedule
    # A tile is at most `core_px` a side, plus `context_px` all round that is read but gives no pins.
    core_px: int = 1168
    context_px: int = 112

    @property
    def stride_px(self) -> int:
        return 1 << self.encoder_depth


DEFAULT_RECIPE = "default"
# A stored model names its recipe, so another network or scale needs a new name. Schedules may change.
RECIPES = {
    DEFAULT_RECIPE: Recipe(
        encoder="efficientnet_lite0.ra_in1k",
        encoder_depth=4,
        decoder_channels=(64, 32),
        m_per_px=0.35,
        marks="peaks",
        schedule=Schedule((Stage(6000, 3e-3, (0.3, 0.6)),), batch=128, crop_px=160, augmentation="harsh"),
    ),
    # Too slow to draft with, but it labels imagery for the default recipe to learn from.
    "teacher": Recipe(
        encoder="convnext_tiny.fb_in22k",
        encoder_depth=4,
        decoder_channels=(192, 96),
        m_per_px=0.3,
        marks="peaks",
        schedule=Schedule((Stage(3000, 1e-3, (0.1, 0.3)),), batch=32, crop_px=256, augmentation="harsh"),
        core_px=768,
        context_px=128,
    ),
    "unet-resnet34": Recipe(
        encoder="resnet34.tv_in1k",
        encoder_depth=5,
        decoder_channels=(256, 128, 64, 32, 16),
        m_per_px=0.3,
        marks="blobs",
        schedule=Schedule(
            (Stage(500, 3e-3, (0, 0)), Stage(1500, 1e-3, (0.1, 0.3))),
            batch=32,
            crop_px=256,
            augmentation="plain",
            weight_decay=0.01,
            averages_weights=False,
        ),
        core_px=480,
        context_px=60,
    ),
}

FINE_TUNING = Schedule(
    (Stage(400, 3e-4, (0, 1)),),
    batch=8,
    crop_px=96,
    augmentation="gentle",
    time_limit_s=200,
    parent_share=0.6,
)
