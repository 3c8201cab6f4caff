from django.urls import path

from qc.drafting import api

urlpatterns = [path("api/jobs/<int:job_id>/pins/", api.job_pins, name="api-job-pins")]
