"""Builds the adapter and the webhook check of each forge that the environment configures."""

from dataclasses import dataclass

from bot.forges import signatures
from bot.forges.forge import Forge
from bot.forges.gitea import Gitea
from bot.forges.gitee import Gitee
from bot.forges.github import GitHub
from bot.settings.environment import ServerEnvironment
from bot.settings.problems import ConfigError, Problems
from bot.settings.repositories import FORGES


@dataclass(frozen=True)
class Webhook:
    verify: signatures.Verifier
    event_header: str
    #: The field that holds the JSON in a form delivery.
    form_field: str
    #: Gitea signs the JSON inside a form delivery; GitHub signs the form.
    signs_form_field: bool = False


def connect_forges(environment: ServerEnvironment) -> dict[str, Forge]:
    """The forges that have credentials."""
    app = environment.github_app_id or environment.github_private_key
    forges = {
        name: connect_forge(name, environment)
        for name in FORGES
        if getattr(environment, f"{name}_token") or (name == "github" and app)
    }
    for forge in forges.values():
        forge.assumed_login = environment.issuebot_login
    return forges


def connect_forge(name: str, environment: ServerEnvironment) -> Forge:
    """Without credentials, it can still read public repositories."""
    if name == "github":
        return _connect_github(environment)
    if name == "gitee":
        signs = environment.gitee_webhook_mode == "signature"
        return Gitee(environment.gitee_api_url, environment.gitee_token, signs)
    if environment.gitea_api_url is None:
        raise ConfigError("GITEA_API_URL: not set; it looks like https://HOST/api/v1")
    return Gitea(environment.gitea_api_url, environment.gitea_token)


def webhooks_of(forges: dict[str, Forge], environment: ServerEnvironment) -> dict[str, Webhook]:
    problems = Problems()
    webhooks = {}
    for name in forges:
        secret: str = getattr(environment, f"{name}_webhook_secret")
        if not secret:
            problems.add(
                f"{name.upper()}_WEBHOOK_SECRET: not set, though {name} has credentials; "
                "without it anyone could send deliveries"
            )
        if name == "gitee":
            by_password = environment.gitee_webhook_mode == "password"
            verifier = signatures.password if by_password else signatures.signed_timestamp
            webhooks[name] = Webhook(verifier(secret), "X-Gitee-Event", "hook")
        else:
            webhooks[name] = Webhook(
                signatures.signed_body(secret), "X-GitHub-Event", "payload", name == "gitea"
            )
    problems.raise_any()
    return webhooks


def _connect_github(environment: ServerEnvironment) -> GitHub:
    app_id, key = environment.github_app_id, environment.github_private_key
    if not (app_id or key):
        return GitHub(environment.github_api_url, environment.github_token)
    if not (app_id and key):
        raise ConfigError("GITHUB_APP_ID and GITHUB_PRIVATE_KEY: set both or neither")
    from bot.forges.github_app import BadKey, GitHubApp  # PyGithub is slow to load.

    try:
        # Many hosts' settings pages take one line only.
        return GitHubApp(environment.github_api_url, app_id, key.replace("\\n", "\n"))
    except BadKey:
        raise ConfigError("GITHUB_PRIVATE_KEY: expected the text of the App's .pem file") from None
