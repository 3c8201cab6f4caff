"""An import's changes to the review of a cell, each of which its Filing can take back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime

from django.utils import timezone

from qc.approval.history import SENTENCES
from qc.approval.verdicts import UNAPPROVED
from qc.exchange.models import Filing, Import
from qc.review.models import Edit, Review, ReviewState
from qc.roof_years.filing import HANDED_IN

IMPORT, UNDO = "import", "undo_import"
SENTENCES[IMPORT] = lambda edit: f"Imported pins from {(edit.after or {}).get('file')}"
SENTENCES[UNDO] = lambda edit: f"Undid the import of {(edit.after or {}).get('file')}"
Values = dict[str, object]


def show_new_pins(reviews: Iterable[Review], filings: Mapping[int, Filing]) -> None:
    """Nobody has verified them, so a cell that was handed in goes round again."""
    changes, edits = [], []
    for review in reviews:
        imported = filings[review.cell_id].imported
        values: Values = {"empty": False, "rank": 0 if review.empty else min(review.rank, 0)}
        if review.state in HANDED_IN:
            comment = f"This cell was reviewed before. Check the pins imported from {imported.name}."
            values |= {
                "state": ReviewState.OPEN,
                "comment": comment,
                "reviewer_id": None,
                "submitted_at": None,
            }
            values |= UNAPPROVED
        changes.append((review, values))
        if review.touched:
            edits.append(logged(review, imported, IMPORT))
    _change(changes, filings)
    Edit.objects.bulk_create(edits)


def hand_in(reviews: Iterable[Review], filings: Mapping[int, Filing], user_id: int) -> None:
    """As this user's work, waiting for approval."""
    values: Values = {"state": ReviewState.SUBMITTED, "touched": True, **UNAPPROVED}
    values |= {"reviewer_id": user_id, "submitted_at": timezone.now()}
    _change([(review, values) for review in reviews], filings)


def logged(review: Review, imported: Import, action: str) -> Edit:
    """It also makes a late submission from an earlier lease clash, since that never saw these pins."""
    return Edit(review=review, user_id=imported.created_by_id, action=action, after={"file": imported.name})


def _change(changes: list[tuple[Review, Values]], filings: Mapping[int, Filing]) -> None:
    alike = defaultdict(list)
    for review, values in changes:
        changed = tuple((name, value) for name, value in values.items() if getattr(review, name) != value)
        alike[changed].append(review.pk)
        for name, value in changed:
            before = getattr(review, name)
            earlier = filings[review.cell_id].review
            earlier.setdefault(name, before.isoformat() if isinstance(before, datetime) else before)
            setattr(review, name, value)
    for changed, ids in alike.items():
        if changed:
            Review.objects.filter(pk__in=ids).update(**dict(changed))
