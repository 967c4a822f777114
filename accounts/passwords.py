from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's parameters. Django's own take 100 MB and eight threads for each sign-in."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1
