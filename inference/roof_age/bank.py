"""Every training crop, held on the device that trains."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from inference.roof_age.examples import Example


class Bank:
    def __init__(self, examples: Sequence[Example], device: torch.device) -> None:
        self.device = device
        canvases = np.concatenate([example.strip.canvases for example in examples])
        self._canvases = torch.from_numpy(canvases).to(device).permute(0, 3, 1, 2)
        # These two have an entry for each roof, and say where its canvases are.
        self.counts = torch.tensor([len(example.strip.canvases) for example in examples], device=device)
        self.starts = self.counts.cumsum(0) - self.counts
        self.is_new = torch.tensor([new for example in examples for new in example.is_new], device=device)

    def __len__(self) -> int:
        return len(self._canvases)

    def images(self, indices: Tensor) -> Tensor:
        """(..., 3, CANVAS_PX, CANVAS_PX), from 0 to 1."""
        return self._canvases[indices].contiguous() / 255

    def indices_where(self, chosen: Sequence[bool]) -> Tensor:
        return torch.tensor(chosen, device=self.device).nonzero()[:, 0]
