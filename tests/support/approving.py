"""Ops who work through the API, as the pages do."""


class Approver:
    def __init__(self, client, project):
        self.client, self.url = client, f"/api/projects/{project.pk}"

    def get(self, path, **query):
        response = self.client.get(f"{self.url}/{path}/", query)
        assert response.status_code == 200, response.content
        return response.json()

    def post(self, url, **body):
        return self.client.post(url, body, content_type="application/json")

    def see(self, review_id):
        return self.client.get(f"/api/reviews/{review_id}/approval/").json()

    def do(self, review_id, verb, **body):
        return self.post(f"/api/reviews/{review_id}/{verb}/", **body)

    def about(self, person, verb, **body):
        return self.post(f"{self.url}/people/{person.pk}/{verb}/", **body)

    def approve_everything(self, **query):
        while ids := self.get("approvals", **query)["reviews"]:
            for review_id in ids:
                assert self.do(review_id, "approve", opened=True).status_code == 204
