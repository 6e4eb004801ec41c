"""Where a sentence gives a credential away: "login failed with password hunter for root".

Any word can be a password, so it is the words that a message goes on with that are listed, as in
"password authentication failed". One that the list lacks costs the quote only that word.
"""

import re

_ORDINARY_WORDS = """
    a about after again against also an and are argument as at auth authentication authorization be
    because been before being box but by can cannot chain change check config confirmation contain
    correctly could count data dialog did do does during empty encoding encryption entry error
    exceed exception expire expiry fail failure fetch field file for format found from get give
    given had has hash hashing have header here id if in incorrect input invalid is it length like
    link list login longer manager match matches may method mismatch missing must name need never no
    not null number of on only option or parameter plugin policy prompt property provider recovery
    require reset seem sent set should since size so storage store strength string such support than
    that the then this to too type unknown unless until used using validation value variable
    verification via was were when where which while will with within without would wrong yet
"""
_WORD_END = r"(?=[.,;:!?)'\"`\]]*(?:[^!-~]|$))"
#: Also a participle or a contraction: "expired", "isn't".
_ORDINARY = rf"(?:(?:{'|'.join(_ORDINARY_WORDS.split())})s?|[a-z]{{3,}}ed|[a-z]+n't){_WORD_END}"
_NAME = (
    r"(?:pass(?:word|wd|phrase|code)|(?<![a-z])pwd?|(?:client|app)[ _-]?secret"
    r"|(?:api|access|secret|auth|licen[cs]e)[ _-]?(?:key|token)"
    # By themselves, these are as often a parser's token, a compiler's pass or a cluster's secret.
    r"|\buser(?:name)? \S{1,80} (?:and )?pass"
    r"|\b(?:with|using) (?:the )?(?:secret|token|credentials?|pin))"
)
_WHOSE = r"for (?:user )?(?!'?https?:)\S{1,80}"
_VERB = r"is|was|(?:(?:is|was) )?(?:set|changed) to"
#: From the name to the value.
_LINK = rf"(?: (?:{_WHOSE} )?(?:{_VERB}):?| {_WHOSE}:| (?:provided|supplied|given|used):| -+>?)? "
_EDGE = r"[\w!@#$%^&*~+\u00c0-\u052f]"
_WORD = rf"{_EDGE}(?:[!#-&(-_a-~\u00c0-\u052f]*{_EDGE})?"

SPOKEN = [
    re.compile(source, re.ASCII | re.IGNORECASE)
    for source in (
        rf"{_NAME}{_LINK}(?P<mark>['\"`])(?P<value>(?:(?!(?P=mark)).)+)",
        rf"{_NAME}{_LINK}[(<\[]?(?!hidden]|{_ORDINARY})(?P<value>{_WORD})",
        rf"(?:密码|口令|[密秘]钥|令牌) ?['\"“]?(?=[!-~]{{4}})(?P<value>{_WORD})",
    )
]
