import csv
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.suburb import WHITE, picture, pins, write_building, write_imagery


def rows_in(path, encoding="ascii"):
    return list(csv.DictReader(path.read_text(encoding).splitlines()))


@pytest.fixture
def imagery(tmp_path):
    return write_imagery(tmp_path / "imagery", {2016: picture(2016), 2020: picture(2020, {14: WHITE})})


@pytest.fixture
def sites(tmp_path):
    lines = [f"{name};{lat};{lon}" for name, lon, lat in zip(("=1+1", "Café"), *pins(14, 21), strict=True)]
    (tmp_path / "sites.csv").write_text(
        "\n".join(["Name;Latitude;Longitude", *lines, "far;35.5;-117.5"]), "utf-8"
    )
    return tmp_path / "sites.csv"


def test_pins_get_a_year_an_interval_and_an_age(imagery, sites, tmp_path):
    out = tmp_path / "out.csv"
    call_command("roof_age", "--imagery", imagery, "--pins", sites, "-o", out, "--on", "2020-12-31")
    assert [
        (r["name"], r["new_roof_year"], r["interval"], r["solar_fit"]) for r in rows_in(out, "utf-8-sig")
    ] == [
        ("'=1+1", "2020", "new between 2016 and 2020", "new"),
        ("Café", "", "older than 2016", "unknown"),
        ("far", "", "cannot tell", "unknown"),
    ]


def test_sequences_of_any_size_need_no_metadata(tmp_path):
    (write_building(tmp_path / "in" / "new", 2015, size_px=(700, 500)) / "metadata.json").unlink()
    write_building(tmp_path / "in" / "old", None, size_px=(40, 40))
    write_building(tmp_path / "in" / "once", None, [2018])
    call_command("roof_age", "--sequences", tmp_path / "in", "-o", tmp_path / "out.csv")
    assert [(row["name"], row["new_roof_year"], row["verdict"]) for row in rows_in(tmp_path / "out.csv")] == [
        ("new", "2015", "reroofed"),
        ("old", "", "older_than"),
        ("once", "", "cannot_tell"),
    ]


def test_mistaken_arguments_are_explained_and_write_nothing(imagery, sites, tmp_path):
    (far := tmp_path / "far.csv").write_text("lon,lat\n10.5,50.5\n")
    for arguments, cause in [
        ([], "go together"),
        (["--pins", far], "lies on the imagery"),
        (["--pins", sites, "--model", tmp_path], "not a roof-age model"),
        (["--pins", sites, "-o", sites], "overwrite the pins"),
    ]:
        with pytest.raises(CommandError, match=cause):
            call_command("roof_age", "--imagery", imagery, "-o", tmp_path / "out.csv", *arguments)
    assert not (tmp_path / "out.csv").exists()


def test_the_papers_layout_trains_and_scores_as_it_is(tmp_path, capsys):
    data, model = tmp_path / "data", str(tmp_path / "model")
    for name, year in {"a1": 2014, "a2": None, "b1": 2017, "b2": None}.items():
        write_building(data / name, year)
    call_command(
        "train_roof_age", data, "--from=default", "--leave-out=b", "--steps=2", "--batch=16", "-o", model
    )
    assert "1 reroof, 1 same" in capsys.readouterr().out
    call_command("evaluate_roof_age", data, "--model", model, "--only=b", "--baselines", data, "--json")
    scores = json.loads(capsys.readouterr().out)
    assert (len(scores), scores[model]["roofs"], scores[model]["accuracy"]) == (4, 2, 1)
