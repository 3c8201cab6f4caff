from qc.review.checks import scores_in
from qc.review.models import Check, Pin, Review
from tests.support.approving import Approver
from tests.support.factories import drafted, spot


def test_a_contractor_who_only_presses_enter_is_caught(project, contractor, ops, desk_of, client_of):
    project.check_percent = 100
    project.save()
    drafted(project, [spot(x + step, 0.2) for x in (0.1, 0.6) for step in (0, 0.1, 0.2)] + [spot(0.2, 0.7)])
    before = list(Pin.objects.order_by("pk").values())
    desk = desk_of(contractor)
    while desk.ready():
        desk.press("Enter")
    desk.wait_until_saved()
    assert Check.objects.filter(caught=False).count() == 3
    assert scores_in(project)[contractor.pk].failing
    refusal = Approver(client_of(ops), project).about(contractor, "approve-rest")
    assert (refusal.status_code, "caught 0 of 3" in refusal.json()["detail"]) == (409, True)
    assert not Review.objects.filter(state="approved").exists()
    assert list(Pin.objects.order_by("pk").values()) == before
