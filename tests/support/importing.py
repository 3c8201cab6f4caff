"""Ops who import files through the API, with the worker's part run in the test's own process."""

from django.core.files.uploadedfile import SimpleUploadedFile

from qc.exchange.tasks import run_imports


def csv_of(places, header="name,lon,lat"):
    rows = (",".join(map(str, (f"Roof {number}", *place))) for number, place in enumerate(places, 1))
    return "\n".join([header, *rows])


class Importer:
    def __init__(self, client, project):
        self.client, self.project = client, project

    def upload(self, text, name="pins.csv"):
        file = SimpleUploadedFile(name, text.encode())
        response = self.client.post(f"/api/projects/{self.project.pk}/imports/", {"file": file})
        assert response.status_code == 201, response.content
        self.url = f"/api/imports/{response.json()['id']}/"
        return response.json()

    def post(self, step, status, **body):
        response = self.client.post(f"{self.url}{step}/", body, content_type="application/json")
        assert response.status_code == status, response.content
        return response.json()

    def preview(self, status=200, **body):
        return self.post("preview", status, **body)

    def store(self, **body):
        self.post("store", 202, **body)
        return self.finished()

    def undo(self):
        self.post("undo", 202)
        return self.finished()

    def finished(self):
        run_imports()
        imported = self.client.get(self.url).json()
        assert imported["state"] == "done", imported["error"]
        return imported

    def run(self, text, purpose="drafts", name="pins.csv", **body):
        self.upload(text, name)
        self.preview(purpose=purpose)
        return self.store(**body)
