"""A reviewer who works through the API, as the page does."""

from uuid import uuid4


class Reviewer:
    def __init__(self, client, project, kind="pins"):
        self.client, self.kind, self.url = client, kind, f"/api/projects/{project.pk}"

    def post(self, path, **body):
        response = self.client.post(f"{self.url}/{path}/", body, content_type="application/json")
        assert response.status_code == 200, response.content
        return response.json()

    def lease(self, **wishes):
        return self.post("leases", kind=self.kind, **wishes)["reviews"]

    def send(self, *edits):
        return [receipt["outcome"] for receipt in self.post("edits", edits=edits)["receipts"]]

    def do(self, review, action, pin=None, **after):
        return self.send(edit(review, action, pin, **after))[0]

    def add(self, review, lon, lat):
        pin = str(uuid4())
        assert self.do(review, "add", pin, lon=lon, lat=lat) == "applied"
        return pin

    def reload(self, review):
        return self.client.get(f"/api/reviews/{review['id']}/").json()

    def accept_everything(self):
        """Submits all there is, unchanged, and returns the screens in the order that they came."""
        screens = []
        while reviews := self.lease():
            self.send(*(edit(review, "submit") for review in reviews))
            screens.append(reviews)
        return screens


def edit(review, action, pin=None, **after):
    return {"id": str(uuid4()), "review": review["id"], "action": action, "pin": pin, "after": after or None}
