import pytest

from benchmarks.support.review_page import ReviewPage


@pytest.fixture
def desk_of(page_of, project):
    """The review page as this user first sees it, with its next cells preloaded."""

    def opened(user, **options):
        desk = ReviewPage(page_of(user, **options), f"/projects/{project.pk}/review/")
        desk.ready()
        desk.wait_until_preloaded()
        return desk

    return opened
