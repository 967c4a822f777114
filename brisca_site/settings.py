"""All settings. What an operator may change comes from the environment: docs/configuration.md."""

from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any

import platformdirs
from csp.constants import NONE, SELF
from django.utils.translation import gettext_lazy

from brisca_site import environment as env
from brisca_site.hosting.database import ImpatientConnection

_package = Path(__file__).resolve().parent
BASE_DIR = _package.parent
# A wheel carries templates/, static/ and locale/ inside this package.
ASSETS_DIR = _package if (_package / "templates").is_dir() else BASE_DIR
DATA_DIR = env.prepare_folder(
    env.read("BRISCA_DATA_DIR", env.folder, platformdirs.user_data_path("brisca"))
)
DEBUG = env.read("BRISCA_DEBUG", env.flag, False)
SECRET_FILE = DATA_DIR / "secret"
SECRET_KEY = env.read("BRISCA_SECRET_KEY", env.secret, "") or env.generated_secret(SECRET_FILE)
# A backup holds the generated secret. What would open an account rests on these instead.
SEALING_KEY_FILE = DATA_DIR / "sealing-key"
SEALING_KEYS = env.sealing_keys(SEALING_KEY_FILE, SECRET_FILE)

INSTALLED_APPS = [
    "brisca_site",
    "leaderboard",
    "learning",
    "moderation",
    "ratings",
    "tournaments",
    "matches",
    "matches.family",
    "matches.invitations",
    "matches.review",
    "notices",
    "accounts",
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "allauth",
    "accounts.apps.AllauthConfig",
    "allauth.mfa",
    "allauth.socialaccount",
    "csp",
    "django_htmx",
]
MIDDLEWARE = [
    "brisca_site.hosting.middleware.proxy.TrustedProxyMiddleware",
    "brisca_site.hosting.middleware.access_log.AccessLogMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "brisca_site.hosting.middleware.size_limits.SizeLimitMiddleware",
    "brisca_site.hosting.middleware.nul.ReplaceNulMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "brisca_site.hosting.middleware.outage.OutageMiddleware",
    "accounts.double_submit.DoubleSubmitMiddleware",
    "accounts.sessions.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "brisca_site.pages.languages.PreferredLanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "accounts.csrf.CsrfViewMiddleware",
    "accounts.staff_sessions.AuthenticationMiddleware",
    "accounts.known_browsers.KnownBrowserMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "notices.news.MailNewsMiddleware",
    "notices.push.subscriptions.RenewedSessionMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.sessions.HeldRequestMiddleware",
    "matches.looks.ReaderMiddleware",
    "accounts.refusals.RefusalMiddleware",
    "accounts.inactive.InactiveMiddleware",
]
SILENCED_SYSTEM_CHECKS = [
    "security.W003",  # It knows the CSRF middleware only by Django's name.
    "security.W021",  # HSTS preloading takes months to undo, so it is left to the operator.
]
ROOT_URLCONF = "brisca_site.urls"
WSGI_APPLICATION = "brisca_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.mail",
                "accounts.context_processors.operator",
            ],
            "builtins": ["accounts.templatetags.form_tokens"],
        },
    }
]

# Whose site it is, for a player who is told to ask.

OPERATOR = env.read("BRISCA_OPERATOR", str, "")
CONTACT = env.read("BRISCA_CONTACT", env.address, "")

# Address and security

SITE_URL = env.read("BRISCA_URL", env.site_url, None)
LAN_URL = ""  # Without that, `web` puts here the origin that the local network can open, if any.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += env.read("BRISCA_ALLOWED_HOSTS", env.words, [])
if SITE_URL:
    ALLOWED_HOSTS.append(str(SITE_URL.hostname))
    CSRF_TRUSTED_ORIGINS = [f"{SITE_URL.scheme}://{SITE_URL.netloc}"]

