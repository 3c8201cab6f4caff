"""What drafting is measured against: an smp U-Net ResNet-34 over 600 px tiles, with no overlap.

Import it before `inference`, so that torch keeps its own way of waiting between threads.
"""

import contextlib
import io
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import rasterio
import segmentation_models_pytorch as smp
import torch
from numpy.typing import NDArray
from rasterio.warp import transform

from benchmarks.support.paths import OUT
from inference.rooftops.decoding import Heat, find_blobs
from inference.rooftops.exporting import quantised
from inference.runtime import import_quietly

TILE_PX = 600
# The U-Net needs a multiple of 32.
PADDING_PX = 8
Network = Callable[[NDArray[np.float32]], Heat]


def _unet() -> torch.nn.Module:
    """Untrained, which takes the same time. Its low bias keeps the map as empty as a trained one's."""
    unet = smp.Unet("resnet34", encoder_weights=None)
    torch.nn.init.constant_(unet.segmentation_head[0].bias, -8)
    return torch.nn.Sequential(unet, torch.nn.Sigmoid()).eval()


def eager_network() -> Network:
    unet = _unet()
    return torch.inference_mode()(lambda batch: unet(torch.from_numpy(batch)).numpy())


def int8_network() -> Network:
    openvino, path = import_quietly("openvino"), OUT / "stock-int8.xml"
    if not path.exists():
        example = torch.rand(1, 3, TILE_PX + PADDING_PX, TILE_PX + PADDING_PX)
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
            exact = openvino.convert_model(_unet(), example_input=example, input=list(example.shape))
            openvino.save_model(quantised(exact, example.numpy()), path)
    compiled = openvino.compile_model(path, "CPU")
    return lambda batch: compiled(batch)[0]


def km2_per_s(network: Network, geotiff: Path, limit_s: float) -> float:
    """Every tile costs the same, so the loop stops at the time limit. The first tile only warms it up."""
    with rasterio.open(geotiff) as file:
        across, m_per_px = file.width // TILE_PX, file.res[0]
        finished_at = []
        for number in range(across * (file.height // TILE_PX)):
            top, left = number // across * TILE_PX, number % across * TILE_PX
            rgb = file.read(window=((top, top + TILE_PX), (left, left + TILE_PX)))
            batch = np.pad(rgb / np.float32(255), [(0, 0), (0, PADDING_PX), (0, PADDING_PX)])[None]
            marks = find_blobs(network(batch)[0, 0], m_per_px, 0.25)
            transform(file.crs, "EPSG:4326", *(file.transform * (left + marks.x, top + marks.y)))
            finished_at.append(time.perf_counter())
            if finished_at[-1] - finished_at[0] > limit_s:
                break
    return float(
        (len(finished_at) - 1) * (TILE_PX * m_per_px / 1000) ** 2 / (finished_at[-1] - finished_at[0])
    )
