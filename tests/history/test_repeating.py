import pytest

from bot.history.repeating import MOST_CHARACTERS, Order, order_in, repeatable

URL = "https://github.com/acme/widgets/issues/7"
FENCE = "```"


@pytest.fixture
def repeat(triages):
    return lambda text: repeatable(
        text, URL, lambda raw: triages["default"].reader.secrets.mask_each([raw])[0]
    )


@pytest.mark.parametrize(
    ("comment", "order"),
    [
        ("Oil it.\r\n/BOT  Remember \r\n", Order("")),
        ('/bot remember "belt  slips"\nOil it.', Order("belt slips")),
        ("/bot remember 「皮带打滑」", Order("皮带打滑")),
        ("/bot remember belts", Order(None)),
        ("> a quotation\n/bot remember", Order("")),
        ("~~~\n/bot remember\n~~~", None),
        ("- a list\n\n  ```\n  /bot remember\n  ```", None),
        ("Code:\n\n    /bot remember", None),
        ("<!--\n\n/bot remember\n\n-->", None),
        ("<pre>\n\n/bot remember\n</pre>", None),
        ("`a span\n/bot remember\nover lines`", None),
        ("/bot remembers", None),
        ("> [!NOTE]\n> /bot remember", None),
    ],
)
def test_where_a_command_counts(comment, order):
    assert order_in(comment) == order


@pytest.mark.parametrize(
    ("comment", "repeated"),
    [
        (
            "> my log\n> more\n\n**Oil** it:\n\n1. first\n2. second\n/bot remember",
            "**Oil** it:\n\n1. first\n2. second",
        ),
        (
            "@ann Oil it, or ask @acme/belts or a@example.com",
            "Oil it, or ask `@acme/belts` or a@example.com",
        ),
        ("请联系@bo处理", "请联系`@bo`处理"),
        (
            "Oil it.\n/close\n/assign @ann\n/usr/bin/oil does that",
            "Oil it.\n`/close`\n`/assign` `@ann`\n/usr/bin/oil does that",
        ),
        ("/tmp must be writable\n/bot off", "`/tmp` must be writable"),
        ("@ann /close", "`/close`"),
        ("/bot remember\n@ann Oil it.", "Oil it."),
        ("@ann, @types/node must be 20", "`@types/node` must be 20"),
        (
            "> my log\n\n> [!WARNING]\n> Back up first.\n>\n> Ask @ann.\nOil it.",
            "> [!WARNING]\n> Back up first.\n>\n> Ask `@ann`.\n\nOil it.",
        ),
        ("> my log\n> [!NOTE]\n\n> > [!NOTE]\n> > mine\n\nOil it.", "Oil it."),
        (
            "https://example.com/f?v=2&sig=x7k2&u=q8Zr2LmX9vTb4NcYw3#code=abc",
            "https://example.com/f?v=2&sig=[hidden]&u=[hidden]#code=[hidden]",
        ),
        (
            f"{FENCE}py\n@cache\n\n> 1\n/close\n{FENCE}",
            f"{FENCE}py\n@cache\n\n> 1\n /close\n{FENCE}",
        ),
        (f"{FENCE}\nunclosed", f"{FENCE}\nunclosed\n{FENCE}"),
        ("See #12", "See [#12](https://redirect.github.com/acme/widgets/issues/12)"),
        (
            "Log in with password=Zx81kQ0pLm or q8Zr2LmX9vTb4NcY",
            "Log in with password=[hidden] or [hidden]",
        ),
        ("Check out 9f3ac01e. <!-- between us -->", "Check out 9f3ac01e. "),
        ("Oil it.\n— issuebot · ⏰", "Oil it."),
    ],
)
def test_what_is_repeated(repeat, comment, repeated):
    assert repeat(comment) == repeated


@pytest.mark.parametrize(
    "link",
    [
        "https://example.com/watch?v=q8Zr2LmX9vT",
        "[the guide](https://example.com/docs?page=install&v=2#linux)",
        "https://example.com?author=ann&q=is%3Aopen",
        "https://example.com/a/b#issuecomment-1234567890",
    ],
)
def test_an_ordinary_link_stays_whole(repeat, link):
    assert repeat(f"See {link} first.") == f"See {link} first."


def test_a_long_answer_is_cut_at_a_paragraph(repeat):
    paragraph = "Oil the belt. " * 30
    assert repeat("\n\n".join([paragraph] * 9)) == f"{paragraph}\n\n{paragraph}\n\n…"


@pytest.mark.parametrize(
    "block", ["Oil the belt. " * 200, f"{FENCE}\n" + "oil --belt\n" * 300 + FENCE]
)
def test_one_long_block_is_not_dropped(repeat, block):
    text = repeat(block)
    assert MOST_CHARACTERS / 2 < len(text) < MOST_CHARACTERS + 10
    assert text.count(FENCE) % 2 == 0
