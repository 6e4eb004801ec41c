"""What the environment says about connections."""

import pytest

from tests.reports import REPO

PROXY = "http://127.0.0.1:9"


@pytest.mark.parametrize(("exempt", "expected"), [("", PROXY), ("*", None)])
def test_proxies_and_certificates_are_honoured(adapter, http, monkeypatch, exempt, expected):
    monkeypatch.setenv("https_proxy", PROXY)
    monkeypatch.setenv("no_proxy", exempt)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "company.pem")
    adapter.labels(REPO)
    sent = http.calls[-1].request.req_kwargs
    assert (sent["proxies"].get("https"), sent["verify"]) == (expected, "company.pem")


def test_a_netrc_file_does_not_replace_the_token(adapter, http, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login somebody password something")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    adapter.labels(REPO)
    assert http.calls[-1].request.headers["Authorization"].startswith("Bearer ")
