"""Every setting comes from the environment. docs/deployment.md lists them."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
import environ

import frontend
from qc.secret_key import kept_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = Path(env("ROOFPIN_DATA_DIR", default="~/.roofpin")).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
FRONTEND_DIR = Path(frontend.__file__).parent

DEBUG = False
SECRET_KEY = env("ROOFPIN_SECRET_KEY", default="") or kept_secret_key(DATA_DIR / "secret_key")
HOST = env("ROOFPIN_HOST", default="127.0.0.1")
PORT = env.int("PORT", default=8000)
WEB_PROCESSES = env.int("ROOFPIN_WEB_PROCESSES", default=2)

# With a domain, the app sits behind a proxy that ends TLS.
DOMAIN = env("ROOFPIN_DOMAIN", default="")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", *env.list("ROOFPIN_ALLOWED_HOSTS", default=[])]
PUBLIC_URL = f"https://{DOMAIN}" if DOMAIN else f"http://127.0.0.1:{PORT}"
if DOMAIN:
    ALLOWED_HOSTS.append(DOMAIN.partition(":")[0])
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "drf_spectacular",
    "leaflet",
    "rest_framework",
    "qc.accounts",
    "qc.sources",
    "qc.jobs",
    "qc.review",
    "qc.approval",
    "qc.roof_years",
    "qc.learning",
    "qc.drafting",
    "qc.exchange",
    "qc.operations",
    "qc.tools",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "qc.middleware.content_security_policy",
    "qc.middleware.TextGZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "qc.urls"
WSGI_APPLICATION = "qc.wsgi.application"
TIME_ZONE = "UTC"
USE_I18N = False
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FRONTEND_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [FRONTEND_DIR / "static"]
WHITENOISE_USE_FINDERS = True

DATABASES = {"default": env.db("DATABASE_URL", default=f"sqlite:///{DATA_DIR / 'roofpin.sqlite3'}")}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "init_command": "PRAGMA journal_mode=WAL",
        "timeout": 30,
    }

# Imagery, label sets and models: a folder, or a bucket that workers on other machines share.
S3_BUCKET = env("ROOFPIN_S3_BUCKET", default="")
STORAGES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "storages.backends.s3.S3Storage",
        "OPTIONS": {"bucket_name": S3_BUCKET, "file_overwrite": False},
    }
    if S3_BUCKET
    else {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
MEDIA_ROOT = DATA_DIR / "files"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "home"
# A whole team may share one address, so a lock falls on a name at an address, never on the address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "qc.middleware.client_address"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_VERBOSE = False

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "qc.accounts.authentication.TokenAuthentication",
        "qc.accounts.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["qc.parsers.LimitedJSONParser"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "qc.api.handle_exception",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Roofpin",
    "VERSION": "1",
    "SERVE_PERMISSIONS": ["rest_framework.permissions.IsAuthenticated"],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {"ReviewKindEnum": "qc.review.models.ReviewKind"},
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024

REDIS_URL = env("REDIS_URL", default="")
BROKER_FILE = DATA_DIR / "broker.sqlite3"
CELERY_BROKER_URL = REDIS_URL or f"sqla+sqlite:///{BROKER_FILE}"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = "drafting"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
# Messages get lost and workers die, so workers are told to look at the rows again and again.
CELERY_BEAT_SCHEDULE = {
    "drafting": {"task": "draft_blocks", "schedule": 5, "options": {"queue": "drafting", "expires": 30}},
    "imports": {"task": "run_imports", "schedule": 10, "options": {"queue": "drafting", "expires": 60}},
    "training": {"task": "run_training", "schedule": 10, "options": {"queue": "training", "expires": 30}},
}

# How long a silent worker keeps the row it has claimed.
CLAIM_S = env.float("ROOFPIN_CLAIM_S", default=30)
MAX_JOB_KM2 = env.float("ROOFPIN_MAX_JOB_KM2", default=10_000)
# How long an idle contractor keeps a cell.
LEASE_S = env.float("ROOFPIN_LEASE_S", default=900)

# Google My Maps takes 2,000 features and 5 MB in one file.
EXPORT_FILE_PINS = env.int("ROOFPIN_EXPORT_FILE_PINS", default=2000)
EXPORT_FILE_MB = env.float("ROOFPIN_EXPORT_FILE_MB", default=5)
MAX_PIN_FILE_MB = env.int("ROOFPIN_MAX_PIN_FILE_MB", default=2000)

# Imagery may come only from folders under these roots, and from public addresses or these networks.
IMAGERY_ROOTS = [Path(root).expanduser() for root in env.list("ROOFPIN_IMAGERY_ROOTS", default=[])]
PRIVATE_NETWORKS = env.list("ROOFPIN_PRIVATE_NETWORKS", default=[])
MAX_UPLOAD_GB = env.float("ROOFPIN_MAX_UPLOAD_GB", default=50)
IMAGERY_URLS = {
    name: env(f"ROOFPIN_{name.upper()}_URL", default=url)
    for name, url in {
        "static_maps": "https://maps.googleapis.com/maps/api/staticmap",
        "openaerialmap": "https://api.imagery.hotosm.org/stac/search",
        "naip": "https://planetarycomputer.microsoft.com/api/stac/v1/search",
        "naip_token": "https://planetarycomputer.microsoft.com/api/sas/v1/token/naip",
        "wayback": "https://s3-us-west-2.amazonaws.com/config.maptiles.arcgis.com/waybackconfig.json",
        "wayback_tilemap": "https://wayback.maptiles.arcgis.com/arcgis/rest/services/World_Imagery/MapServer/tilemap",
    }.items()
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
