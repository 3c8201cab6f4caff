import pytest

from qc.review.edits import Change, receive_edits
from qc.review.serving import lease_next
from qc.roof_years.models import RoofYear
from tests.support.years import HOUSES, UNCHANGED, with_years


@pytest.fixture
def pins(project):
    """One cell: a reroof, and a roof that is surely unchanged."""
    return with_years(project, {HOUSES[0]: ("reroofed/2016/2018", 0.9), HOUSES[2]: (UNCHANGED, 0.98)})


@pytest.fixture
def answer(project, contractor):
    """Leases the next cell, gives these answers or else the drafts, and submits it."""

    def give(answers=None):
        [review] = lease_next(project, contractor, "years")
        changes = [
            Change(
                "set_year",
                year.pin_id,
                {"draft": year.pk, "answer": (answers or {}).get(year.pin, year.draft)},
            )
            for year in RoofYear.objects.filter(pin__cell=review.cell, pin__deleted=False, answer="")
        ]
        receipts = receive_edits(review, contractor, [*changes, Change("submit")])
        assert {receipt.outcome for receipt in receipts} == {"applied"}, receipts
        review.refresh_from_db()
        return review

    return give
