"""Crops (roofs, captures, 3, 64, 64) from 0 to 1 in, and four logits for each gap out."""

from enum import IntEnum
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

# A gap is judged from this many captures on each side, so time grows in step with the number of captures.
REACH = 4
WIDTH = 64
FEATURES = 40
GRID = 8


class Event(IntEnum):
    NONE = 0
    REROOF = 1
    BUILT = 2
    DEMOLISHED = 3


def _conv(inputs: int, outputs: int, size: int, stride: int = 1) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)


def _layer(inputs: int, outputs: int, size: int) -> nn.Sequential:
    return nn.Sequential(_conv(inputs, outputs, size), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _dense(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, 128), nn.GELU(), nn.Linear(128, outputs))


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.conv1, self.bn1 = _conv(inputs, outputs, 3, stride), nn.BatchNorm2d(outputs)
        self.conv2, self.bn2 = _conv(outputs, outputs, 3), nn.BatchNorm2d(outputs)
        shortcut = [_conv(inputs, outputs, 1, stride), nn.BatchNorm2d(outputs)] if stride > 1 else []
        self.downsample = nn.Sequential(*shortcut)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_())) + self.downsample(x))


class Encoder(nn.Module):
    """The stem of ResNet-18 and the first block of its first two stages, named as its weights are."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1 = _conv(3, 64, 7, 2), nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(Block(64, 64, 1))
        self.layer2 = nn.Sequential(Block(64, 128, 2))

    def forward(self, images: Tensor) -> Tensor:
        x = ((images - 0.45) / 0.225).contiguous(memory_format=torch.channels_last)
        x = functional.max_pool2d(self.bn1(self.conv1(x)), 3, 2, 1).relu()
        features: Tensor = self.layer2(self.layer1(x))
        return features


def _unexplained(before: Tensor, after: Tensor, distance: Tensor) -> Tensor:
    """The change of colour that is left once the surroundings of the two captures are made to match."""
    weight = outside = distance.square().clamp(max=1)
    for _ in range(2):
        weight = weight / weight.sum((2, 3), keepdim=True)
        a, b = (image - (image * weight).sum((2, 3), keepdim=True) for image in (before, after))
        spread_a, spread_b = ((x.square() * weight).sum((1, 2, 3), keepdim=True) + 1e-3 for x in (a, b))
        balance = (spread_b / spread_a) ** 0.25
        left = b / balance - a * balance
        weight = outside / (left.square().sum(1, keepdim=True) + 0.01)
    return left


def _opponent(rgb: Tensor) -> Tensor:
    """Lightness and two colour differences, scaled so that a visible change is about 1 in each."""
    red, green, blue = rgb.unbind(1)
    return torch.stack([(red + green + blue) * 2.5, (red - green) * 25, (red + green - 2 * blue) * 9], 1)


class PairHead(nn.Module):
    """Describes how the roof under the centre differs between two captures."""

    distance: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.mix = _layer(2 * FEATURES + 4 * 13, WIDTH, 1)
        self.near = _layer(WIDTH, WIDTH, 3)
        self.context = nn.Linear(2 * WIDTH, WIDTH)
        self.far = _layer(WIDTH, WIDTH, 3)
        self.attention = nn.Conv2d(WIDTH, 1, 1)
        self.describe = _dense(3 * WIDTH, WIDTH)
        along = torch.linspace(-1, 1, 2 * GRID)
        self.register_buffer("distance", torch.hypot(along[:, None], along)[None, None], persistent=False)

    def forward(self, a: Tensor, b: Tensor, colour_a: Tensor, colour_b: Tensor) -> Tensor:
        left = _opponent(_unexplained(colour_a, colour_b, self.distance))
        distance = self.distance.expand(len(a), -1, -1, -1)
        raw, mean = _opponent(colour_b - colour_a), _opponent(colour_a + colour_b - 1) / 4
        colours = functional.pixel_unshuffle(torch.cat([left, left.abs(), raw, mean, distance], 1), 2)
        x = torch.cat([a + b, (b - a).abs(), colours.to(a.dtype)], 1)
        x = self.mix(x.contiguous(memory_format=torch.channels_last))
        x = x + self.near(x)
        x = x + self.context(self._centre_and_whole(x))[..., None, None]
        x = x + self.far(x)
        roof = (x.flatten(2) * self.attention(x).flatten(2).softmax(2)).sum(2)
        description: Tensor = self.describe(torch.cat([roof, self._centre_and_whole(x)], 1))
        return description

    @staticmethod
    def _centre_and_whole(x: Tensor) -> Tensor:
        centre = slice(GRID // 2 - 1, GRID // 2 + 1)
        return torch.cat([x[..., centre, centre].mean((2, 3)), x.mean((2, 3))], 1)


@cache
def pairs_of(captures: int, device: torch.device) -> tuple[Tensor, Tensor]:
    """The earlier and the later capture of each pair that is compared."""
    first, second = torch.triu_indices(captures, captures, 1)
    near = second - first < 2 * REACH
    return first[near].to(device), second[near].to(device)


class SequenceNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.narrow = _layer(128, FEATURES, 1)
        self.pair = PairHead()
        self.pair_differs = nn.Linear(WIDTH, 1)
        # What a pair means for a gap depends on where its two captures lie around that gap.
        self.place = nn.Parameter(torch.randn(2 * REACH, 2 * REACH, 2 * WIDTH) * 0.1)
        self.weigh = _dense(WIDTH, WIDTH)
        self.judge = _dense(4 * WIDTH, len(Event))

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of each Event in each gap, and of each pair showing different roofs."""
        roofs, captures = crops.shape[:2]
        images = crops.flatten(0, 1)
        first, second = pairs_of(captures, crops.device)
        features, colours = self.narrow(self.encoder(images)), functional.avg_pool2d(images, 4)
        offsets = torch.arange(roofs, device=crops.device)[:, None] * captures
        a, b = (offsets + first).flatten(), (offsets + second).flatten()
        pairs = self.pair(features[a], features[b], colours[a], colours[b]).unflatten(0, (roofs, -1))
        return self._judge_gaps(pairs, captures), self.pair_differs(pairs)[..., 0]

    def _judge_gaps(self, pairs: Tensor, captures: int) -> Tensor:
        """A real change shows in every pair that spans the gap, and in none that lies to one side."""
        window_start = torch.arange(captures - 1, device=pairs.device)[:, None] + 1 - REACH
        first, second = (capture - window_start for capture in pairs_of(captures, pairs.device))
        in_reach = (first >= 0) & (second < 2 * REACH)
        spans = (first < REACH) & (second >= REACH)
        gain, shift = self.place[first.clamp(0, 2 * REACH - 1), second.clamp(0, 2 * REACH - 1)].chunk(2, -1)
        views = self.weigh(pairs[:, None] * (1 + gain) + shift).relu()
        pooled = []
        for group in (in_reach & spans, in_reach & ~spans):
            members = views * group[..., None]
            pooled += [members.sum(2) / group.sum(1, keepdim=True).clamp(min=1), members.amax(2)]
        logits: Tensor = self.judge(torch.cat(pooled, 2))
        return logits
