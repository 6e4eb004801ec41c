// A slow forge and the senders of deliveries, in Node so that they leave the cores to the bot.
// It prints its address, then answers each line of JSON on standard input with one of results.
import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const LATENCY_MS = 200;
const reports = JSON.parse(readFileSync(process.env.REPORTS));
const log = readFileSync(process.env.LOG);
const repository = { id: 1, full_name: "acme/widgets" };
const started = Date.now();
const labels = ["bug", "enhancement", "question", "known-issue", "needs-info"].map((name) => ({ name }));
const agent = new Agent({ keepAlive: true });
let [lastNumber, calls, comments, labelled] = [0, 0, 0, 0];

let withLogs = false;

function issue(number) {
  const { title, body } = reports[number % reports.length];
  const links = [1, 2, 3].map((n) => `\n[${n}.log](${address}/user-attachments/files/${number}/${n}.log)`);
  const created_at = new Date(started + number).toISOString();
  const user = { login: "reporter" };
  return { title, body: withLogs ? body + links.join("") : body, number, user, state: "open", created_at };
}

function answer(method, path) {
  const [, number, part] = path.match(/issues\/(\d+)(\/\w+)?/) ?? [];
  if (path.includes("/labels") && !number) return labels;
  if (path.includes("/contents")) return [];
  if (path.endsWith("/permission")) return { permission: "read" };
  if (path.includes("/collaborators")) return [{ login: "bot", permissions: { push: true } }];
  if (!number) return path.startsWith("/repos") ? repository : { login: "bot" };
  if (method === "GET") return part ? [] : issue(Number(number));
  if (part === "/comments") return { id: ++comments };
  labelled++;
  return labels;
}

function deliver(url) {
  const body = JSON.stringify({
    action: "opened",
    issue: issue(++lastNumber),
    repository,
    sender: { login: "reporter" },
  });
  const signature = createHmac("sha256", process.env.GITHUB_WEBHOOK_SECRET).update(body);
  const headers = {
    "Content-Type": "application/json",
    "X-GitHub-Event": "issues",
    "X-GitHub-Delivery": String(lastNumber),
    "X-Hub-Signature-256": `sha256=${signature.digest("hex")}`,
  };
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const sent = request(`${url}/webhook/github`, { method: "POST", headers, agent }, (reply) => {
      if (reply.statusCode >= 300) reject(new Error(`HTTP ${reply.statusCode}`));
      reply.resume().on("end", () => resolve(performance.now() - start));
    });
    sent.on("error", reject).end(body);
  });
}

async function measure({ url, count, senders, perSecond, logs }) {
  [calls, comments, labelled, withLogs] = [0, 0, 0, logs];
  const start = performance.now();
  const acknowledgements = [];
  async function send() {
    while (acknowledgements.length < count) {
      acknowledgements.push(deliver(url));
      await (perSecond ? sleep(1000 / perSecond) : acknowledgements.at(-1));
    }
  }
  await Promise.all(Array.from({ length: senders }, send));
  const times = (await Promise.all(acknowledgements)).sort((a, b) => a - b);
  while (labelled < count) await sleep(5);
  const seconds = (performance.now() - start) / 1000;
  return { p99: times[Math.ceil(count * 0.99) - 1], rate: count / seconds, calls, comments };
}

const forge = createServer((asked, reply) =>
  asked.resume().on("end", async () => {
    calls++;
    await sleep(LATENCY_MS);
    if (asked.url.endsWith(".log")) return reply.end(log);
    reply.setHeader("Content-Type", "application/json");
    reply.end(JSON.stringify(answer(asked.method, asked.url)));
  }),
);
forge.keepAliveTimeout = 600_000;
await new Promise((resolve) => forge.listen(0, "127.0.0.1", resolve));
const address = `http://127.0.0.1:${forge.address().port}`;
console.log(address);
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await measure(JSON.parse(line))));
}
process.exit();
