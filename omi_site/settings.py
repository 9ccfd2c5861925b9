"""Every setting. What an operator may change comes from the variables in docs/operating.md."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO

from omi_site import environment

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the checkout's top-level templates/ and static/ inside the package.
IN_CHECKOUT = not (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "bundled"
YEAR = 365 * 24 * 60 * 60

DATA_DIR = environment.data_dir()
REDIS_URL = environment.redis_url()
OMI_PACE = environment.pace()
OMI_PUBLIC_URL = environment.public_url()
OMI_TRUSTED_PROXIES = environment.trusted_proxies()
OMI_PUSH_SERVICES = environment.push_services()
OMI_METRICS_TOKEN = environment.text("OMI_METRICS_TOKEN")
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.flag("OMI_DEBUG")

INSTALLED_APPS = [
    "omi_site",
    "accounts",
    "ratings",
    "games.matches",
    "games.tables",
    "games.notifications",
    "games.chat",
    "games.clubs",
    "games.board",
    "games.duplicate",
    "games.live",
    "games.lobby",
    "games.play",
    "games.scorepad",
    "games.tournaments",
    "games.replays",
    "games.studies",
    "games.lessons",
    "games.profiles",
    "games.moderation",
    "games.moderation.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "omi_site.middleware.browser_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.PlayerMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "omi_site.middleware.refuse_unstorable_text",
]
# Each feature's template for the home page, in order. One with nothing to offer renders nothing.
HOME_CARDS = [
    f"{app}/home_card.html"
    for app in ("duplicate", "clubs", "lessons", "studies", "tournaments", "scorepad")
]
# The same for a club's page. Each is given `club` and `member`.
CLUB_CARDS = ["tournaments/club_card.html"]
ROOT_URLCONF = "omi_site.urls"
ASGI_APPLICATION = "omi_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["accounts.templatetags.once"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context.shell",
                "ratings.context.own_rating",
            ],
        },
    }
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Without Redis a worker hears its own news directly, and this layer carries nothing.
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2}],
            "prefix": environment.redis_prefix(DATABASES["default"]["NAME"]),
        },
    }

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["accounts.backends.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [{"NAME": "accounts.passwords.PasswordValidator"}]
LOGIN_URL = "accounts:login"
SESSION_COOKIE_AGE = YEAR

DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # `browser_policy` sends it, over HTTPS only.
# On a home network the site answers to whatever address the router gave this computer.
ALLOWED_HOSTS = ["*"]
if OMI_PUBLIC_URL:
    _public_host = urlsplit(OMI_PUBLIC_URL).netloc.removesuffix(f":{urlsplit(OMI_PUBLIC_URL).port}")
    ALLOWED_HOSTS = [_public_host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [OMI_PUBLIC_URL]
if OMI_PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(OMI_PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = YEAR
    # HSTS for subdomains, and preloading, bind a whole domain: its owner must choose those.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LANG_INFO["si"] = {"bidi": False, "code": "si", "name": "Sinhala", "name_local": "සිංහල"}
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("si", "සිංහල"), ("ta", "தமிழ்")]
LANGUAGE_COOKIE_AGE = YEAR
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "Asia/Colombo"
USE_TZ = True

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ROOT / "static"]
SERVESTATIC_MANIFEST_STRICT = False
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "omi_site.assets.HashedStorage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Every 404 and refused form is a warning, and strangers could fill the log with them.
        "django.request": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
