import json

import cv2
import numpy as np
import pytest
import shapely

from inference.rooftops.datasets import hold_out, read_scene, read_scenes
from inference.rooftops.scenes import BadSceneError
from tests.support.scenes import ROOFS_PX, field_picture, field_scene, write_geojson, write_scene


def write_pictures(folder, kind, labels, suffix):
    for name, picture, ending in (("images", field_picture(), ".jpg"), (kind, labels, suffix)):
        (folder / name).mkdir()
        cv2.imwrite(
            str(folder / name / f"a{ending}"),
            picture,
            [cv2.IMWRITE_JPEG_QUALITY, 70][: 2 * (ending == ".jpg")],
        )
    (folder / "source.json").write_text(json.dumps({"m_per_px": 0.3}))
    return folder


def centres_px(scene):
    lon, lat = shapely.get_coordinates(shapely.centroid(scene.buildings)).T
    return sorted(
        map(tuple, np.column_stack(scene.source.window.to_px(lon, lat)).round().astype(int).tolist())
    )


def test_a_scene_folder_gives_its_roofs_and_region(tmp_path):
    scene = read_scene(write_scene(tmp_path / "village"))
    assert (scene.name, scene.region, scene.roof_count) == ("village", "Nowhere", len(ROOFS_PX))


def test_scenes_of_one_name_are_told_apart(tmp_path):
    scenes = read_scenes([write_scene(tmp_path / split / "town") for split in ("train", "val")])
    assert [scene.name for scene in scenes] == ["train/town", "val/town"]


@pytest.mark.parametrize("roof", [1, 255])
def test_masks_become_outlines(tmp_path, roof):
    mask = (field_picture()[..., 0] > 200) * np.uint8(roof)
    assert centres_px(read_scene(write_pictures(tmp_path, "masks", mask, ".png"))) == sorted(ROOFS_PX)


def test_pins_are_recovered_from_rendered_tags_through_jpeg_noise(tmp_path):
    tags, tagged = [*ROOFS_PX, (ROOFS_PX[0][0] + 13, ROOFS_PX[0][1])], field_picture()
    for centre in tags:
        cv2.circle(tagged, centre, 6, (0, 0, 255), cv2.FILLED)
    found = centres_px(read_scene(write_pictures(tmp_path, "tagged", tagged, ".jpg")))
    assert len(found) == len(tags)
    assert all(np.abs(np.subtract(found, tag)).max(axis=1).min() <= 1 for tag in tags)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "has no buildings.geojson"),
        (lambda path: path.write_text("lon,lat"), "not a JSON object"),
        (lambda path: path.write_text('{"features": [{"geometry": {"type": "Hut"}}]}'), "not GeoJSON"),
        (lambda path: write_geojson(path, [shapely.Point(500_000, 9_000_000)]), "must be in degrees"),
        (lambda path: write_geojson(path, [shapely.LineString([(0, 0), (1, 1)])]), "holds lines"),
        (lambda path: write_geojson(path.with_stem("labelled_area"), [shapely.box(0, 0, 1, 1)]), "overlap"),
    ],
)
def test_a_faulty_scene_is_refused_with_the_cause(tmp_path, spoil, message):
    spoil(write_scene(tmp_path) / "buildings.geojson")
    with pytest.raises(BadSceneError, match=message):
        read_scene(tmp_path)


def test_held_out_areas_share_no_land_with_training():
    [training], [validation] = hold_out([field_scene()], seed=0)
    assert training.land.intersection(validation.land).area == 0
    assert 0 < validation.roof_count < training.roof_count / 3
    assert training.roof_count + validation.roof_count == len(ROOFS_PX)
