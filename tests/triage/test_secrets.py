import pytest

from bot.models import Issue, Secret
from bot.settings.vocabulary import load_vocabulary
from bot.text.patterns import compile_pattern
from bot.triage.reading.secrets import SecretMasker, expanded
from tests.conftest import ROOT
from tests.reports import plan_of

SECRETS = load_vocabulary(ROOT / "config" / "reading").secrets

VALUE = "Qz7Lm2Xw9Rt4Vb6Nk8Pd"
LEAKS = [
    ("token", "ghp_{}" + "a1" * 8),
    ("token", "export HF_TOKEN=hf_{}" + "a1" * 8),
    ("token", "curl -H 'Authorization: Bearer {}'"),
    ("token", "https://example.com/api?access_token={}&page=2"),
    ("key", "AWS_SECRET_ACCESS_KEY={}"),
    ("key", '"apiKey": "{}"'),
    ("key", 'ak, sk = "mine", "{}"'),
    ("key", 'os.environ["AWS_SECRET_ACCESS_KEY"] = "{}"'),
    ("key", 'os.putenv("API_KEY", "{}")'),
    ("token", "settings['token'] = '{}'"),
    ("password", "ENV['DB_PASSWORD'] = '{}'"),
    ("password", 'System.setProperty("db.password", "{}")'),
    ("key", "serve --api-key {}"),
    ("private-key", "-----BEGIN RSA PRIVATE KEY-----\n{0}\n{0}\n-----END RSA PRIVATE KEY-----"),
    ("password", "git clone https://me:{}@example.com/a.git"),
    ("password", "redis://:p@ss{}@example.com"),
    ("password", "sshpass -p '{}' ssh me@example.com"),
    ("password", "mysql -u root -p{}"),
    ("password", "  storePassword '{}'"),
    ("password", "keytool -list -storepass {}"),
    ("password", "echo '{}' | sudo -S make install"),
    ("password", "machine example.com login me password {}"),
    ("password", "ENV DB_PASSWORD {}"),
    ("password", "define('DB_PASSWORD', '{}');"),
    ("password", '<add key="Password" value="{}"/>'),
    ("password", "['password' => '{}']"),
    ("password", r"{{\"password\":\"{}\"}}"),
    ("token", '"auth": "{}"'),
    ("password", "'client_secret' => '{}'"),
    ("password", "DB_PASSWORD={}"),
    ("password", "PASSWORD=${}!"),
    ("password", "Server=db;Uid=sa;Pwd={};"),
    ("password", "Command '['login', '--password', '{}']' failed"),
    ("password", "get(url, auth=('admin', '{}'))"),
    ("password", "<password>{}</password>"),
    ("password", "- name: DB_PASSWORD\n  value: '{}'"),
    ("password", "root:{}@tcp(db:3306)/app"),
    ("token", "https://example.com/?next=a%26token%3D{}"),
    ("token", "Cookie: theme=dark; sessionid={}"),
    ("token", "https://example.com/blob?sv=1&sig={}"),
    ("token", "https://open.feishu.cn/open-apis/bot/v2/hook/{0}-{0}"),
    ("password", "账号 root，密码：{}，麻烦看下"),
    ("password", r"net use Z: \\nas\share {} /user:bob"),
    ("password", "user root password {}"),
    ("password", "My password ({}) is refused"),
    ("password", "服务器密码{}"),
    ("password", "twine upload -u bob -p {} dist/a.whl"),
    ("password", "echo 'root:{}' | chpasswd"),
    ("password", "export http_proxy=bob:{}@192.0.2.1:8080"),
    ("password", "ftp.login('bob', '{}')"),
    ("key", "ossutil config -i bob -k {}"),
    ("token", "Authorization: {}"),
    ("password", "Command '['mysql', '-u', 'bob', '-p{}']' failed"),
    ("password", "数据库密码改成了{}"),
    ("password", "./deploy_ssh.sh 192.0.2.1 22 root {}"),
]


@pytest.mark.parametrize(("kind", "line"), LEAKS)
def test_flags_a_leak_and_repeats_it_nowhere(triages, kind, line):
    leak = line.format(VALUE)
    plan = plan_of(
        triages["default"], Issue("Login fails", f"Hello\nValueError: cannot use {leak}")
    )
    assert plan.secrets[0].kind == kind
    assert plan.secrets[0].line in (2, 3)
    assert "⚠️" in plan.comment
    assert VALUE not in repr(plan)


