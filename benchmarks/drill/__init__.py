"""The fault drill: break each part of a hosted site while people play, then audit the database."""
