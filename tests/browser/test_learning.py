import re

from playwright.sync_api import expect

from qc.drafting.tasks import draft_blocks
from qc.review.models import Pin
from tests.support.axe import serious_violations
from tests.support.learning import approve_reviews, copied_model, drafted_village, work


def test_ops_go_from_approval_through_training_and_promotion_to_a_redraft(project, ops, contractor, page_of):
    drafted_village(project)
    copied_model(project, "Nearly blind", active=True, threshold=0.99)
    with_roofs = list(project.reviews.filter(empty=False).order_by("pk"))
    untouched, last, *earlier = sorted(with_roofs, key=lambda review: abs(review.cell.pins.count() - 15))
    untouched.cell.pins.all().delete()
    page = page_of(ops)
    page.goto(f"/projects/{project.pk}/models/")
    expect(page.get_by_text("80 more approved roofs")).to_be_visible()

    approve_reviews(earlier, ops)
    project.reviews.filter(pk=last.pk).update(state="submitted", touched=True, reviewer=contractor)
    page.goto(f"/projects/{project.pk}/approvals/cells/")
    page.locator(f"#side[data-review='{last.pk}']").wait_for()
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="No more cells wait here").wait_for()

    page.get_by_role("link", name="Models").click()
    page.get_by_role("button", name="Train a new model").click()
    expect(page.get_by_text("No training worker is alive")).to_be_visible()
    work(steps=3)
    expect(page.get_by_role("img", name="Loss, by step")).to_be_visible()
    expect(page.locator("#log")).to_contain_text("F1 goes from 0.")
    assert not serious_violations(page)

    page.get_by_role("link", name="See the model").click()
    expect(page.get_by_role("img", name="The new model's pins").first).to_be_visible()
    expect(page.get_by_role("img", name="scores at each threshold")).not_to_have_js_property(
        "naturalWidth", 0
    )
    assert not serious_violations(page)
    page.get_by_role("button", name="Promote").click()
    page.get_by_role("button", name="Redraft").click()
    page.wait_for_url(re.compile("/jobs/"))
    draft_blocks()
    expect(page.locator("#state")).to_have_text("Drafted")
    assert Pin.objects.filter(cell=untouched.cell).exists()

    page.get_by_role("link", name="Models").click()
    expect(page.get_by_role("row", name="Rooftops 2 Active")).to_be_visible()
    assert not serious_violations(page)
    page.get_by_role("button", name="Roll back").click()
    expect(page.get_by_role("row", name="Nearly blind Active")).to_be_visible()
