from django.urls import path

from qc.exchange import uploads, views
from qc.exchange.exports import api as exports
from qc.exchange.imports import api as imports

urlpatterns = [
    path("projects/<int:project_id>/export/", views.export, name="export"),
    path("projects/<int:project_id>/imports/", views.imports, name="imports"),
    path("imports/<int:import_id>/", views.one_import, name="import"),
    path("api/projects/<int:project_id>/export/", exports.export, name="api-export"),
    path("api/projects/<int:project_id>/export/summary/", exports.summary, name="api-export-summary"),
    path("api/projects/<int:project_id>/areas/read/", uploads.areas, name="api-read-areas"),
    path("api/projects/<int:project_id>/imports/", imports.imports, name="api-imports"),
    path("api/imports/<int:import_id>/", imports.one_import, name="api-import"),
    path("api/imports/<int:import_id>/preview/", imports.preview, name="api-import-preview"),
    path("api/imports/<int:import_id>/skipped/", imports.skipped, name="api-import-skipped"),
    path("api/imports/<int:import_id>/store/", imports.store, name="api-import-store"),
    path("api/imports/<int:import_id>/undo/", imports.undo, name="api-import-undo"),
]
