import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "qc.settings")
application = get_wsgi_application()
# Imports every view before the server forks, so that no first request waits for it.
reverse("home")
# Nor does any request wait while the collector walks all that was imported.
gc.freeze()
