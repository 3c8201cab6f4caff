"""A KML goes out, is changed as Google Earth would change it, and comes back."""

import copy

import pytest
from django.utils import timezone
from lxml import etree

from qc.approval.people import accounts
from qc.approval.verdicts import approve_all, reopen, reopen_person, withdraw
from qc.exchange.models import Import
from qc.review.edits import Change, apply_edits
from qc.review.models import Edit, Pin
from tests.support.factories import drafted, spot

ROOFS = [spot(0.1, 0.1), spot(0.2, 0.2), spot(0.3, 0.3), spot(0.8, 0.8)]
NUDGED, NEW_ROOF = spot(0.12, 0.1), spot(0.4, 0.1)


class Earth:
    def __init__(self, kml):
        self.root = etree.fromstring(kml)

    def at(self, place):
        text = f"{place[0]:.8f},{place[1]:.8f}"
        return next(
            mark for mark in self.root.iter("{*}Placemark") if mark.findtext("*/{*}coordinates") == text
        )

    def move(self, place, to):
        self.at(place).find("*/{*}coordinates").text = f"{to[0]},{to[1]},0"

    def delete(self, place):
        self.root[0].remove(self.at(place))

    def add(self, place, name="Untitled Placemark"):
        point = f"<Point><coordinates>{place[0]},{place[1]},0</coordinates></Point>"
        self.root[0].append(etree.fromstring(f"<Placemark><name>{name}</name>{point}</Placemark>"))

    def __str__(self):
        return etree.tostring(self.root, encoding="unicode", pretty_print=True)


@pytest.fixture
def earth(project, approve_everything, download):
    drafted(project, ROOFS)
    approve_everything()
    return Earth(download().read_bytes())


def live():
    return set(Pin.objects.filter(deleted=False).values_list("lon", "lat"))


def correct(importer, earth):
    assert importer.upload(str(earth), "fixed.kml")["purpose"] == "corrections"
    return importer.preview()["counts"], importer.store()


def test_changes_become_that_persons_edits_waiting_for_approval(
    project, earth, importer, ops, admin, exported
):
    earth.move(ROOFS[0], NUDGED)
    earth.delete(ROOFS[1])
    earth.add(NEW_ROOF, "Behind the school")

    counts, _ = correct(importer, earth)

    assert counts == {"move": 1, "delete": 1, "add": 1}
    assert set(ops.edits.values_list("action", flat=True)) == {"move", "delete", "add"}
    assert [pin[:2] for pin in exported()] == [ROOFS[3]]
    assert approve_all(project, project.reviews.all(), ops) == 0
    assert approve_all(project, project.reviews.all(), admin) == 1
    assert {pin[:2] for pin in exported()} == {NUDGED, NEW_ROOF, *ROOFS[2:]}


def test_undo_takes_the_edits_back_and_restores_the_approval(earth, importer, exported):
    before = exported()
    earth.move(ROOFS[0], NUDGED)
    earth.move(ROOFS[2], spot(0.9, 0.1))
    earth.delete(ROOFS[1])
    correct(importer, earth)
    assert live() == {NUDGED, spot(0.9, 0.1), ROOFS[3]}
    importer.undo()
    assert exported() == before


def test_newer_work_clashes_and_is_not_overwritten(project, earth, importer, teammate):
    first, second = (Pin.objects.get(lon=lon) for lon, _ in ROOFS[:2])
    newer = dict(zip(("lon", "lat"), spot(0.1, 0.12), strict=True))
    added = {"lon": NEW_ROOF[0] + 1e-5, "lat": NEW_ROOF[1]}
    changes = [Change("move", first.pk, newer), Change("delete", second.pk), Change("add", None, added)]
    apply_edits(first.cell.reviews.get(), teammate, changes)
    before = live()
    earth.delete(ROOFS[0])
    earth.move(ROOFS[1], spot(0.22, 0.2))
    earth.add(NEW_ROOF)
    earth.add((30.5, -1.5))
    earth.delete(ROOFS[3])

    counts, imported = correct(importer, earth)

    assert (counts, len(imported["clashes"])) == ({"clash": 4, "delete": 1}, 4)
    assert live() == before - {ROOFS[3]}


def test_a_cell_that_a_contractor_holds_is_left_alone(earth, importer, reviewer, ops):
    reopen(Pin.objects.get(lon=ROOFS[0][0]).cell.reviews.get(), ops)
    reviewer.lease()
    earth.delete(ROOFS[0])
    importer.upload(str(earth), "fixed.kml")
    assert importer.preview()["corrections"][0]["clash"] == "a contractor is working on its cell"


def test_pins_that_the_file_never_held_are_not_deleted(project, approve_everything, download, importer):
    drafted(project, ROOFS)
    Pin.objects.filter(lon=ROOFS[0][0]).update(kind="other")
    approve_everything()
    earth = Earth(download(houses_only=True).read_bytes())
    earth.delete(ROOFS[1])
    correct(importer, earth)
    assert live() == {ROOFS[0], *ROOFS[2:]}


def test_a_copied_placemark_is_an_addition(earth, importer):
    original = copy.deepcopy(earth.at(ROOFS[0]))
    earth.move(ROOFS[0], NEW_ROOF)
    earth.root[0].append(original)
    assert correct(importer, earth)[0] == {"add": 1}


def test_corrections_that_run_twice_are_made_once(earth, importer):
    earth.move(ROOFS[0], NUDGED)
    earth.move(ROOFS[2], spot(0.9, 0.1))
    earth.add(NEW_ROOF)
    correct(importer, earth)
    edits = Edit.objects.count()
    Import.objects.update(state="running", due_at=timezone.now())
    assert (importer.finished()["clashes"], Edit.objects.count()) == ([], edits)


def test_a_file_that_lost_its_mark_or_a_position_is_refused(earth, importer):
    importer.upload(str(earth).replace("Roofpin file", ""), "copied.kml")
    assert "nothing to compare it with" in importer.preview(400, purpose="corrections")["detail"]
    earth.move(ROOFS[0], ("east", "north"))
    importer.upload(str(earth), "broken.kml")
    assert "would count as deleted" in importer.preview(400)["detail"]


@pytest.mark.parametrize("approved", [False, True])
def test_a_corrected_cell_is_paid_once_and_reopens_with_its_reviewers_work(
    project, earth, importer, contractor, ops, admin, approved
):
    def pay():
        return {each.person: (each.cells, each.pins) for each in accounts(project) if each.cells or each.pins}

    earth.move(ROOFS[0], NUDGED)
    correct(importer, earth)
    if approved:
        approve_all(project, project.reviews.all(), admin)
        assert pay() == {contractor: (4, 4)}
        withdraw(project.reviews.get(reviewer=ops), admin)
        assert pay() == {contractor: (3, 1)}
        approve_all(project, project.reviews.all(), admin)
    assert pay() == {contractor: (4, 4)}
    assert reopen_person(project, contractor, admin) == (4, 0)
    assert pay() == {}
