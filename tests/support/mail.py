"""A real SMTP server on loopback, which wants TLS and a password."""

import asyncio
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP, AuthResult

from gamenight.hall.config import MailServer
from gamenight.net.certificate import server_context
from tests.support.processes import free_port


class MailRoom:
    def __init__(self, folder, security):
        self.certificate = folder / "tls/certificate.pem"
        self._tls, self._security, self._port = server_context(folder)[0], security, free_port()
        self.letters, self.answers, self.open_to_letters = [], {}, asyncio.Event()
        self.open_to_letters.set()
        self.arrived = asyncio.Event()

    def settings(self, password="postmark"):
        return MailServer("127.0.0.1", self._port, self._security, "hall@example.org", password)

    async def start(self):
        starttls = self._security == "starttls"

        def protocol():
            return SMTP(
                self,
                hostname="mail.test",
                tls_context=self._tls if starttls else None,
                require_starttls=starttls,
                auth_require_tls=starttls,
                authenticator=lambda *a: AuthResult(
                    success=a[4].password == b"postmark", handled=False
                ),
            )

        self._server = await asyncio.get_running_loop().create_server(
            protocol, "127.0.0.1", self._port, ssl=self._tls if self._security == "tls" else None
        )

    def stop(self):
        self._server.close()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 Sign in first"
        if address in self.answers:
            return self.answers[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        letter = message_from_bytes(envelope.content, policy=policy.default)
        self.letters.append((envelope.rcpt_tos, letter))
        self.arrived.set()
        await self.open_to_letters.wait()
        return "250 OK"
