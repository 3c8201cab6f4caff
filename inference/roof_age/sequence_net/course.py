"""How the default model is trained."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from inference.cpu_training import in_bf16
from inference.roof_age.dice import Dice
from inference.roof_age.examples import Example
from inference.roof_age.fitting import Course
from inference.roof_age.plans import Plan
from inference.roof_age.sequence_net.lessons import Batch, Lessons
from inference.roof_age.sequence_net.network import Event, SequenceNet, pairs_of

PRETRAINED = "resnet18.tv_in1k"
CAPTURES = (3, 7, 3, 2, 5, 3, 7, 4, 3, 9)
WARM_UP = 0.04
ENCODER_SHARE = 0.3
# Steps, images in a batch, and the highest learning rate.
FROM_SCRATCH = (6000, 1024, 2e-3)
FINE_TUNING = (300, 96, 1e-4)


def new_network() -> SequenceNet:
    """Downloads the encoder's ImageNet weights, the first time."""
    import timm

    network = SequenceNet()
    pretrained = timm.create_model(PRETRAINED, pretrained=True).state_dict()
    network.encoder.load_state_dict({name: pretrained[name] for name in network.encoder.state_dict()})
    return network


def sequence_course(network: SequenceNet, examples: Sequence[Example], plan: Plan) -> Course:
    is_tuning = plan.parent is not None
    steps, images, rate = FINE_TUNING if is_tuning else FROM_SCRATCH
    total, images, rate = plan.steps or steps, plan.batch or images, plan.rate or rate
    device = network.place.device
    lessons = Lessons(examples, device)
    encoder = set(network.encoder.parameters())
    groups = [list(network.encoder.parameters()), [p for p in network.parameters() if p not in encoder]]
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], weight_decay=0.03, fused=True)
    # The first layers see only edges and colours, and training them takes a third of each step.
    for layer in (network.encoder.conv1, network.encoder.bn1, network.encoder.layer1):
        layer.requires_grad_(not is_tuning)
    for module in network.train().modules():
        if is_tuning and isinstance(module, nn.BatchNorm2d):
            module.eval()

    def loss(step: int, dice: Dice) -> Tensor:
        done = (step + 0.5) / total
        cycle = min(done / WARM_UP, 1) * (1 + math.cos(math.pi * done)) / 2
        for group, share in zip(optimizer.param_groups, (ENCODER_SHARE, 1), strict=True):
            group["lr"] = rate * cycle * share
        captures = CAPTURES[step % len(CAPTURES)]
        batch = lessons.batch(images // captures, captures, dice)
        with in_bf16(device):
            gaps, pairs = network(batch.crops)
        return _loss(gaps.float(), pairs.float(), batch, doubts_labels=is_tuning or done > 0.15)

    return Course(network, optimizer, total, loss)


def _loss(gaps: Tensor, pairs: Tensor, batch: Batch, doubts_labels: bool) -> Tensor:
    covering = functional.pad((batch.events != Event.NONE).cumsum(1), (1, 0))
    first, second = pairs_of(covering.shape[1], covering.device)
    differs = (covering[:, first] != covering[:, second]).float()
    gap_errors = functional.cross_entropy(gaps.mT, batch.events, reduction="none")
    pair_errors = functional.binary_cross_entropy_with_logits(pairs, differs, reduction="none")
    weight = torch.ones_like(gap_errors[:, 0])
    if doubts_labels:
        # A few unlabelled roofs really were replaced. Where the network is sure of that, it is not punished.
        belief = (-gap_errors.detach().amax(1)).exp()
        weight = torch.where(batch.is_trusted, weight, (belief / 0.1).clamp(max=1))
    return (weight * (gap_errors.mean(1) + 0.4 * pair_errors.mean(1))).mean()
