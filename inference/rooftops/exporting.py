"""Saves a network in the form that drafts on a CPU: OpenVINO, in 8-bit integers."""

import contextlib
import io
import warnings
from pathlib import Path

import torch

from inference.imagery.source import Rgb
from inference.rooftops.model_folder import OPENVINO_FILE
from inference.rooftops.network import HeatNet, RoofNet
from inference.runtime import import_quietly


def export(network: RoofNet, samples: Rgb, model_dir: Path) -> None:
    """The samples, (n, height, width, 3), set the range of each layer's values."""
    openvino, nncf = import_quietly("openvino"), import_quietly("nncf")
    nncf.disable_logging()
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        example = torch.from_numpy(samples[:1])
        exact = openvino.convert_model(HeatNet(network).eval(), example_input=example, input=[1, -1, -1, 3])
        quantised = nncf.quantize(
            exact,
            nncf.Dataset(list(samples[:, None])),
            subset_size=len(samples),
            # Without this, sums overflow on processors that lack VNNI.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )
    openvino.save_model(quantised, model_dir / OPENVINO_FILE)
