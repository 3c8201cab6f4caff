"""Notices that a file's pins sit a few metres off the project's, all the same way."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree

from inference.geo import Floats
from qc.exchange.imports.ground import Standing, in_metres

REACH_M = 20
NEIGHBOURS = 6
# How far apart two people, or a person and the model, pin one roof.
SCATTER_M = 2.5
ENOUGH_ROWS = 500
MIN_VOTES = 10


class Offsets:
    """Each row votes for the ways to the pins near it. The true way gets a vote from most rows."""

    def __init__(self) -> None:
        self.votes = np.empty((0, 2))
        self.rows = 0

    def add(self, positions: Floats, pins: Sequence[Standing]) -> None:
        if not pins or self.rows == ENOUGH_ROWS:
            return
        ground, rows = in_metres(pins, positions[: ENOUGH_ROWS - self.rows])
        distances, nearest = KDTree(ground).query(rows, k=NEIGHBOURS, distance_upper_bound=REACH_M)
        near = np.isfinite(distances)
        self.votes = np.vstack([self.votes, ground[nearest[near]] - rows[np.nonzero(near)[0]]])
        self.rows += len(rows)

    def best_m(self) -> list[float] | None:
        """East and north, if moving so would put clearly more rows on pins than leaving them."""
        if len(self.votes) < MIN_VOTES:
            return None
        tree = KDTree(self.votes)
        winners = max(tree.query_ball_point(self.votes, SCATTER_M), key=len)
        staying = tree.query_ball_point((0, 0), SCATTER_M)
        if len(winners) < max(MIN_VOTES, self.rows / 3, 2 * len(staying)):
            return None
        return list(np.median(self.votes[winners], axis=0).round(1).tolist())
