"""Joins the cells of a grid into rectangles, remembering the latest so that neighbours share them."""

from collections.abc import Callable, Sequence

from inference.imagery.pixels import Rect, blank, view
from inference.imagery.source import Pixels

Cell = tuple[int, int]
MEMO_AREA_PX = 16 << 20


class TileMemo:
    def __init__(self, width_px: int, height_px: int) -> None:
        self._size = width_px, height_px
        self._held: dict[Cell, Pixels | None] = {}

    def load(self, rect: Rect, get_all: Callable[[list[Cell]], Sequence[Pixels | None]]) -> Pixels:
        cells = list(rect.cells(*self._size))
        if new := [cell for cell in cells if cell not in self._held]:
            self._held.update(zip(new, get_all(new), strict=True))
        joined = blank(rect.width, rect.height)
        for cell in cells:
            if (pixels := self._held[cell]) is not None:
                place = Rect.cell(*cell, *self._size)
                target, part = view(joined, rect, place & rect), view(pixels, place, place & rect)
                target.rgb[:], target.valid[:] = part
        for cell in list(self._held)[: -(MEMO_AREA_PX // (self._size[0] * self._size[1]))]:
            del self._held[cell]
        return joined
