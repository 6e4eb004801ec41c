// Talking to the preview's server.
class Refusal extends Error {
  constructor(answer) {
    super(said(answer.problem));
    this.answer = answer;
  }
}

async function call(path, body) {
  const sent = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, sent).catch(() => {
    throw new Refusal({ problem: t("The preview has stopped. Start it again; what you typed stays here.") });
  });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

function showProblem(id, problem) {
  if (byId(id).textContent !== problem) byId(id).textContent = problem;
  byId(id).hidden = !problem;
}

// Whether the work was done. If not, the element `problemId` says why.
async function attempt(problemId, work) {
  try {
    await work();
    showProblem(problemId, "");
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(problemId, error.message);
    return false;
  }
}

// Runs one at a time. What is typed meanwhile goes into the next run.
function refresher(busyIds, problemId, work) {
  let [isRunning, isWanted] = [false, false];
  const setBusy = (busy) => {
    isRunning = busy;
    for (const id of busyIds) byId(id).setAttribute("aria-busy", busy);
  };
  return async () => {
    isWanted = true;
    if (isRunning) return;
    setBusy(true);
    try {
      while (isWanted) {
        isWanted = false;
        await attempt(problemId, () => work(() => isWanted));
      }
    } finally {
      setBusy(false);
    }
  };
}

let doneTimer;

function announce(text) {
  byId("done").replaceChildren(element("div", "", text));
  clearTimeout(doneTimer);
  doneTimer = setTimeout(() => byId("done").replaceChildren(), 6000);
}
