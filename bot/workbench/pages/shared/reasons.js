// What the bot and the preview's server say, in Chinese. They say it in English, as the commands do.
const CHINESE_REASONS = {
  "bug": "缺陷",
  "feature": "功能需求",
  "question": "提问",
  "unknown": "未知",
  "kind unknown": "类型未知",
  "version": "版本",
  "os": "操作系统",
  "device": "设备",
  "driver": "驱动",
  "description": "问题描述",
  "reproduction": "复现步骤",
  "log": "日志",
  "error": "报错",
  "secret": "敏感信息",
  "password": "密码",
  "token": "访问令牌",
  "key": "密钥",
  "private-key": "私钥",
  "fix": "解决办法",
  "hint": "排查提示",
  "harmless": "可以忽略",

  // Why the reply is what it is
  "known error: {name}": "已知报错：{name}",
  "missing: {words}": "缺少：{words}",
  "a secret is exposed": "泄露了敏感信息",
  "the version is no longer supported": "该版本已不再支持",
  "like earlier issues: {name}": "相似的历史 issue：{name}",
  "nothing to add": "没有需要补充的",
  "ignored: {words}": "已跳过：{words}",
  "a pull request": "这是 pull request",
  "opened by a bot account": "由机器人账号创建",
  "the issue is closed": "issue 已关闭",
  "the issue is locked": "issue 已锁定",
  "the profile skips its label": "配置方案排除了它的标签",
  "the profile skips its title": "配置方案排除了它的标题",
  "the profile skips its author": "配置方案排除了它的作者",

  // Why a rule keeps quiet
  "the report has its 'unless' text": "issue 中出现了规则的 unless 文本",
  "the report lacks its 'context' text": "issue 中没有规则的 context 文本",
  "the environment contradicts its 'when'": "环境不符合规则的 when 条件",
  "it needs to know the {words}": "规则需要的信息未知：{words}",
  "the report has a real error": "issue 中另有真正的报错",
  "a fallback applies to the decisive line only": "兜底规则只适用于关键报错行",
  "it matches a warning, and the report has another error": "命中的只是警告，issue 中另有报错",
  "the reporter says its 'unless_said' text": "提问者提到了规则的 unless_said 文本",
  "the reporter does not ask about this message": "提问者问的不是这条信息",
  "the reporter says that it is solved": "提问者表示问题已解决",
  "it is a hint, and the reporter knows the cause": "这只是排查提示，而提问者已知道原因",
  "the reporter names its remedy": "提问者已提到这个办法",
  "the reply has its share of findings": "回复中的建议已达上限",
  "its advice is speculative, and the profile does not speculate": "这条建议属于推测，而配置方案未开启 speculate",
  "outranked by {name}": "规则 {name} 优先",
  "the text is not its error": "这段文本不是它的报错",

  // Why a label is set
  "the built-in guess at the kind is {words}": "内置模型推测其类型为{words}",
  "the issue's type or template gives its kind, {words}": "issue 的类型或模板表明它是{words}",
  "a route of the profile": "来自配置方案中的路由",
  "the rule {name}": "来自规则 {name}",
  "a fix is known": "已有解决办法",
  "it lacks: {words}": "缺少{words}",
  "learned, from {words}; right for {name} of {name} held-out {dropped}": "从历史中学得，依据是{words}；在留出的 issue 上正确率为 {name}（共 {name} 个）",
  "the built-in guess": "内置模型的推测",
  "how common it is": "它的常见程度",

  // Why something is not saved
  "this error has an answer by now": "这个报错已经有答案了",
  "there is a rule {name} already; give this one another name": "已有名为 {name} 的规则，请换一个名称",
  "write the answer, in one language or both": "请填写答案，写一种语言即可",
  "the text to match is longer than {name} characters": "要匹配的文本超过了 {name} 个字符",
  "the text to match is too general to have one answer": "要匹配的文本太笼统，不会只有一种答案",
  "{dropped}: use up to 60 letters, digits, '.', '_' and '-'": "规则名称最长 60 个字符，只能包含字母、数字、.、_ 和 -",
  "{dropped}: expected an http or https address": "参考链接应以 http:// 或 https:// 开头",
  "the file has changed meanwhile": "文件已在别处被修改",
  "there is no folder to save to: start the preview with --config DIR": "没有可保存的目录，请在启动预览时加上 --config DIR",
  "mend this first: {name}": "请先修复：{name}",
};

// `{name}` is carried over as it is, `{words}` is a list that is translated in turn, and `{dropped}` is dropped.
const REASON_FORMS = Object.entries(CHINESE_REASONS).map(([english, chinese]) => {
  const source = english.replace(/[.()]/g, "\\$&").replace(/\{(?:name|words)\}/g, "(.+)").replace("{dropped}", "\\w+");
  return [new RegExp(`^${source}$`, "s"), chinese];
});

// What has no translation stays as it is.
function said(english) {
  if (!isChinese) return english;
  for (const [form, chinese] of REASON_FORMS) {
    const values = form.exec(english)?.slice(1);
    const filled = (slot) => (slot === "{name}" ? values.shift() : values.shift().split(", ").map(said).join("、"));
    if (values) return chinese.replace(/\{\w+\}/g, filled);
  }
  return english;
}

const planReason = (reason) => reason.split("; ").map(said).join(isChinese ? "；" : "; ");
