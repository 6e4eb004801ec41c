"""Without a database, two looks at one issue can both post. Each then deletes the later copy."""

from bot.conversation.look import Look
from bot.conversation.memory import SEAL, digest
from bot.conversation.thread import position


def delete_doubles(look: Look) -> int:
    _, thread, _ = look.read()
    seen: set[str] = set()
    count = 0
    for comment in sorted([*thread.own, *thread.confirmations, *thread.reminders], key=position):
        # Two replies may differ, if the reporter edited the issue between them.
        what = "the reply" if SEAL.search(comment.body) else digest(comment.body)
        if what in seen:
            look.forge.delete_comment(look.ref, comment.id)
            count += 1
        seen.add(what)
    return count
