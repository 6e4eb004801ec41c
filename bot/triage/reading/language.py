"""The language of the reporter's own words."""

import re

from bot.models import Language
from bot.triage.reading.prose import Prose

_HAN = re.compile(r"[\u4e00-\u9fff]+")
_KANA_OR_HANGUL = re.compile(r"[\u3041-\u30fa\uac00-\ud7af]")
_TITLE_TAG = re.compile(r"^(?:\s*[\[【][^\]】]{0,12}[\]】])+")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")
# Logs are English too, but never speak of themselves.
_PERSONAL_ENGLISH = re.compile(r"\b(?:i|we|my|our|thanks|thank you|hi|hello|how)[ ,'.!]")
#: One such word counts for as many Chinese characters as a short phrase has.
_PERSONAL_WEIGHT = 8
_LEAST_CHINESE = 3


def _han_count(text: str) -> int:
    return 0 if text.isascii() else sum(map(len, _HAN.findall(text)))


def word_count(text: str) -> int:
    return len(_LATIN_WORD.findall(text)) + _han_count(text) // 2


def language_of(prose: Prose) -> Language:
    """Chinese or English; English also stands in for every other language."""
    title = _TITLE_TAG.sub("", prose.title).strip() or prose.title
    in_title, in_body = _han_count(title), _han_count(prose.body)
    if not in_title + in_body:
        return "en"
    if len(_KANA_OR_HANGUL.findall(title + prose.body)) * 5 > in_title + in_body:
        return "en"
    english = _PERSONAL_WEIGHT * len(_PERSONAL_ENGLISH.findall(f"{title} {prose.body}".lower()))
    # The title is nobody's but the reporter's; a body may hold pasted English or sample Chinese.
    if in_title >= 2 and not _PERSONAL_ENGLISH.search(title.lower()):
        return "zh"
    return "zh" if in_title + in_body >= max(_LEAST_CHINESE, english) else "en"
