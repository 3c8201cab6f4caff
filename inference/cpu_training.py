"""What makes training on a CPU about twice as fast."""

import ctypes
import platform
from functools import partial

import torch
from torch import Tensor, nn

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


def in_bf16(device: torch.device) -> torch.autocast:
    """Only where the processor has instructions for it. Elsewhere it is slower than float32."""
    is_native = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)


def keep_freed_memory() -> None:
    """glibc gives each large tensor back to the system, and the next step pays to fault it in again."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_MAX, 0)
        mallopt(M_TRIM_THRESHOLD, 1 << 30)


def keep_depthwise_in_float32(network: nn.Module) -> None:
    """On a CPU, the gradients of these layers have no fast kernel in bf16."""
    for module in network.modules():
        if isinstance(module, nn.Conv2d) and module.groups > 1:
            module.forward = partial(_in_float32, module)  # type: ignore[method-assign]


def _in_float32(layer: nn.Conv2d, features: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return nn.Conv2d.forward(layer, features.float()).to(features.dtype)
