"""An import's changes to the review of a cell, each of which its Filing can take back."""

from datetime import datetime

from django.utils import timezone

from qc.approval.history import SENTENCES
from qc.exchange.models import Filing, Import
from qc.review.models import Edit, Review, ReviewState
from qc.roof_years.filing import HANDED_IN

IMPORT, UNDO = "import", "undo_import"
SENTENCES[IMPORT] = lambda edit: f"Imported pins from {(edit.after or {}).get('file')}"
SENTENCES[UNDO] = lambda edit: f"Undid the import of {(edit.after or {}).get('file')}"
UNAPPROVED = {"approver_id": None, "approved_at": None, "opened_by_approver": False}


def change(review: Review, filing: Filing, **values: object) -> None:
    values = {name: value for name, value in values.items() if getattr(review, name) != value}
    for name, value in values.items():
        before = getattr(review, name)
        filing.review.setdefault(name, before.isoformat() if isinstance(before, datetime) else before)
        setattr(review, name, value)
    review.save(update_fields=list(values))


def show_new_pins(review: Review, filing: Filing) -> None:
    """Nobody has verified them, so a cell that was handed in goes round again."""
    change(review, filing, empty=False, rank=0 if review.empty else min(review.rank, 0))
    if review.state in HANDED_IN:
        comment = f"This cell was reviewed before. Check the pins imported from {filing.imported.name}."
        unheld = {"reviewer_id": None, "submitted_at": None}
        change(review, filing, state=ReviewState.OPEN, comment=comment, **unheld, **UNAPPROVED)
    if review.touched:
        log(review, filing.imported, IMPORT)


def hand_in(review: Review, filing: Filing) -> None:
    """As the work of whoever imported it, waiting for approval."""
    by = {"reviewer_id": filing.imported.created_by_id, "submitted_at": timezone.now()}
    change(review, filing, state=ReviewState.SUBMITTED, touched=True, **by, **UNAPPROVED)


def log(review: Review, imported: Import, action: str) -> None:
    """It also makes a late submission from an earlier lease clash, since that never saw these pins."""
    Edit.objects.create(
        review=review, user_id=imported.created_by_id, action=action, after={"file": imported.name}
    )
