import io
import json
import random

import pytest

from bot.attachments import MAX_LOG_BYTES, ocr, read_log, with_pictures
from bot.models import Attachment, Issue, Unreadable
from bot.triage.matching.misreading import Mender
from tests.reports import LIBGL, plan_of

ISSUE = Issue("It fails when I run it", "Version: 1.2")
CHINESE_LOG = f"正在加载模型，请稍候\n{LIBGL}（找不到文件）\n"


@pytest.fixture
def attach(cli, tmp_path):
    def run(name, data):
        (tmp_path / name).write_bytes(data)
        return cli("replay", "-", "--json", "--attach", name, stdin=f"{ISSUE.title}\n{ISSUE.body}")

    return run


def rules_in(result):
    assert result.exit_code == 0, result.stderr
    return [finding["rule"] for finding in json.loads(result.stdout)["findings"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_log_reads_the_same_however_it_was_saved(attach, encoding, line_end):
    result = attach("run.log", CHINESE_LOG.replace("\n", line_end).encode(encoding))
    [finding] = json.loads(result.stdout)["findings"]
    assert (finding["evidence"], finding["file"]) == (f"run.log: {LIBGL}(找不到文件)", "run.log")


@pytest.mark.parametrize("damage", [b"\xe4\xb8", b"\xff\x81\x8d", b"\0\0\0", b"\x1b[31m"])
def test_a_log_with_stray_bytes_is_still_read(attach, damage):
    assert rules_in(attach("run.log", damage.join([CHINESE_LOG.encode()] * 2))) == ["libgl"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "log", [CHINESE_LOG, "密码：", "\x1b[31m加载失败\x1b[0m\n", "ok\n" * 10**5], ids=range(4)
)
def test_a_log_cut_in_a_character_loses_only_that(log, encoding):
    assert read_log(f"{log}找不到文件".encode(encoding)[:-1]) == f"{log}找不到文\ufffd"


def test_a_cut_in_the_middle_of_a_log_hides_no_secret(attach):
    data = CHINESE_LOG.encode() + "错".encode()[:2] + "\n密码：Zx81kQ0pLm\n".encode()
    assert read_log(data) == f"{CHINESE_LOG}\ufffd\n密码：Zx81kQ0pLm\n"
    assert [secret["line"] for secret in json.loads(attach("a.log", data).stdout)["secrets"]] == [4]


def test_a_secret_in_a_log_or_its_name_is_not_repeated(attach):
    output = attach("Zx81kQ0pLm.log", f"password=Zx81kQ0pLm\n{LIBGL}".encode()).stdout
    assert {"kind": "password", "line": 1, "file": "[hidden].log"} in json.loads(output)["secrets"]
    assert "Zx81" not in output


def test_a_long_log_is_read_to_its_end(attach):
    chatter = "Skip loading key: backbone_stage1_conv_weight\n" * 2000
    assert rules_in(attach("run.log", f"{chatter}{LIBGL}".encode())) == ["libgl"]


def test_too_large_a_log_is_refused(attach):
    result = attach("run.log", b"a" * (MAX_LOG_BYTES + 1))
    assert (result.exit_code, result.stderr) == (1, "run.log: larger than 2,000,000 bytes\n")


def test_without_the_extra_a_picture_says_what_to_install(attach, monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    assert "`ocr` extra" in attach("shot.png", b"").stderr


@pytest.mark.parametrize(
    "style", [{"dark": True, "columns": 60}, {"dark": False, "jpeg_quality": 60}], ids=str
)
def test_a_screenshot_gives_the_finding_of_its_text(attach, screenshot, style):
    result = attach("shot.png", screenshot(f"user@host:~/桌面/项目$ python a.py\n{LIBGL}", **style))
    assert rules_in(result) == ["libgl"]
    assert "read from your picture" in result.stdout


@pytest.mark.usefixtures("screenshot")
def test_a_chart_gives_no_error(attach):
    from PIL import Image, ImageDraw

    chart, chance, file = Image.new("RGB", (640, 400), "white"), random.Random(1), io.BytesIO()
    pen = ImageDraw.Draw(chart)
    pen.line([(x, 200 + chance.randrange(99)) for x in range(0, 640, 9)], "blue")
    pen.text(
        (30, 20), "Test error by epoch\nError: 0.12\nMean Squared Error", "black", font_size=24
    )
    chart.save(file, "PNG")
    result = json.loads(attach("loss.png", file.getvalue()).stdout)
    assert (result["error"], result["findings"]) == (None, [])


@pytest.mark.usefixtures("screenshot")
def test_ocr_has_limits(monkeypatch):
    from PIL import Image

    Image.new("1", (5000, 5000)).save(file := io.BytesIO(), "PNG")
    with pytest.raises(Unreadable, match="over 20,000,000 pixels"):
        ocr.read_picture(file.getvalue())
    with pytest.raises(Unreadable, match="damaged"):
        ocr.read_picture(b"%!PS-Adobe")
    monkeypatch.setattr(ocr, "MAX_SECONDS", 0.001)
    with pytest.raises(Unreadable, match="took over"):
        ocr.try_out()


def plan_with(triages, *texts):
    pictures = [Attachment("shot", text, picture=True) for text in texts]
    return plan_of(triages["default"], with_pictures(ISSUE, pictures, triages["default"]))


def test_an_unknown_error_that_was_read_in_a_picture_is_not_asked_for(triages):
    plan = plan_with(triages, "a photo of a cat", "ValueError: the rotor is stuck")
    assert (plan.error, plan.missing) == ("ValueError: the rotor is stuck", ())
    assert plan.comment is None


def test_a_secret_in_a_picture_is_flagged(triages):
    comment = plan_with(triages, "$ login --password=Zx81kQ0pLm").comment
    assert ("a password in a picture" in comment, "Zx81" in comment) == (True, False)


@pytest.mark.parametrize(
    "misread",
    [
        "lmportError: 1ibGL.so.l: cannot openshared object fi1e: No such file or directory",
        "ImportError: libGL. so. 1: cannot open sha\nred 0bject file",
    ],
)
def test_misreadings_are_forgiven_in_pictures_only(triages, misread):
    assert [finding.rule for finding in plan_with(triages, misread).findings] == ["libgl"]
    assert plan_of(triages["default"], Issue(ISSUE.title, misread)).findings == ()


@pytest.mark.parametrize(
    ("seen", "mended"),
    [
        ("No modulenamed 'ro1l'", "No module named 'roll'"),
        ("No module named 'roll.call'", "No module named 'roll.call'"),
        ("cache s1ot 10 is fu11", "cache slot 10 is full"),
        ("cache s1ot ten is fu11", "cache s1ot ten is fu11"),
    ],
)
def test_only_a_whole_match_is_mended(seen, mended):
    assert Mender(["no module named 'roll'", r"cache slot \d+ is full"]).mended(seen) == mended
