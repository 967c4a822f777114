"""Signing in through the OpenID Connect provider that the operator names, if any."""
