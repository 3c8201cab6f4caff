"""What differs between reviews of pins and of years. Leases, serving and saving are the same for all."""

import json
import math
import re
from abc import ABC, abstractmethod
from typing import ClassVar, TypeVar

from django.db.models import Q
from rest_framework.serializers import Serializer

from inference.errors import RoofpinError
from qc.accounts.models import Project, User
from qc.review.models import Edit, Review

Checked = TypeVar("Checked")
MAX_AFTER_CHARS = 8000
NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class InvalidEditError(RoofpinError):
    pass


class Work(ABC):
    """One review, as one person sees and changes it. `class X(Work, kind=...)` registers a kind."""

    kinds: ClassVar[dict[str, type["Work"]]] = {}

    def __init_subclass__(cls, kind: str) -> None:
        Work.kinds[kind] = cls

    def __init__(self, review: Review, user: User, *, as_reviewer: bool) -> None:
        self.review, self.user, self.as_reviewer = review, user, as_reviewer

    @staticmethod
    def of(review: Review, user: User, *, as_reviewer: bool) -> "Work":
        return Work.kinds[review.kind](review, user, as_reviewer=as_reviewer)

    @classmethod
    def ready_for(cls, project: Project, user: User) -> Q:
        """Which open reviews this person may be served."""
        return Q()

    @classmethod
    def before_lease(cls, reviews: list[Review], user: User) -> list[Review]:
        """Gets the open reviews picked for one screen, locked, and returns those to lease."""
        return reviews

    @abstractmethod
    def payload(self) -> dict[str, object]:
        """What the page needs beside what every kind has."""

    @abstractmethod
    def apply(self, edit: Edit) -> None:
        """Does `edit.action` to `edit.named_pin` with `edit.after`, and fills in `pin` and `before`.

        It raises InvalidEditError, before changing anything, for an edit that makes no sense.
        """

    @abstractmethod
    def submit(self) -> list[Edit]:
        """Settles what submitting means, and returns any further edits that this made, unsaved."""

    @abstractmethod
    def save(self, edits: list[Edit]) -> None:
        """Called once after a run of edits, just before they are stored, in the same transaction."""


def checked(serializer: type[Serializer[Checked]], edit: Edit) -> dict[str, object]:
    """The values in `edit.after`, if the serializer finds them sound."""
    given = serializer(data=edit.after or {})
    if not given.is_valid():
        faults = "; ".join(f"{field}: {errors[0]}" for field, errors in given.errors.items())
        raise InvalidEditError(f"Cannot {edit.action}. {faults}")
    return dict(given.validated_data)


def require_storable(edit: Edit) -> None:
    """A clashing edit is stored as it came, so it must be something that both databases can hold."""
    for value in [*(edit.after or {}), *(edit.after or {}).values()]:
        if isinstance(value, dict | list) or (isinstance(value, float) and not math.isfinite(value)):
            raise InvalidEditError("Each value of an edit is text, a finite number, true, false or null.")
        if isinstance(value, str) and NOT_TEXT.search(value):
            raise InvalidEditError("Its text holds a character that is null or broken.")
    if len(json.dumps(edit.after)) > MAX_AFTER_CHARS:
        raise InvalidEditError(f"An edit holds at most {MAX_AFTER_CHARS:,} characters.")
