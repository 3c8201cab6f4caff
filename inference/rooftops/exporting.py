"""Saves a network in the form that drafts on a CPU: OpenVINO, in 8-bit integers."""

import contextlib
import io
import warnings
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from inference.imagery.source import Rgb
from inference.rooftops.model_folder import OPENVINO_FILE
from inference.rooftops.network import HeatNet, RoofNet
from inference.runtime import import_quietly


def export(network: RoofNet, samples: Rgb, model_dir: Path) -> None:
    """The samples, (n, height, width, 3), set each layer's range. With none, it stays in floating point."""
    openvino = import_quietly("openvino")
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        example = torch.zeros(1, 64, 64, 3, dtype=torch.uint8)
        model = openvino.convert_model(HeatNet(network).eval(), example_input=example, input=[1, -1, -1, 3])
        # The teacher's layer norms take values too far apart for 8 bits, which halve its F1.
        if len(samples) and not any(isinstance(layer, torch.nn.LayerNorm) for layer in network.modules()):
            model = quantised(model, samples)
    openvino.save_model(model, model_dir / OPENVINO_FILE)


def quantised(model: object, samples: NDArray[np.generic]) -> object:
    nncf = import_quietly("nncf")
    nncf.disable_logging()
    # Without this, sums overflow on processors that lack VNNI.
    safe = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    dataset = nncf.Dataset(list(samples[:, None]))
    return nncf.quantize(model, dataset, subset_size=len(samples), advanced_parameters=safe)
