"""What each prompt of a template or an issue asks for, by the names that `missing` has."""

import re
from collections.abc import Sequence

from bot.triage.reading.headings import Meanings, Owner
from bot.triage.reading.lines import PLAIN
from bot.triage.reading.outline import Outline, Prompt

#: All that a Markdown template can be said to require.
_REQUIRED_IN_MARKDOWN = ("version", "os", "reproduction", "log")
#: In its own repository, each of these tools is the product.
_TOOLS = ("python", "cmake", "gcc", "cuda")


class Asks:
    def __init__(
        self, prompts: Sequence[Prompt], meanings: Meanings, repo: str, is_known: bool
    ) -> None:
        """`is_known`: the prompts include those of the issue's template."""
        owners = {
            prompt: owner
            for prompt in prompts
            if prompt.topic == "version" or prompt.topic in _TOOLS
            if (owner := meanings.owner(prompt.label, repo)) == Owner.BY_NAME
            or prompt.topic == "version"
        }
        # A log has lines such as "libfoo version: 2" too.
        headed = {prompt for prompt in owners if is_known or prompt.level < PLAIN}
        # A framework's profile serves projects whose own version is not the framework's.
        doubtful = headed if is_known or not meanings.is_framework else set()
        likely = [p for p in owners if owners[p] < (Owner.OTHER if p in doubtful else Owner.MAYBE)]
        surest = min((owners[prompt] for prompt in likely), default=Owner.OTHER)
        versions = {prompt for prompt in likely if owners[prompt] == surest}

        #: The prompts whose answer is surely the product's version, and those whose answer is not.
        self.sure = versions & headed if surest <= meanings.least_sure(repo) else set()
        self.unsure = set() if meanings.is_framework else headed - self.sure
        topics = {prompt: None if prompt in owners else prompt.topic for prompt in prompts}
        self.names = _names(topics | dict.fromkeys(versions, "version"), is_known)


def required_by(outline: Outline, meanings: Meanings, repo: str) -> dict[str, str]:
    """The template's own label for each thing that it requires, by that thing's name."""
    required: dict[str, str] = {}
    for prompt, names in Asks(outline.prompts, meanings, repo, is_known=True).names.items():
        for name in names:
            if outline.template.fields:
                is_required = prompt.required and prompt.type != "checkboxes"
            else:
                is_required = name in _REQUIRED_IN_MARKDOWN and not prompt.optional
            if is_required:
                required.setdefault(name, prompt.label)
    return required


def _names(topics: dict[Prompt, str | None], is_known: bool) -> dict[Prompt, tuple[str, ...]]:
    # The environment stands for these, unless they have prompts of their own.
    meant = ("version", "os") if is_known else ("os",)
    environment = tuple(name for name in meant if name not in topics.values())
    names: dict[Prompt, tuple[str, ...]] = {}
    required: set[str | None] = set()
    for prompt, topic in topics.items():
        found = environment if topic == "environment" else (topic,) if topic else ()
        # A form's second required field on a topic is a request of its own.
        if not found or topic == "kind" or (prompt.required and topic in required):
            found = ("section:" + "-".join(re.findall(r"[^\W_]+", prompt.label.casefold()))[:60],)
        names[prompt] = found
        if prompt.required:
            required.add(topic)
    return names
