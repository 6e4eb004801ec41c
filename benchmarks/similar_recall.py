"""How often an issue's known duplicate is among the nearest earlier issues.

usage: python -m benchmarks.similar_recall FILE.jsonl.gz

Each record may have `duplicate_of`, a list of earlier numbers.
"""

import gzip
import json
import re
import sys
from collections.abc import Sequence
from typing import Any

from bot.forges.payloads import IssueShape, shaped
from bot.models import Plan
from bot.settings.config import load_config
from bot.settings.environment import Environment
from bot.settings.repositories import Policy
from bot.triage import Triage
from bot.workbench.batch import Case, plans_of

# A reference to the duplicate would give the answer away.
_REFERENCE = re.compile(r"\b[A-Z]{2,12}-[0-9]+\b|#[0-9]+")


def recall(records: Sequence[dict[str, Any]]) -> dict[int, float]:
    triage, cases = Triage(load_config(Environment()), "default"), []
    for record in records:
        texts = {key: _REFERENCE.sub("", record[key] or "") for key in ("title", "body")}
        issue = shaped(IssueShape, record | texts | {"state": ""}).record()
        cases.append(Case(issue, triage, Policy()))
    answers = [
        [other.number in map(str, record["duplicate_of"]) for other in plan.similar]
        for record, plan in zip(records, plans_of(cases), strict=True)
        if record.get("duplicate_of") and isinstance(plan, Plan)
    ]
    return {rank: sum(any(one[:rank]) for one in answers) / len(answers) for rank in (1, 5, 10)}


if __name__ == "__main__":
    with gzip.open(sys.argv[1]) as lines:
        for rank, share in recall([json.loads(line) for line in lines]).items():
            print(f"recall at {rank}: {share:.3f}")