TRUSTED_PROXIES: list[env.Network] = env.read("BRISCA_TRUSTED_PROXIES", env.networks, [])
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")  # Dropped unless from one of those.
if SITE_URL and SITE_URL.scheme == "https":
    env.require(TRUSTED_PROXIES, "BRISCA_TRUSTED_PROXIES must name the proxy that serves https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# Where `events` listens on this machine. A page served without https opens its streams there.
EVENTS_PORT = env.read("BRISCA_EVENTS_PORT", env.port, 0)
if EVENTS_PORT:  # Under any host, as a policy cannot name an IPv6 address.
    CONTENT_SECURITY_POLICY["DIRECTIVES"]["connect-src"] = [SELF, f"*:{EVENTS_PORT}"]
LARGEST_BODY = 64 * 1024
# For a tournament's list of entries alone, whose 64 KiB a form can make six times as long.
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 300
DATA_UPLOAD_MAX_NUMBER_FILES = 0

# Database and cache

_database: dict[str, Any] = env.read(
    "DATABASE_URL",
    env.database,
    {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "brisca.sqlite3"},
)
if _database["ENGINE"].endswith("sqlite3"):
    _database["NAME"] = Path(_database["NAME"]).absolute()
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",  # Writers queue; otherwise some would fail.
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    _database["DISABLE_SERVER_SIDE_CURSORS"] = True  # A pooler such as PgBouncer loses them.
    _database["OPTIONS"] = {
        "connect_timeout": 3,
        "pool": {
            "connection_class": ImpatientConnection,
            "min_size": 1,
            "max_size": 8,
            "timeout": 3,
            "reconnect_timeout": 2,  # Keeps its back-off short: it is back when the server is.
        },
        **_database.get("OPTIONS", {}),
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.read("REDIS_URL", env.redis_url, "")
REDIS_TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 0.5, "socket_timeout": 1}
_database_cache = {"BACKEND": "brisca_site.hosting.cache.DatabaseCache", "LOCATION": "brisca_cache"}
_redis_cache = {
    "BACKEND": "brisca_site.hosting.cache.RedisOrDatabaseCache",
    "LOCATION": REDIS_URL,
    "OPTIONS": REDIS_TIMEOUTS,
}
CACHES = {
    "default": _redis_cache if REDIS_URL else _database_cache,
    "database": _database_cache,
}

# Jobs. Each looks for whatever is due, so a run that is missed or doubled does no harm.

JOBS = {
    "leaderboard.tasks.prepare_days": timedelta(hours=1),
    "leaderboard.tasks.close_days": timedelta(minutes=1),
    "leaderboard.tasks.announce_daily": timedelta(minutes=10),
    "learning.tasks.stock_puzzles": timedelta(minutes=1),
    "learning.tasks.judge_old_matches": timedelta(minutes=1),
    "moderation.tasks.end_suspensions": timedelta(minutes=10),
    "ratings.tasks.clear_queue": timedelta(minutes=10),
    "matches.tasks.keep_time": timedelta(minutes=1),
    "tournaments.tasks.advance_tournaments": timedelta(minutes=1),
    "matches.invitations.tasks.sweep_tables": timedelta(minutes=10),
    "matches.review.tasks.resume_analyses": timedelta(minutes=1),
    "brisca_site.tasks.count_activity": timedelta(minutes=1),
    "brisca_site.tasks.clear_cache": timedelta(minutes=10),
    "notices.tasks.send_alerts": timedelta(minutes=1),
    "notices.tasks.send_mail": timedelta(minutes=1),
    "notices.tasks.sweep_notices": timedelta(hours=1),
    "tournaments.sweeping.sweep_tournaments": timedelta(hours=6),
    "accounts.tasks.clear_sessions": timedelta(hours=6),
    "accounts.tasks.forget_guests": timedelta(hours=6),
}
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": every, "options": {"expires": every.total_seconds()}}
    for task, every in JOBS.items()
}
CELERY_BEAT_SCHEDULER = "brisca_site.hosting.processes.scheduler:SweepingScheduler"
CELERY_TIMEZONE = "UTC"  # Jobs run at intervals, which no clock change should stretch.
CELERY_IMPORTS = sorted({task.rpartition(".")[0] for task in JOBS})
CELERY_TASK_DEFAULT_QUEUE = "jobs"
# Whatever thinks about cards has a worker of its own, so the jobs that keep time never wait for it.
CELERY_TASK_ROUTES = {
    "matches.review.tasks.analyse_match": {"queue": "analysis"},
    "leaderboard.tasks.play_pars": {"queue": "analysis"},
    "learning.tasks.stock_puzzles": {"queue": "analysis"},
    "learning.tasks.judge_old_matches": {"queue": "analysis"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # A request must not wait for a broker that is away.
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # A worker does, for as long as it takes.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
REDIS_BROKER_OPTIONS = {
    **REDIS_TIMEOUTS,
    "socket_timeout": 2,
    "max_retries": 0,
    # Otherwise a task that ends while Redis is away is never acknowledged, and its worker takes no
    # other. Nothing needs redelivery: the next job takes up what was lost.
    "ack_emulation": False,
}
if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = REDIS_BROKER_OPTIONS
    if REDIS_URL.startswith("rediss:"):  # Kombu's default is to accept any certificate.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}
else:
    CELERY_BROKER_URL = "localhost"
    CELERY_BROKER_TRANSPORT = "brisca_site.hosting.file_broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"folder": str(DATA_DIR / "queue")}

# Mail

_smtp: dict[str, Any] = env.read("EMAIL_URL", env.smtp, {})
EMAIL_ENABLED = bool(_smtp)
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if _smtp else 'dummy'}.EmailBackend"
EMAIL_HOST = _smtp.get("EMAIL_HOST", "")
EMAIL_USE_TLS = _smtp.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL = _smtp.get("EMAIL_USE_SSL", False)
EMAIL_PORT = _smtp.get("EMAIL_PORT") or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
EMAIL_HOST_USER = _smtp.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD = _smtp.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_TIMEOUT = 5
DEFAULT_FROM_EMAIL = env.read(
    "BRISCA_EMAIL_FROM", env.sender, f"brisca@{SITE_URL.hostname if SITE_URL else 'localhost'}"
)

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backends.FoldedNameBackend"]
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
PASSWORD_HASHERS = [
    "accounts.passwords.Argon2Hasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",  # Upgraded when its owner signs in.
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# Any other route tells a suspended or closed account how it stands.
OPEN_TO_INACTIVE_MEMBERS = {
    *("account_logout", "account_reauthenticate", "account_change_password"),
    *("account_set_password", "account_reset_password", "account_reset_password_done"),
    *("account_reset_password_from_key", "account_reset_password_from_key_done"),
    *("account_email", "account_confirm_email", "provider_confirm", "provider_callback"),
    *("download_data", "delete_data", "privacy", "faq", "choose_language", "manifest", "healthz"),
    *("moderation:fair_play", "moderation:read_notice", "offline", "service_worker"),
    "unsubscribe",
    "matches:poll",  # It must not read the session, and only shows the member their own table.
}
ACCOUNT_ADAPTER = "notices.account_mail.MailingAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "add_email": "accounts.forms.AddEmailForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reauthenticate": "accounts.forms.ReauthenticateForm",
    "set_password": "accounts.forms.SetPasswordForm",
    "reset_password": "notices.account_mail.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.ResetPasswordKeyForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_CHANGE_EMAIL = True  # One address to an account.
ACCOUNT_PREVENT_ENUMERATION = "strict"  # Sign-up takes an address that another account gives.
ACCOUNT_REAUTHENTICATION_REQUIRED = True  # To change the address.
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
# Links that reset a password or confirm an address are signed with the sealing key.
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.reset_tokens.ResetTokenGenerator"
ACCOUNT_SALT = sha256(f"confirm {SEALING_KEYS[0]}".encode()).hexdigest()
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = gettext_lazy("Brisca & Briscola: ")

env.all_or_none(
    "BRISCA_OIDC_URL", "BRISCA_OIDC_CLIENT_ID", "BRISCA_OIDC_SECRET", "BRISCA_OIDC_NAME"
)
OIDC_URL = env.read("BRISCA_OIDC_URL", env.issuer, "")
OIDC_CLIENT_ID = env.read("BRISCA_OIDC_CLIENT_ID", str, "")
OIDC_SECRET = env.read("BRISCA_OIDC_SECRET", str, "")
OIDC_NAME = env.read("BRISCA_OIDC_NAME", str, "")
SOCIALACCOUNT_ADAPTER = "accounts.provider.adapter.ProviderAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False  # A newcomer chooses a name.
SOCIALACCOUNT_REQUESTS_TIMEOUT = 5

MFA_ADAPTER = "accounts.second_factor_keys.SealingAdapter"
MFA_FORMS = {
    "authenticate": "accounts.forms.CodeForm",
    "activate_totp": "accounts.forms.FirstCodeForm",
}
MFA_ALLOW_UNVERIFIED_EMAIL = True  # A site with no mail can confirm none.
MFA_TOTP_ISSUER = SITE_URL.hostname if SITE_URL else "Brisca"
MFA_TOTP_TOLERANCE = 1  # A code that changes while it is typed still counts.

# Every rate limit on the site, as "count/window/per". The limit per address ("ip") leaves room for
# a classroom of forty behind one router; the tighter one per visitor ("key", "user") stops one
# pupil from using it up.

ACCOUNT_RATE_LIMITS = {
    # Taken by `accounts.limits.rate_limited`.
    "start_match": "60/m/key,600/m/ip",
    "new_table": "20/m/key,200/m/ip",
    "join_table": "30/m/key,300/m/ip",
    "find": "20/m/key,400/m/ip",
    "invite": "5/m/key,100/m/ip",
    "report": "3/m/key,60/m/ip",
    "block": "30/m/key,300/m/ip",
    "follow": "30/m/key,300/m/ip",
    "phrase": "20/m/key,800/m/ip",
    "hint": "60/m/key,1200/m/ip",
    "analysis": "10/m/key,200/m/ip",
    "export": "5/m/key,100/m/ip",
    "challenge": "10/m/key,100/m/ip",
    "puzzle": "120/m/key,2400/m/ip",
    "league": "30/m/key,300/m/ip",
    "new_tournament": "5/m/key,100/m/ip",
    "organise": "300/m/key,1200/m/ip",
    "take_part": "30/m/key,1200/m/ip",  # A whole hall may share one router.
    "password_check": "5/m/key,100/m/ip",
    "preferences": "60/m/key,600/m/ip",
    "unsubscribe": "600/m/ip",  # Mail providers post it, from few addresses and with no cookie.
    "rename": "10/m/key,100/m/ip",
    "get_code": "5/m/key,100/m/ip",
    "enter_code": "5/m/key,60/m/ip",
    "provider": "10/m/key,200/m/ip",
    # Taken by allauth's own views. Here the key is the name or email address given.
    "signup": "200/m/ip",
    "login": "200/m/ip",
    "login_failed": "100/m/ip,10/5m/key",
    "reset_password": "100/m/ip,3/m/key",
    "reset_password_from_key": "100/m/ip",
    "change_password": "5/m/user",
    "reauthenticate": "5/m/user",
    "manage_email": "10/m/user",
    "confirm_email": "",  # It refuses in silence, and lets a stranger use up the owner's.
    # Taken by `notices.account_mail`: for an account and its address, and for an address.
    "confirmation": "1/3m/key",
    "confirmations_to_address": "5/10m/key",
}

# Languages and time

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("it", "Italiano")]
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = env.read("BRISCA_TIME_ZONE", env.time_zone, "UTC")

# Static files. `serve` and `web` use hashed copies; all else reads the originals.

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
if env.read("BRISCA_HASHED_STATIC", env.flag, False):
    STATIC_ROOT = DATA_DIR / "static" / "files"
    STORAGES = {"staticfiles": {"BACKEND": "brisca_site.hosting.static_files.Storage"}}
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

# Logs go to standard error.

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"request": {"()": "brisca_site.hosting.logs.RequestFilter"}},
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(request_id)s %(message)s"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "filters": ["request"], "formatter": "line"}
    },
    "root": {"handlers": ["console"], "level": env.read("BRISCA_LOG_LEVEL", env.log_level, "INFO")},
    "loggers": {
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},  # The access log already has every 4xx.
        "celery": {"level": "WARNING"},
        "kombu": {"level": "WARNING"},
        "psycopg": {"level": "ERROR"},
    },
}
