import pytest

from inference.roof_age.datasets import read_examples
from inference.roof_age.errors import InvalidRoofDataError
from inference.roof_age.examples import Label
from inference.roof_age.sequences import buildings_in
from tests.support.suburb import picture, pins, write_building, write_imagery


@pytest.mark.parametrize(
    "name",
    ["{}.png", "roof_{}.JPG", "2012 Main St {}.tif", "{}-06-30.webp", "img_{}0630.png", "34.2019_{}.png"],
)
def test_the_year_is_found_in_the_names_people_give_images(tmp_path, name):
    write_building(tmp_path / "a", 2013, [2012, 2013], name)
    (tmp_path / "a" / "._2014.png").write_bytes(b"left by macOS")
    [example] = read_examples(tmp_path)
    assert (example.name, example.label, example.strip.years) == ("a", Label.REROOF, [2012, 2013])
    assert example.is_new == [False, True]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("copy of 2012.png", "", "both of 2012"),
        ("2015 to 2016.png", "", "more than one year"),
        ("2014.png", "not a picture", "2014.png cannot be read"),
        ("metadata.json", "{}", "must hold new_roof_year"),
        ("metadata.json", '{"new_roof_year": 15}', "'15' is not a year"),
    ],
)
def test_a_bad_building_folder_is_refused_with_its_cause(tmp_path, file, content, cause):
    (write_building(tmp_path / "a", None, [2012, 2013]) / file).write_text(content)
    with pytest.raises(InvalidRoofDataError, match=cause):
        read_examples(tmp_path)


def test_a_folder_with_no_images_is_refused(tmp_path):
    with pytest.raises(InvalidRoofDataError, match="holds no images"):
        buildings_in(tmp_path)


@pytest.fixture
def folder(tmp_path):
    write_imagery(tmp_path / "imagery", {year: picture(year) for year in (2016, 2018)})
    return tmp_path


def at(house):
    (lon,), (lat,) = pins(house)
    return f"{lon},{lat}"


def test_labels_and_candidates_are_read_and_chosen_by_name(folder):
    rows = [
        "\ufeffName,Lon,Lat,Label,New_Roof_Year",
        f"north-1,{at(0)},Reroof,2018.0",
        "",
        f"north-2,{at(1)},unsure,",
    ]
    (folder / "roofs.csv").write_text("\n".join([*rows, f"south-1,{at(35)},same,"]), "utf-8")
    (folder / "candidates.csv").write_text("\n".join(["lon,lat", at(1), at(2), at(34)]))
    examples = read_examples(folder, lambda name: name.startswith("north"))
    assert [(e.label, e.new_roof_year) for e in examples] == [(Label.REROOF, 2018), (Label.UNLABELLED, None)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lon;lat;label;new_roof_year", "separated by commas"),
        ("lon,lat,label,new_roof_year\n1,2,reroof,", "line 2: '' is not a year"),
        ("lon,lat,label,new_roof_year\n1,2,maybe,", "'maybe' is not one of"),
        ("lon,lat,label,new_roof_year\n34,-117,same,", "not on the map"),
    ],
)
def test_bad_labels_are_refused_with_their_cause(folder, text, cause):
    (folder / "roofs.csv").write_text(text)
    with pytest.raises(InvalidRoofDataError, match=cause):
        read_examples(folder)
