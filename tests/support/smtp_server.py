"""An aiosmtpd server for smtp.js. Prints its port, then a line of JSON for each mail, until stdin closes."""

import asyncio
import email
import email.policy
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult

options = json.loads(sys.argv[1])
login = options.get("login")


def report(**fields):
    print(json.dumps(fields), flush=True)


async def misbehave(step, address):
    """Follows the script for an address: the next of its replies to that step, where "stall" is none."""
    replies = options.get("scripts", {}).get(address, {}).get(step)
    reply = replies.pop(0) if replies else None
    report(step=step, address=address)
    if reply == "stall":
        await asyncio.Event().wait()
    return reply


class Handler:
    async def handle_RCPT(self, server, session, envelope, address, rcpt_options):
        session.recipient = address
        refusal = await misbehave("RCPT", address)
        if not refusal:
            envelope.rcpt_tos.append(address)
        return refusal or "250 OK"

    async def handle_QUIT(self, server, session, envelope):
        return await misbehave("QUIT", getattr(session, "recipient", None)) or "221 Bye"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        report(
            sender=envelope.mail_from,
            recipients=envelope.rcpt_tos,
            headers={name.lower(): str(value) for name, value in message.items()},
            text=message.get_body().get_content(),
            encrypted=server.transport.get_extra_info("ssl_object") is not None,
            authenticated=bool(session.authenticated),
        )
        return await misbehave("DATA", session.recipient) or "250 OK"


def authenticate(server, session, envelope, mechanism, given):
    report(loginTried=True)
    right = [given.login.decode(), given.password.decode()] == [login["user"], login["password"]]
    return AuthResult(success=right, handled=False)


async def main():
    context = None
    if options["tls"] != "none":
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(options["certificate"], options["key"])

    def converse():
        return SMTP(
            Handler(),
            hostname="localhost",
            enable_SMTPUTF8=True,
            tls_context=context if options["tls"] == "starttls" else None,
            authenticator=authenticate if login else None,
            auth_required=bool(login),
            auth_require_tls=False,  # It is the client that must insist.
        )

    loop = asyncio.get_running_loop()
    implicit = context if options["tls"] == "implicit" else None
    server = await loop.create_server(converse, "127.0.0.1", options["port"], ssl=implicit)
    report(port=server.sockets[0].getsockname()[1])
    await loop.run_in_executor(None, sys.stdin.read)


asyncio.run(main())
