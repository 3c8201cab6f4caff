from django.urls import path

from qc.jobs import api, views

urlpatterns = [
    path("projects/<int:project_id>/jobs/", views.jobs, name="jobs"),
    path("projects/<int:project_id>/jobs/new/", views.new_job, name="new-job"),
    path("jobs/<int:job_id>/", views.job, name="job"),
    path("api/projects/<int:project_id>/jobs/", api.jobs, name="api-jobs"),
    path("api/projects/<int:project_id>/jobs/estimate/", api.estimate, name="api-job-estimate"),
    path("api/projects/<int:project_id>/tiles/<int:z>/<int:x>/<int:y>", api.tile, name="api-kept-tile"),
    path("api/jobs/<int:job_id>/", api.job, name="api-job"),
    path("api/jobs/<int:job_id>/blocks/", api.blocks, name="api-job-blocks"),
    path("api/jobs/<int:job_id>/cancel/", api.cancel, name="api-job-cancel"),
    path("api/jobs/<int:job_id>/retry/", api.retry, name="api-job-retry"),
]