def test_masks_every_copy_and_names_the_title(triages):
    plan = plan_of(triages["default"], Issue(f"password={VALUE}", f"ValueError: {VALUE} is wrong"))
    assert plan.secrets == (Secret("password", 0), Secret("password", 1))
    assert plan.error == "ValueError: [hidden] is wrong"


def test_a_log_that_speaks_of_passwords_is_read_to_its_end(triages):
    body = "password authentication failed\n" * 500 + "Version: 2.3.1"
    assert plan_of(triages["default"], Issue("Crash", body)).fields == {"version": "2.3.1"}


def test_a_secret_and_an_error_after_a_flood_of_look_alikes_are_read(triages):
    body = "password=None\n" * 500 + f"ValueError: password={VALUE}"
    plan = plan_of(triages["default"], Issue("Crash", body))
    assert (plan.error, plan.secrets) == (
        "ValueError: password=[hidden]",
        (Secret("password", 501),),
    )


def test_every_copy_of_every_secret_is_masked():
    values = [f"Qz{number}Lm" for number in range(500)]
    texts = ["\n".join(f"密码：{value}" for value in values), " ".join(values)]
    assert SecretMasker(SECRETS).mask_each(texts)[1] == " ".join(["[hidden]"] * 500)


@pytest.mark.parametrize("name", SECRETS.secrets)
def test_a_pattern_alone_finds_the_secret_in_its_example(name):
    spec = SECRETS.secrets[name]
    masker = SecretMasker(SECRETS.model_copy(update={"secrets": {name: spec}}))
    value = compile_pattern(expanded(spec.regex, SECRETS.parts)).search(spec.example)["value"]
    assert masker.mask([spec.example]) == (
        [spec.example.replace(value, "[hidden]")],
        (Secret(spec.kind, spec.example.count("\n")),),
    )


@pytest.mark.parametrize("group", [SECRETS.shared, SECRETS.placeholders, SECRETS.harmless_names])
def test_an_exception_matches_its_example(group):
    for name, shown in group.items():
        assert compile_pattern(shown.regex).search(shown.example), name


@pytest.mark.parametrize(
    "line",
    [
        "password=****",
        "password: <your password>",
        "password = getpass()",
        "wget https://example.com/data.zip -P data2/coco",
        "docker run --name mongo -p 27017:27017 mongo",
        "The login and password fields overlap. Is the user.password column hashed?",
        "配置了 requirepass 之后呢? What does the -storepass option do?",
        "The password SHA256 hash, the password utf-8 bytes and the password field2 differ",
        "Running pass conv_bn_fuse_pass2, then pass Conv2D",
        "login fails with python -u train.py -p resnet50",
        "I pass batch_size=128 and pass model100.onnx",
        "CREATE TABLE u (password VARCHAR2(64)); see reset password #12345",
        "忘记密码Android14上闪退,密码RSA2048加密失败",
        "socket.connect('localhost', 'room1234')",
        "Login fails when I run mvn -Pprod2024 package",
        "echo $password | docker login --password-stdin",
        'errors["password"] = "This field is required"',
        'define("RESET_PASSWORD", "auth/reset")',
        '["api_key", "x86_64-w64-mingw32"]',
        "connect(password=args.password)",
        "TOKEN=${GITHUB_TOKEN}",
        "PASSWORD=$DB_PASSWORD PWD=/home/u",
        "https://pan.baidu.com/s/1abc?pwd=k3j2",
        "pad_token='<|endoftext|>', max_tokens=4096",
        "MOUNT_SERVICE_ACCOUNT_TOKEN=false",
        "KEY_PROJECT_ID=0a1b2c3d4e5f60718293a4b5c6d7e8f9",
        "key = conv2d_12_batch_norm_3_weights",
        "debug1: Next authentication method: password debug1: done",
        "git@github.com:acme/widgets.git and https://example.com:8080/@me",
        "The SDK is on the drive (pwd: k3j2)",
        f"![plot](https://example.com/1.png?token={VALUE}&X-Amz-Signature={VALUE})",
        "链接: https://pan.baidu.com/s/1abc 密码: k3j2",
    ],
)
def test_leaves_the_harmless_alone(triages, line):
    assert plan_of(triages["default"], Issue("Report", line)).secrets == ()
