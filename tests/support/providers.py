"""OpenID Connect providers: npm's `oidc-provider`, and one that answers as Google's pages say."""

import html
import re
import shutil
import subprocess
import time
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from aiohttp import web
from filelock import FileLock
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

from gamenight.hall.config import Provider
from tests.support.memory import ROOT
from tests.support.processes import free_port, require_program


def npm_package(source):
    """A copy of the folder with its dependencies installed, kept from one run to the next."""
    require_program("npm")
    folder = ROOT / ".npm_cache" / source.name
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        shutil.copytree(source, folder, dirs_exist_ok=True)
        install = [
            "npm",
            "install",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--prefer-offline",
        ]
        done = subprocess.run(install, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


def real_provider(launch):
    script = npm_package(Path(__file__).with_name("provider")) / "provider.js"
    process = launch.launch(["node", script, free_port()], r"provider at (\S+):(\d+)")
    process.settings = Provider(
        f"http://{process.address}", "hall", "a secret+of the/hall", "School"
    )
    return process


def answer_at_the_provider(url, code, login, agree=True):
    """Fills in its pages, as a person does in a browser."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    typed = {"user_code": code, "login": login, "password": "any"}
    page = browser.open(url)
    while form := re.search(r'<form[^>]* action="([^"]+)".*?</form>', page.read().decode(), re.S):
        fields = {}
        for box in re.findall(r"<input[^>]*>", form[0]):
            name, value = (re.search(f'{key}="([^"]*)"', box) for key in ("name", "value"))
            fields[name[1]] = value[1] if value else typed[name[1]]
        declining = "confirm" in fields and not agree
        fields |= {"abort": "yes"} if declining else {}
        page = browser.open(urljoin(page.url, html.unescape(form[1])), urlencode(fields).encode())
        if declining:
            return


class LikeGoogle:
    """`answers` are what its token endpoint will say, in turn. After them it says "pending"."""

    def __init__(self):
        self.answers, self.asked_at, self.device_answer = [], [], None
        self.key = RSAKey.generate_key(2048, {"kid": "first"})
        self.now = time.monotonic

    async def start(self):
        self.issuer = f"http://127.0.0.1:{(port := free_port())}"
        self.settings = Provider(self.issuer, "hall.apps", "secret", "Google")
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._answer)
        self.runner = web.AppRunner(app)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", port).start()

    def token(self, now, key=None, alg="RS256", **changes):
        key = key or self.key
        claims = {
            "iss": self.issuer.removeprefix("http://"),
            "aud": "hall.apps",
            "azp": "hall.apps",
        }
        claims |= {"sub": "1080", "given_name": "Ana", "iat": int(now), "exp": int(now) + 3600}
        claims = {name: value for name, value in (claims | changes).items() if value is not None}
        signed = jwt.encode({"alg": alg, "kid": key.kid}, claims, key, algorithms=[alg])
        return 200, {"access_token": "x", "id_token": signed}

    async def _answer(self, request):
        form, status = dict(await request.post()), 200
        if request.path == "/certs":
            body = KeySet([self.key]).as_dict(private=False)
        elif request.path == "/device/code":
            assert form == {"client_id": "hall.apps", "scope": "openid profile"}
            body = {"device_code": "d", "user_code": "GQVQ-JKEC", "expires_in": 1800, "interval": 5}
            body["verification_url"] = "https://www.google.com/device"
            status, body = self.device_answer or (200, body)
        elif request.path == "/token":
            assert (form["client_secret"], form["device_code"]) == ("secret", "d")
            self.asked_at.append(self.now())
            status, body = (self.answers or [(428, {"error": "authorization_pending"})]).pop(0)
        else:
            paths = {"device_authorization_endpoint": "/device/code", "token_endpoint": "/token"}
            body = {
                key: self.issuer + path for key, path in (paths | {"jwks_uri": "/certs"}).items()
            }
            body["issuer"] = self.issuer
            body["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
        return web.json_response(body, status=status)
