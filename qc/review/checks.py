"""Lays a planted mistake over a cell's pins for one person, and keeps it out of what is stored."""

from collections.abc import Iterable
from typing import NamedTuple, Self
from uuid import UUID

from django.db.models import Count, Q

from inference.geo import metres_between
from qc.accounts.models import Project, User
from qc.review.leases import edits_by_others
from qc.review.models import Check, CheckKind, Edit, Origin, Pin, Review, ReviewKind

# A pin put this near to a hidden one is on the same roof.
SAME_ROOF_M = 7
# A false pin dragged this far has been put to use on a real roof.
REUSED_M = 3
MARKS = ("kind", "unsure", "note")
EDITED = ("lon", "lat", "accepted", "deleted", *MARKS)
KEPT = ("origin", "origin_lon", "origin_lat", "confidence", *EDITED)
PASS_SHARE = 0.75


class Score(NamedTuple):
    caught: int = 0
    missed: int = 0

    @property
    def failing(self) -> bool:
        return self.caught < PASS_SHARE * (self.caught + self.missed)


def scores_in(project: Project) -> dict[int, Score]:
    """By user id, over the checks in work that they submitted."""
    rows = Check.objects.filter(review__project=project, caught__isnull=False).values_list("user_id")
    counts = rows.annotate(hits=Count("pk", Q(caught=True)), misses=Count("pk", Q(caught=False)))
    return {user_id: Score(hits, misses) for user_id, hits, misses in counts}


def excuse_unfair(review: Review, changed: list[Pin]) -> None:
    """A miss does not count once ops' fixes show that the hidden pin was wrong, or the false one right."""
    for check in review.checks.filter(caught=False):
        was_no_roof = any(pin.deleted and str(pin.pk) in check.hidden for pin in changed)
        was_a_roof = check.false_pin and any(
            not pin.deleted and metres_between(pin.lon, pin.lat, check.lon, check.lat) <= SAME_ROOF_M
            for pin in changed
        )
        if was_no_roof or was_a_roof:
            Check.objects.filter(pk=check.pk).update(caught=None)


def state_of(pin: Pin, names: Iterable[str] = KEPT) -> dict[str, object]:
    return {name: getattr(pin, name) for name in names}


class Overlay:
    """`rows` are the cell's stored pins, and `shown` those that the person sees and edits."""

    def __init__(self, review: Review, check: Check | None) -> None:
        self.review, self.check = review, check
        self.rows = {pin.pk: pin for pin in Pin.objects.filter(cell_id=review.cell_id)}
        self.hidden = [pin for pin in self.rows.values() if check and str(pin.pk) in check.hidden]
        self.shown = {pin.pk: pin for pin in self.rows.values() if pin not in self.hidden}
        for pin_id, state in check.overlay.items() if check else ():
            self.shown[UUID(pin_id)] = Pin(id=UUID(pin_id), cell=review.cell, **state)

    @classmethod
    def of(cls, review: Review, user: User | None) -> Self:
        """A check ends once someone else has worked on the review, since they saw the real pins."""
        check = review.checks.filter(user=user, ended=False).first() if user else None
        return cls(review, None if check and edits_by_others(review, check.user_id).exists() else check)

    @property
    def looks_empty(self) -> bool:
        passed_off = self.check is not None and self.check.kind == CheckKind.FALSE_EMPTY
        return (self.review.empty or passed_off) and all(pin.deleted for pin in self.shown.values())

    @property
    def hints(self) -> list[list[float]]:
        planted = self.check.hints if self.check else None
        return list(self.review.cell.hints if planted is None else planted)

    def save(self, changed: set[UUID]) -> list[Pin]:
        """Stores the changed pins, and returns the rows that were written."""
        if self.check is None:
            return self._write([self.shown[pin_id] for pin_id in changed])
        stand_ins = set(self._stand_ins().values())
        apart = stand_ins | {pin for pin in self.shown.values() if pin.pk == self.check.false_pin}
        concerned = changed | {pin.pk for pin in apart} | set(map(UUID, self.check.overlay))
        self.check.overlay = {str(pin.pk): state_of(pin) for pin in apart}
        self.check.save()
        rows = (self._row_for(self.shown[pin_id], stand_ins) for pin_id in concerned)
        return self._write([row for row in rows if row])

    def score(self) -> list[Edit]:
        """Judges the check, and gives each hidden pin the marks that its stand-in was given."""
        if self.check is None:
            return []
        stand_ins = self._stand_ins()
        # The cell's years show its real pins, so taking a miss back after seeing them mends no score.
        years = self.review.cell.reviews.filter(kind=ReviewKind.YEARS, turns__user=self.check.user_id)
        if self.check.caught is None or not years.exists():
            self.check.caught = self._was_caught(self.check, stand_ins)
        edits = []
        for pin, stand_in in stand_ins.items():
            before, after = state_of(pin, MARKS), state_of(stand_in, MARKS)
            if before != after:
                Pin.objects.filter(pk=pin.pk).update(**after)
                mark = {"action": "mark", "named_pin": pin.pk, "before": before, "after": after}
                edits.append(Edit(review=self.review, user_id=self.check.user_id, **mark))
        return edits

    def _was_caught(self, check: Check, stand_ins: dict[Pin, Pin]) -> bool | None:
        """None for a miss in a flagged cell, where they said that they could not see."""
        if check.false_pin:
            pin = self.shown[check.false_pin]
            caught = pin.deleted or pin.unsure or _is_reused(pin)
        else:
            caught = len(stand_ins) == len(self.hidden)
        return None if self.review.cell.flag and not caught else caught

    def _stand_ins(self) -> dict[Pin, Pin]:
        """For each hidden pin, the nearest one that the person put on its roof."""
        pairs = [
            (gap_m, hidden, pin)
            for hidden in self.hidden
            for pin in self.shown.values()
            if not pin.deleted
            and (gap_m := metres_between(pin.lon, pin.lat, hidden.lon, hidden.lat)) <= SAME_ROOF_M
            and (pin.origin == Origin.ADDED or gap_m < _moved_m(pin))
        ]
        found: dict[Pin, Pin] = {}
        for _, hidden, pin in sorted(pairs, key=lambda pair: pair[0]):
            if hidden not in found and pin not in found.values():
                found[hidden] = pin
        return found

    def _row_for(self, pin: Pin, stand_ins: set[Pin]) -> Pin | None:
        """What to store for a shown pin. One that only the check explains leaves no live row."""
        planted = self.check is not None and pin.pk == self.check.false_pin
        if planted and _is_reused(pin) and not pin.deleted:
            origin = {"origin": Origin.ADDED, "origin_lon": pin.lon, "origin_lat": pin.lat}
            return Pin(id=pin.pk, cell=pin.cell, **origin, **state_of(pin, EDITED))
        if not planted and pin not in stand_ins:
            return pin
        row = self.rows.get(pin.pk)
        return row and Pin(id=row.pk, cell=row.cell, **state_of(row) | _withdrawn(row))

    def _write(self, pins: list[Pin]) -> list[Pin]:
        Pin.objects.bulk_create(pins, update_conflicts=True, unique_fields=["id"], update_fields=EDITED)
        self.rows |= {pin.pk: pin for pin in pins}
        return pins


def _moved_m(pin: Pin) -> float:
    return metres_between(pin.lon, pin.lat, pin.origin_lon, pin.origin_lat)


def _is_reused(false_pin: Pin) -> bool:
    return _moved_m(false_pin) > REUSED_M


def _withdrawn(pin: Pin) -> dict[str, object]:
    return {"deleted": True, "lon": pin.origin_lon, "lat": pin.origin_lat}
