"""Where networks run: OpenVINO on a CPU, torch on a GPU. Neither is imported until it is needed."""

import importlib
import os
import shutil
from pathlib import Path
from queue import Empty, SimpleQueue
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from inference.errors import RoofpinError


class UnreadableModelError(RoofpinError):
    pass


def core_count() -> int:
    """The cores that this process may use, which in a container can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def has_gpu() -> bool:
    # Looking for the driver first spares machines without one the seconds that importing torch takes.
    return shutil.which("nvidia-smi") is not None and importlib.import_module("torch").cuda.is_available()


def import_quietly(name: str) -> ModuleType:
    """Import `openvino` or `nncf`, which would otherwise report their use to an outside host."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    return importlib.import_module(name)


class OpenVinoNetwork:
    """A saved network from one RGB picture to one map. Call it from one thread for each core."""

    def __init__(self, xml_path: Path) -> None:
        cores = core_count()
        # Pinned threads would pile the workers of one machine onto the same cores.
        settings = {"NUM_STREAMS": cores, "INFERENCE_NUM_THREADS": cores, "ENABLE_CPU_PINNING": False}
        try:
            self._compiled = import_quietly("openvino").Core().compile_model(xml_path, "CPU", settings)
        except RuntimeError as error:
            raise UnreadableModelError(f"{xml_path} is missing, or is not an OpenVINO network.") from error
        self._idle_requests: SimpleQueue[Any] = SimpleQueue()
        # OpenVINO's bindings can deadlock when two threads make their first call together.
        self(np.zeros((1, 64, 64, 3), np.uint8))

    def __call__(self, batch: NDArray[np.generic]) -> NDArray[np.float32]:
        try:
            request = self._idle_requests.get_nowait()
        except Empty:
            request = self._compiled.create_infer_request()
        output: NDArray[np.float32] = request.infer(batch, share_inputs=True)[0]
        self._idle_requests.put(request)
        return output
