"""The published method: a β-VAE, and a classifier of pairs of its codes.

Heinrich, Laskin, Glinskis and van Nieuwenburg (2020), "Roof Age Determination for the Automated
Site-Selection of Rooftop Solar".
"""

from collections.abc import Sequence
from itertools import combinations, pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from inference.checkpoints import TrainingError
from inference.roof_age.bank import Bank
from inference.roof_age.dice import Dice
from inference.roof_age.examples import Example, Label
from inference.roof_age.fitting import Course
from inference.roof_age.plans import Plan
from inference.roof_age.strips import CANVAS_PX, CROP_PX, middle

LATENT = 128
CHANNELS = (3, 32, 32, 64, 64)
SMALLEST = (CHANNELS[-1], 4, 4)
STEPS = 6000
AUTOENCODER_SHARE = 0.75
BATCH = 32
JITTER = 0.15
# The spread of the Gaussian likelihood, which sets what β = 1 means.
PIXEL_SPREAD = 0.1


class Residual(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.inner = nn.Sequential(nn.ReLU(), nn.Linear(LATENT, LATENT), nn.ReLU(), nn.Linear(LATENT, LATENT))

    def forward(self, x: Tensor) -> Tensor:
        return x.add(self.inner(x))


class BetaVae(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        flat = SMALLEST[0] * SMALLEST[1] * SMALLEST[2]
        down = [layer for a, b in pairwise(CHANNELS) for layer in (nn.Conv2d(a, b, 4, 2, 1), nn.ReLU())]
        up = [
            layer
            for a, b in pairwise(CHANNELS[::-1])
            for layer in (nn.ReLU(), nn.ConvTranspose2d(a, b, 4, 2, 1))
        ]
        self.encoder = nn.Sequential(
            *down, nn.Flatten(), nn.Linear(flat, LATENT), *(Residual() for _ in range(3))
        )
        self.mean, self.log_variance = nn.Linear(LATENT, LATENT), nn.Linear(LATENT, LATENT)
        self.decoder = nn.Sequential(nn.Linear(LATENT, flat), nn.Unflatten(1, SMALLEST), *up, nn.Sigmoid())
        widths = pairwise((2 * LATENT, 256, 128, 64))
        hidden = [layer for a, b in widths for layer in (nn.Linear(a, b), nn.ReLU(), nn.Dropout(0.3))]
        self.classifier = nn.Sequential(*hidden, nn.Linear(64, 1))

    def codes(self, crops: Tensor) -> Tensor:
        codes: Tensor = self.mean(self.encoder(crops.flatten(0, 1) * 2 - 1)).unflatten(0, crops.shape[:2])
        return codes

    def differs(self, codes: Tensor) -> Tensor:
        """The logit of p_t for each two adjacent codes of (roofs, captures, LATENT)."""
        logits: Tensor = self.classifier(torch.cat([codes[:, :-1], codes[:, 1:]], 2))
        return logits[..., 0]

    def forward(self, crops: Tensor) -> Tensor:
        return self.differs(self.codes(crops))

    def negative_elbo(self, images: Tensor, beta: float, dice: Dice) -> Tensor:
        """Per pixel value."""
        hidden = self.encoder(images * 2 - 1)
        mean, log_variance = self.mean(hidden), self.log_variance(hidden)
        rebuilt = self.decoder(mean + dice.normal(1, *mean.shape) * (log_variance / 2).exp())
        error = functional.mse_loss(rebuilt, images, reduction="sum") / (2 * PIXEL_SPREAD**2)
        divergence: Tensor = (mean.square() + log_variance.exp() - 1 - log_variance).sum() / 2
        return (error + beta * divergence) / images.numel()


def beta_vae_course(network: BetaVae, examples: Sequence[Example], plan: Plan) -> Course:
    """First the autoencoder on every crop, then the classifier on all pairs of each labelled building."""
    total, half = plan.steps or STEPS, (plan.batch or BATCH) // 2
    bank = Bank(examples, network.mean.weight.device)
    same, different = _pairs(examples, bank)
    classifier = set(network.classifier.parameters())
    groups = [
        {"params": [p for p in network.parameters() if p not in classifier], "lr": 3e-4},
        {"params": list(network.classifier.parameters()), "lr": 1e-3},
    ]

    def loss(step: int, dice: Dice) -> Tensor:
        if step < int(total * AUTOENCODER_SHARE):
            images = _jittered(bank.images(dice.integers(0, len(bank), 2 * half, 1)), step, dice)
            return network.negative_elbo(images[:, 0], plan.beta, dice)
        pairs = torch.cat([dice.pick(same, half), dice.pick(different, half)])
        with torch.no_grad():
            codes = network.codes(_jittered(bank.images(pairs), step, dice))
        truth = (torch.arange(2 * half, device=bank.device) >= half).float()
        return functional.binary_cross_entropy_with_logits(network.differs(codes)[:, 0], truth)

    return Course(network.train(), torch.optim.Adam(groups, fused=True), total, loss)


def _pairs(examples: Sequence[Example], bank: Bank) -> tuple[Tensor, Tensor]:
    """Every two canvases of a labelled building, in both orders: those of one roof, and those of two."""
    pairs: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    for example, start in zip(examples, bank.starts.tolist(), strict=True):
        if example.label != Label.UNLABELLED:
            for (a, a_is_new), (b, b_is_new) in combinations(enumerate(example.is_new, start), 2):
                pairs[a_is_new == b_is_new] += [(a, b), (b, a)]
    if not all(pairs.values()):
        raise TrainingError("The β-VAE needs at least one labelled reroof and one labelled unchanged roof.")
    return torch.tensor(pairs[True], device=bank.device), torch.tensor(pairs[False], device=bank.device)


def _jittered(canvases: Tensor, step: int, dice: Dice) -> Tensor:
    """Centre crops with their own brightness, contrast and saturation, in one of eight orientations."""
    crops = canvases[..., middle(CANVAS_PX, CROP_PX), middle(CANVAS_PX, CROP_PX)].rot90(step % 4, (3, 4))
    brightness, contrast, saturation = dice.uniform(1 - JITTER, 1 + JITTER, 3, *crops.shape[:2], 1, 1, 1)
    crops = crops * brightness
    crops = crops.mean((2, 3, 4), keepdim=True).lerp(crops, contrast)
    jittered: Tensor = crops.mean(2, keepdim=True).lerp(crops, saturation).clamp(0, 1)
    return jittered.transpose(-2, -1) if step % 8 >= 4 else jittered
