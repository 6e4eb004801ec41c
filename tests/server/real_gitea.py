"""A throw-away Gitea on loopback, with a repository and three accounts."""

import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from examples.local_server import wait_for
from examples.programs import free_port, unprivileged, work_folder

OWNER, REPORTER, BOT = "acme", "reporter", "triage-helper"
#: More tokens of the bot's account.
_OTHER_TOKENS = {
    "read-only": "read:issue,read:repository,read:user",
    "lists-organisations": "write:issue,read:repository,read:user,read:organization",
}

_SETTINGS = """
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[indexer]
ISSUE_INDEXER_TYPE = db
[log]
LEVEL = Error
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
"""


class RealGitea:
    def __init__(self, port, tokens):
        self.site = f"http://127.0.0.1:{port}"
        self.url = f"{self.site}/api/v1"
        self.tokens = tokens

    def call(self, user, method, path, body=None, **more):
        headers = {"Authorization": f"Bearer {self.tokens[user]}"}
        answer = requests.request(
            method, self.url + path, json=body, headers=headers, timeout=30, **more
        )
        answer.raise_for_status()
        return answer.json() if answer.content else None

    def new_repository(self, name, permission="write", **more):
        self.call(OWNER, "POST", "/user/repos", {"name": name, **more})
        path = f"/repos/{OWNER}/{name}"
        self.call(OWNER, "PUT", f"{path}/collaborators/{BOT}", {"permission": permission})
        return path

    def new_organisation(self, name, *labels):
        """Return the path of its one repository."""
        self.call(OWNER, "POST", "/orgs", {"username": name})
        for label in labels:
            body = {"name": label, "color": "ffffff", "exclusive": "/" in label}
            self.call(OWNER, "POST", f"/orgs/{name}/labels", body)
        self.call(OWNER, "POST", f"/orgs/{name}/repos", {"name": "tools"})
        path = f"/repos/{name}/tools"
        self.call(OWNER, "PUT", f"{path}/collaborators/{BOT}", {"permission": "write"})
        return path

    def is_up(self):
        with suppress(requests.ConnectionError):
            return requests.get(f"{self.site}/api/healthz", timeout=5).ok
        return False


@contextmanager
def running_gitea(program):
    with work_folder() as folder:
        port = free_port()
        path = f"{Path(program).parent}{os.pathsep}{os.environ['PATH']}"
        environment = {"GITEA_WORK_DIR": str(folder), "HOME": str(folder), "PATH": path}
        environment["USER"] = unprivileged().get("user") or os.environ.get("USER", "")
        how = {"cwd": folder, "env": environment, **unprivileged()}

        def gitea(*arguments):
            return subprocess.check_output([program, *arguments], text=True, **how)

        write = "mkdir -p custom/conf && cat > custom/conf/app.ini"
        subprocess.run(
            ["sh", "-c", write], input=_SETTINGS.format(port=port).encode(), check=True, **how
        )
        gitea("migrate")
        tokens = {}
        for user in (OWNER, REPORTER, BOT):
            account = ["--username", user, "--email", f"{user}@example.com", "--random-password"]
            gitea("admin", "user", "create", *account, "--must-change-password=false")
            # The bot's are the least that the README asks for.
            scopes = "write:issue,read:repository,read:user" if user == BOT else "all"
            token = gitea(
                "admin", "user", "generate-access-token", "-u", user, "--scopes", scopes, "--raw"
            )
            tokens[user] = token.split()[-1]
        for name, scopes in _OTHER_TOKENS.items():
            account = ["-u", BOT, "-t", name, "--scopes", scopes, "--raw"]
            tokens[name] = gitea("admin", "user", "generate-access-token", *account).split()[-1]
        with subprocess.Popen([program, "web"], stdout=subprocess.DEVNULL, **how) as process:
            try:
                server = RealGitea(port, tokens)
                wait_for(server.is_up, "Gitea")
                yield server
            finally:
                process.kill()
