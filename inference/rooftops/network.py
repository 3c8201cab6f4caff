"""The U-Net, and its weights on disk."""

from pathlib import Path

import segmentation_models_pytorch as smp
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from inference.imagery.source import Rgb
from inference.model_files import WEIGHTS_FILE
from inference.rooftops.decoding import Heat
from inference.rooftops.model_folder import ModelInfo
from inference.rooftops.recipes import Recipe
from inference.runtime import UnreadableModelError

# ImageNet's, averaged over the colours, on a scale of 0 to 255.
PIXEL_MEAN, PIXEL_SPREAD = 115.0, 58.0
RARE_LOGIT = -3.0


class RoofNet(nn.Module):
    """From (n, 3, h, w) pixels of 0 to 255, to logits of the marks.

    A network of peaks also gives roof cover and roof edges, which only help it to learn. Its decoder
    stops at a quarter of the resolution, since the finer blocks would cost more than all the rest.
    """

    def __init__(self, recipe: Recipe, pretrained: bool = False) -> None:
        super().__init__()
        blocks = len(recipe.decoder_channels)
        unet = smp.Unet(
            f"tu-{recipe.encoder}",
            encoder_depth=recipe.encoder_depth,
            encoder_weights=pretrained or None,
            decoder_channels=recipe.decoder_channels + (1,) * (recipe.encoder_depth - blocks),
            # This way timm drops the stages past the encoder's depth, where it would keep and run them.
            feature_cls="getter",
        )
        self.encoder = unet.encoder
        self.blocks = unet.decoder.blocks[:blocks]
        maps, self.upscale = (3, 2) if recipe.marks == "peaks" else (1, 1)
        self.head = nn.Conv2d(recipe.decoder_channels[-1], maps * self.upscale**2, 3, padding=1)
        nn.init.constant_(self.head.get_parameter("bias"), RARE_LOGIT)

    def forward(self, pixels: Tensor) -> Tensor:
        return nn.functional.pixel_shuffle(self.head(self.features(pixels)), self.upscale)

    def features(self, pixels: Tensor) -> Tensor:
        *skips, features = self.encoder((pixels - PIXEL_MEAN) / PIXEL_SPREAD)
        for block in self.blocks:
            skip = skips.pop()
            features = block(features, skip.shape[2], skip.shape[3], skip if skips else None)
        return torch.as_tensor(features)


class HeatNet(nn.Module):
    """The network as it drafts: from (n, h, w, 3) bytes to one map of 0 to 1."""

    def __init__(self, network: RoofNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: Tensor) -> Tensor:
        logits = self.network.head(self.network.features(rgb.permute(0, 3, 1, 2).float()))
        upscale = self.network.upscale
        return nn.functional.pixel_shuffle(logits[:, : upscale**2].sigmoid(), upscale)[:, 0]


class TorchPredictor:
    def __init__(self, network: RoofNet) -> None:
        self._device = network.head.weight.device
        self._network = HeatNet(network).eval()

    def __call__(self, rgb: Rgb) -> Heat:
        with torch.inference_mode():
            heat: Heat = self._network(torch.tensor(rgb, device=self._device)).cpu().numpy()
        return heat


def save_network(network: RoofNet, model_dir: Path) -> None:
    """In half precision, but for the running variances, which can overflow it."""
    weights = {
        name: (value.half() if value.ndim > 1 else value).cpu().contiguous()
        for name, value in network.state_dict().items()
    }
    (model_dir / WEIGHTS_FILE).write_bytes(save(weights))


def load_network(model_dir: Path) -> RoofNet:
    network = RoofNet(ModelInfo.read(model_dir).recipe)
    try:
        network.load_state_dict(load_file(model_dir / WEIGHTS_FILE))
    except (FileNotFoundError, RuntimeError, SafetensorError) as error:
        raise UnreadableModelError(
            f"{model_dir / WEIGHTS_FILE} is missing, or fits another recipe."
        ) from error
    return network.eval()
