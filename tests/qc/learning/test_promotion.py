import pytest

from qc.drafting.tasks import draft_blocks
from qc.learning.comparing import Plot, objection, score_rows
from qc.learning.labels.cells import cells_of
from qc.learning.labels.freezing import freeze
from qc.learning.models import Comparison, LabelSet, Promotion
from qc.learning.stored_models import active_model
from qc.review.models import Pin
from tests.support.learning import approve_reviews, copied_model, drafted_village, work
from tests.support.reviewing import Reviewer

BETTER, SAME, WORSE = Plot(10, 7, 5, 9, 2), Plot(10, 8, 3, 8, 3), Plot(10, 9, 2, 7, 5)


def judged(**plots):
    return objection("pins", score_rows("pins", plots, {}))


def compared(project, name, against=None, objection=""):
    model = copied_model(project, name)
    label_set = LabelSet.objects.create(project=project, kind="pins", counts={})
    found = {"scores": [], "mistakes": [], "objection": objection}
    Comparison.objects.create(model=model, against=against, label_set=label_set, **found)
    return model


def test_a_gain_overall_does_not_excuse_a_clear_loss_in_one_region():
    assert judged(North=[BETTER] * 30, South=[WORSE] * 8) == "F1 falls from 0.900 to 0.737 in South."


def test_a_loss_in_a_region_that_chance_explains_is_no_objection():
    assert judged(North=[BETTER] * 30, South=[WORSE] * 4 + [BETTER] * 3) == ""


def test_any_loss_overall_is_an_objection():
    assert "overall" in judged(North=[SAME] * 30 + [WORSE] * 2 + [BETTER])


def test_more_roofs_narrow_the_interval():
    few, many = (score_rows("pins", {"North": [BETTER, WORSE] * n}, {})[0]["new"] for n in (3, 100))
    assert few["low"] < many["low"] < many["value"] < many["high"] < few["high"]


def test_a_worse_model_needs_an_override_which_is_recorded(project, ops, post):
    model = compared(project, "Worse", objection="F1 falls.")
    assert post(f"/api/models/{model.pk}/promote/", override=" ").status_code == 409
    assert post(f"/api/models/{model.pk}/promote/", override="Client's wish").status_code == 200
    record = Promotion.objects.values_list("model", "created_by", "objection", "override").get()
    assert record == (model.pk, ops.pk, "F1 falls.", "Client's wish")


def test_beating_a_model_that_is_no_longer_active_counts_for_nothing(project, post):
    first, second = compared(project, "First"), compared(project, "Second")
    assert post(f"/api/models/{first.pk}/promote/").status_code == 200
    assert "not been compared" in post(f"/api/models/{second.pk}/promote/").json()["detail"]


def test_rollbacks_walk_back_to_the_shipped_model(project, post):
    first = compared(project, "First")
    second = compared(project, "Second", against=first)
    for model in (first, second):
        post(f"/api/models/{model.pk}/promote/")
    assert post(f"/api/models/{second.pk}/roll-back/").status_code == 200
    assert post(f"/api/models/{second.pk}/roll-back/").status_code == 409
    assert active_model(project.pk, "pins") == first
    post(f"/api/models/{first.pk}/roll-back/")
    assert active_model(project.pk, "pins") is None


def test_a_model_trained_on_spoiled_labels_is_refused(project, ops, post, api):
    approve_reviews(drafted_village(project).area.reviews.all(), ops)
    taught = [cell.cell_id for cell in cells_of(freeze(project.pk, "pins", None)) if cell.split != "test"]
    for pin in Pin.objects.filter(cell__in=taught):
        lon, lat = pin.cell.land.centroid.coords[0]
        Pin.objects.filter(pk=pin.pk).update(lon=2 * lon - pin.lon, lat=2 * lat - pin.lat)
    post(f"{api}/training-runs/", steps=40)
    run = work()
    assert run.state == "done", run.error
    refusal = post(f"/api/models/{run.model_id}/promote/")
    assert refusal.status_code == 409
    assert "F1 falls" in refusal.json()["detail"]
    assert active_model(project.pk, "pins") is None


def test_a_redraft_leaves_touched_cells_exactly_as_they_were(project, ops, contractor, client_of, post, api):
    drafted_village(project)
    reviewer, held = Reviewer(client_of(contractor), project), []
    for action in ("submit", "submit", "release", None):
        [review] = reviewer.lease(known=held)
        held.append(review["id"])
        assert reviewer.do(review, "delete", review["pins"][0]["id"]) == "applied"
        assert action is None or reviewer.do(review, action) == "applied"
    approve_reviews(project.reviews.filter(pk=held[0]), ops)
    touched = project.cells.filter(reviews__in=held)

    def rows():
        pins, reviews = Pin.objects.filter(cell__in=touched), project.reviews.filter(pk__in=held)
        return [list(each.order_by("pk").values()) for each in (touched, pins, reviews)]

    before, other_drafts = rows(), list(Pin.objects.exclude(cell__in=touched).values_list("pk", flat=True))
    model = copied_model(project, active=True)
    assert post(f"{api}/redrafts/").status_code == 201
    assert post(f"{api}/redrafts/").status_code == 409
    draft_blocks()
    assert rows() == before
    assert set(project.cells.exclude(pk__in=touched).values_list("model_id", flat=True)) == {model.pk}
    assert not Pin.objects.filter(pk__in=other_drafts).exists()
    assert Pin.objects.exclude(cell__in=touched).exists()


@pytest.mark.parametrize("page", ["models/", "models/years/"])
def test_the_models_page_says_what_an_empty_project_needs(project, ops, client_of, page):
    assert "80 more approved roofs" in client_of(ops).get(f"/projects/{project.pk}/{page}").text
