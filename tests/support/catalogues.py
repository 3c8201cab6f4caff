"""Adds STAC and Wayback to a loopback imagery server."""

import json
from datetime import UTC, datetime, timedelta

import shapely

from inference.geo import Tile
from tests.support.imagery_server import Answer, as_json, picture


def urls_at(server):
    """In place of settings.IMAGERY_URLS."""
    paths = {
        "static_maps": "maps/api/staticmap",
        "openaerialmap": "stac/search",
        "naip": "stac/search",
        "naip_token": "token",
        "wayback": "waybackconfig.json",
        "wayback_tilemap": "tilemap",
    }
    return {name: f"{server.url}/{path}" for name, path in paths.items()}


def stac_item(server, collection, name, path, box, **properties):
    server.files[name] = path.read_bytes()
    return {
        "id": name,
        "collection": collection,
        "geometry": shapely.geometry.mapping(box.polygon),
        "properties": {"gsd": 0.3, **properties},
        "assets": {"image" if collection == "naip" else "visual": {"href": f"{server.url}/files/{name}"}},
    }


def offer_stac(server, items, token_life=timedelta(hours=1)):
    """One item a page, linked by a body to merge."""

    def search(asked):
        query = json.loads(asked.body)
        box = shapely.box(*query["bbox"])
        found = [i for i in items if i["collection"] in query["collections"]]
        found = [i for i in found if shapely.geometry.shape(i["geometry"]).intersects(box)]
        at = query.get("token", 0)
        link = {"rel": "next", "href": f"{server.url}/stac/search", "method": "POST", "merge": True}
        links = [link | {"body": {"token": at + 1}}] if at + 1 < len(found) else []
        return as_json({"features": found[at : at + 1], "links": links})

    def token(asked):
        expiry = (datetime.now(UTC) + token_life).strftime("%Y-%m-%dT%H:%M:%SZ")
        return as_json({"token": f"sig=token{len(server.asked)}", "msft:expiry": expiry})

    server.routes |= {"/stac/search": search, "/token": token}


def offer_wayback(server, releases):
    """`releases` are (number, release day, change), oldest first.

    A change is None, or a Source and a function from longitude to the day of capture.
    """

    def holder(number):
        index = [release[0] for release in releases].index(int(number))
        return next((release for release in releases[index::-1] if release[2]), None)

    def config(asked):
        entries = {
            number: {
                "itemTitle": f"World Imagery (Wayback {day})",
                "itemURL": f"{server.url}/tile/{number}/{{level}}/{{row}}/{{col}}",
                "metadataLayerUrl": f"{server.url}/metadata/{number}",
            }
            for number, day, _ in sorted(releases)
        }
        return as_json(entries)

    def tile(asked, number, z, y, x):
        if (held := holder(number))[0] != int(number):
            return Answer(301, headers={"Location": f"/tile/{held[0]}/{z}/{y}/{x}"})
        return picture(held[2][0].read(Tile(int(z), int(x), int(y)).window(int(z))))

    def tilemap(asked, number):
        held = holder(number)
        return as_json(
            {"data": [int(bool(held))]} | ({"select": [held[0]]} if held and held[0] != int(number) else {})
        )

    def metadata(asked, number):
        day = holder(number)[2][1](json.loads(asked.query["geometry"])["x"])
        epoch_ms = day and datetime.fromisoformat(f"{day}T00:00Z").timestamp() * 1000
        return as_json({"features": [{"attributes": {"SRC_DATE2": epoch_ms}}] if day else []})

    server.routes |= {
        r"/waybackconfig\.json": config,
        r"/tile/(\d+)/(\d+)/(\d+)/(\d+)": tile,
        r"/tilemap/(\d+)/19/\d+/\d+": tilemap,
        r"/metadata/(\d+)/4/query": metadata,
    }
