import time

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.forges.forge import BadCredentials, ForgeError, Unavailable
from bot.models import IssueRef
from bot.settings.problems import ConfigError
from tests.conftest import adapter_for

API = "https://git.example.com/api/v3"
# PyGithub spells out the port.
GRANT = "https://git.example.com:443/api/v3/app/installations/5/access_tokens"
REF = IssueRef("github", "acme/widgets", "7")


@pytest.fixture(scope="module")
def key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@pytest.fixture
def app(key):
    pem = key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
    return adapter_for(
        "github",
        GITHUB_API_URL="https://git.example.com/api/v3/",
        GITHUB_APP_ID="42",
        GITHUB_PRIVATE_KEY=pem.decode().replace("\n", "\\n"),
    )


def test_signs_in_as_the_installation_once(app, key, http):
    lookup = http.get(f"{API}/repos/acme/widgets/installation", json={"id": 5})
    grant = http.post(
        GRANT,
        json={"token": "granted", "expires_at": "2999-01-01T00:00:00Z"},
    )
    post = http.post(f"{API}/repos/acme/widgets/issues/7/comments", json={"id": 1})
    app.post_comment(REF, "one")
    app.post_comment(REF, "two")

    assert (lookup.call_count, grant.call_count) == (1, 1)
    assert post.calls[1].request.headers["Authorization"] == "Bearer granted"
    proof = grant.calls[0].request.headers["Authorization"].removeprefix("Bearer ")
    assert jwt.decode(proof, key.public_key(), ["RS256"])["iss"] == "42"


def grant(http):
    token = {"token": "granted", "expires_at": "2999-01-01T00:00:00Z"}
    return http.post(GRANT, json=token)


def test_a_refused_new_token_is_tried_again_and_an_old_one_replaced(app, http, monkeypatch):
    http.get(f"{API}/repos/acme/widgets/installation", json={"id": 5})
    http.get(f"{API}/repos/acme/widgets/issues/7", status=401, json={})
    granted, start = grant(http), time.monotonic()
    for seconds, tokens in [(0, 1), (5, 1), (600, 1), (601, 2)]:
        monkeypatch.setattr(time, "monotonic", lambda now=start + seconds: now)
        with pytest.raises(Unavailable):
            app.issue(REF)
        assert granted.call_count == tokens


def test_a_refused_key_is_bad_credentials(app, http):
    http.get(f"{API}/app", status=401, json={})
    with pytest.raises(BadCredentials):
        app.verify()


def test_each_installation_has_its_own_limit(app):
    assert app.limit_scope("acme/one") == app.limit_scope("Acme/two") != app.limit_scope("b/one")


@pytest.mark.parametrize("kind", ["orgs", "users"])
def test_an_owners_repositories_are_the_installations(app, http, kind):
    http.get(f"{API}/{kind}/acme/installation", json={"id": 5})
    if kind == "users":
        http.get(f"{API}/orgs/acme/installation", status=404, json={})
    grant(http)
    found = [{"id": number, "full_name": f"acme/r{number}"} for number in range(101)]
    for page in (found[:100], found[100:]):
        http.get(f"{API}/installation/repositories", json={"repositories": page})
    assert [one.name for one in app.repositories("acme")] == [r["full_name"] for r in found]
    assert http.calls[-1].request.headers["Authorization"] == "Bearer granted"


def test_follows_a_rename_as_the_installation(app, http):
    for rest in ("/installation", ""):
        moved = {"Location": f"https://git.example.com/api/v3/repositories/9{rest}"}
        http.get(f"{API}/repos/acme/widgets{rest}", status=301, headers=moved)
    http.get(f"{API}/repositories/9/installation", json={"id": 5})
    http.get(f"{API}/repositories/9", json={"id": 9, "full_name": "acme/gadgets"})
    grant(http)
    assert app.repository("acme/widgets").name == "acme/gadgets"
    assert http.calls[-1].request.headers["Authorization"] == "Bearer granted"


def test_its_login_is_the_slug(app, http):
    http.get(f"{API}/app", json={"slug": "helper"})
    assert app.login() == "helper[bot]"


def test_says_when_it_is_not_installed(app, http):
    http.get(f"{API}/repos/acme/widgets/installation", status=404, json={})
    with pytest.raises(ForgeError, match="not installed on acme/widgets"):
        app.issue(REF)


@pytest.mark.parametrize("private_key", ["", "app.pem"])
def test_needs_the_text_of_its_key(private_key):
    with pytest.raises(ConfigError, match="GITHUB_PRIVATE_KEY"):
        adapter_for("github", GITHUB_APP_ID="42", GITHUB_PRIVATE_KEY=private_key)
