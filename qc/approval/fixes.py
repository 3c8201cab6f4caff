"""Ops' own edits to a submitted cell, and what they do with edits that clashed."""

from django.db import transaction

from qc.accounts.models import User
from qc.approval.models import SettledClash
from qc.approval.verdicts import locked
from qc.review.edits import Change, apply_edits
from qc.review.models import Edit, Review, ReviewState


@transaction.atomic
def fix(review: Review, by: User, changes: list[Change]) -> None:
    # A resend whose answer was lost may find the cell approved already.
    if Edit.objects.filter(pk__in=[change.id for change in changes]).count() < len(changes):
        apply_edits(locked(review, [ReviewState.SUBMITTED], "fixed here"), by, changes)


@transaction.atomic
def settle(clash: Edit, by: User, *, apply: bool) -> None:
    """An applied clash is made again as ops' own edit. The original stays as it was."""
    _, is_new = SettledClash.objects.get_or_create(edit=clash, defaults={"by": by})
    if apply and is_new:
        fix(clash.review, by, [Change(clash.action, clash.named_pin, clash.after)])
