"""A real SMTP server on the loopback."""

import re
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import MISSING

from benchmarks.rig.servers import LOOPBACK, free_port


class Inbox(list):
    is_full = False
    to_sender = to_recipient = None  # A refusal.

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        return self.to_sender or MISSING

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        return self.to_recipient or MISSING

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        if self.is_full:
            return f"552 The mailbox of {envelope.rcpt_tos[0]} is full"
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def last_link(self):
        return re.search(r"http://testserver(\S+)", self[-1].get_content())[1]


@pytest.fixture
def inbox(settings):
    inbox = Inbox()
    server = Controller(inbox, LOOPBACK, free_port(), server_hostname="localhost")
    server.start()
    settings.EMAIL_ENABLED = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = LOOPBACK, server.port
    yield inbox
    server.stop()
