"""Trained models, behind one interface."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from inference.model_files import WEIGHTS_FILE
from inference.roof_age.beta_vae import BetaVae
from inference.roof_age.lasting import lasting_odds
from inference.roof_age.model_folder import DEFAULT_AGE_MODEL, AgeModelInfo, Method
from inference.roof_age.results import RoofYear
from inference.roof_age.sequence_net.network import Event, SequenceNet
from inference.roof_age.strips import Strip
from inference.roof_age.timeline import LIKELY, UNKNOWN, Change, last_change, likeliest_change, roof_year
from inference.runtime import UnreadableModelError

BATCH_IMAGES = 48
# A roof with a p_t this far from both 0 and 1 is looked at again, turned and mirrored.
DOUBT = 0.12
SURE_ALONE = 0.95
# Real building sites vary more than the painted ones that the network learns from, so it underrates them.
BUILT_LOG_ODDS = 2.0


class AgeModel:
    """It may be used from several threads at once."""

    def __init__(self, info: AgeModelInfo, network: SequenceNet | BetaVae) -> None:
        self.info, self.network = info, network.eval()
        _fold_norms(network)
        self._rule = likeliest_change if isinstance(network, BetaVae) else last_change

    def judge(self, strips: Sequence[Strip]) -> list[RoofYear]:
        return [self.decide(*scored) for scored in zip(strips, self.score(strips), strict=True)]

    def score(self, strips: Sequence[Strip]) -> list[list[Change]]:
        """The model's view of each gap of each strip, before any threshold."""
        by_length = defaultdict(list)
        for index, strip in enumerate(strips):
            by_length[len(strip.canvases)].append(index)
        changes: dict[int, list[Change]] = {}
        for captures in by_length.keys() - {0, 1}:
            size = max(1, BATCH_IMAGES // captures)
            for start in range(0, len(by_length[captures]), size):
                batch = by_length[captures][start : start + size]
                crops = torch.from_numpy(np.stack([strips[index].crops for index in batch]))
                for index, gaps in zip(batch, self._changes(crops).tolist(), strict=True):
                    changes[index] = self._weighed(strips[index], [Change(*gap) for gap in gaps])
        return [changes.get(index, []) for index in range(len(strips))]

    def decide(self, strip: Strip, scores: list[Change], threshold: float | None = None) -> RoofYear:
        threshold = threshold or (self.info.threshold if strip.crop_m else self.info.sequence_threshold)
        changes = [score.with_odds_times((1 - threshold) / threshold) for score in scores]
        return roof_year(strip.frames, changes, self._rule(changes) if changes else UNKNOWN, strip.crop_m)

    def _weighed(self, strip: Strip, changes: list[Change]) -> list[Change]:
        # Around a pin most of the crop is not the roof, so a lasting change in it says little.
        if strip.crop_m or isinstance(self.network, BetaVae):
            return changes
        return [*map(Change.with_odds_times, changes, lasting_odds(strip.crops))]

    @torch.no_grad()
    def _changes(self, crops: Tensor) -> Tensor:
        """(roofs, gaps, fields of Change)"""
        crops = crops.to(next(self.network.parameters()).device).permute(0, 1, 4, 2, 3) / 255
        if isinstance(self.network, BetaVae):
            return torch.sigmoid(self.network(crops))[..., None]
        changes = self._one_look(crops)
        for roof, gaps in zip(crops, changes, strict=True):
            self._look_after_the_change(roof, gaps)
        return changes

    def _look_after_the_change(self, crops: Tensor, gaps: Tensor) -> None:
        """One clear change can hide a later one, so the captures after it are judged again on their own."""
        start = int(gaps[:, 0].argmax()) + 1
        if gaps[start - 1, 0] >= LIKELY and start < len(gaps):
            later = self._one_look(crops[None, start:])[0]
            self._look_after_the_change(crops[start:], later)
            gaps[start:] = torch.where(later[:, :1] >= SURE_ALONE, later, gaps[start:])

    def _one_look(self, crops: Tensor) -> Tensor:
        logits = self.network(crops)[0]
        doubtful = ((logits.softmax(2)[..., Event.NONE] - 0.5).abs() < 0.5 - DOUBT).any(1)
        if doubtful.any():
            again = crops[doubtful]
            views = torch.cat([again.flip(3, 4), again.mT.flip(3), again.mT])
            logits[doubtful] = (logits[doubtful] + self.network(views)[0].unflatten(0, (3, -1)).sum(0)) / 4
        logits[..., Event.BUILT] += BUILT_LOG_ODDS
        p_change = 1 - logits.softmax(2)[..., :1]
        return torch.cat([p_change, logits[..., 1:].softmax(2)[..., 1:]], 2)


def _fold_norms(network: nn.Module) -> None:
    """Merges each batch norm into the convolution before it, which saves a pass over the features."""
    for module in list(network.modules()):
        for (conv_name, conv), (norm_name, norm) in pairwise(list(module.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                module.add_module(conv_name, fuse_conv_bn_eval(conv, norm))
                module.add_module(norm_name, nn.Identity())


def load_age_model(model_dir: Path = DEFAULT_AGE_MODEL) -> AgeModel:
    info = AgeModelInfo.read(model_dir)
    return AgeModel(info, load_network(model_dir, info.method).to(memory_format=torch.channels_last))


def load_network(model_dir: Path, method: Method) -> SequenceNet | BetaVae:
    network = BetaVae() if method == Method.BETA_VAE else SequenceNet()
    path = model_dir / WEIGHTS_FILE
    try:
        weights = load_file(path)
        network.load_state_dict(weights)
    except (OSError, RuntimeError, SafetensorError) as error:
        raise UnreadableModelError(f"{path} is missing, or is not a {method} model's weights.") from error
    if not all(weight.isfinite().all() for weight in weights.values()):
        raise UnreadableModelError(f"{path} holds weights that are not numbers.")
    return network
