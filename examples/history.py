"""A made-up tracker with its maintainers' replies, for trying `preview`, `backtest` and `mine`.

usage: python -m examples.history > widgets.jsonl
"""

import json
import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

#: How often, the titles, the error, and what maintainers reply in turn. `{n}` and `{home}` vary.
_PROBLEMS = [
    (
        14,
        ["Build stops with a lock error", "Cannot start after a crash", "Second CI job fails"],
        "CacheError: could not lock {home}/.widgets/cache (held by pid {n})",
        [
            "A run that was killed leaves its lock behind. Run `widgets cache unlock`, or give"
            " each job its own folder with `WIDGETS_CACHE`.",
            "Is another build running at the same time?",
            "The lock is left over from a killed run. `widgets cache unlock` removes it.",
        ],
    ),
    (
        9,
        ["Old project does not open", "Schema error after upgrading"],
        "SchemaError: {home}/app/widgets.toml has layout {n}, which this release cannot read",
        ["Release 3.0 changed the layout. `widgets migrate` converts the file and keeps a copy."],
    ),
    (
        7,
        ["导出 PDF 时中文变成方块", "导出报错，找不到字体"],
        "FontError: no installed font covers the script 'Han'",
        ["系统里缺少中文字体。请安装 `fonts-noto-cjk`，然后运行 `widgets fonts refresh`。"],
    ),
    (
        5,
        ["Plugin is not loaded", "Plugins stopped working"],
        "PluginError: the manifest in {home}/plugins/charts is not signed",
        ["Plugins must be signed since 3.2. For your own, pass `--trust-local`."],
    ),
    (
        4,
        ["Sync hangs and then fails"],
        "SyncError: the relay closed the channel after {n} ms",
        ["Could you attach the output of `widgets doctor`?"],
    ),
    (3, ["Preview is blank"], "RenderError: the canvas of {n}x{n} exceeds the texture limit", []),
    (2, ["Theme is ignored"], "ThemeError: the palette 'dusk' extends itself", []),
    (
        6,
        ["Import fails in Docker"],
        "ImportError: libGL.so.1: cannot open shared object file: No such file or directory",
        ["The slim image has no OpenGL. Install `libgl1`."],
    ),
]
_REQUESTS = ["Add an option to export as SVG", "Support dark mode", "Feature request: undo"]
_START = datetime(2025, 1, 6, 9, tzinfo=UTC)


def issues() -> Iterator[dict[str, Any]]:
    chance = random.Random(4)
    reports = []
    for count, titles, error, replies in _PROBLEMS:
        for turn in range(count):
            home = chance.choice(["/home/dev", "/srv/ci", "/Users/me"])
            line = error.format(n=chance.randrange(100, 9000), home=home)
            body = f"Version: 3.{chance.randrange(5)}.0\n\n```\n$ widgets build\n{line}\n```"
            reports.append((titles[turn % len(titles)], body, replies[turn : turn + 1], "bug"))
    reports += [(title, "It would save us a step.", [], "enhancement") for title in _REQUESTS]
    chance.shuffle(reports)
    for number, (title, body, replies, label) in enumerate(reports, 101):
        opened = _START + timedelta(days=9 * (number - 101))
        replied = (opened + timedelta(hours=chance.randrange(2, 70))).isoformat()
        said = [("maintainer", text) for text in replies]
        said += [("reporter", "Thanks, that works.") for text in replies if text[-1] != "?"]
        yield {
            "repo": "acme/widgets",
            "number": number,
            "url": f"https://example.com/acme/widgets/issues/{number}",
            "title": title,
            "body": body,
            "labels": [label],
            "author": "reporter",
            "created_at": opened.isoformat(),
            "comments": [
                {"author": role, "role": role, "body": text, "created_at": replied}
                for role, text in said
            ],
        }


if __name__ == "__main__":
    for issue in issues():
        print(json.dumps(issue))
