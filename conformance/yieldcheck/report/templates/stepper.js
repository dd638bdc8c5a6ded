// The step-through view. It draws what yieldcheck.stepping records, and only ever as text.

const ROLES = ["oracle", "target"];

function drawOmitted(count, noun) {
  return count && createElement("div", "omitted", `… ${count} more ${noun}${count > 1 ? "s" : ""} not recorded`);
}

// Long output scrolls, so the keyboard must be able to reach it.
function drawText(...children) {
  return Object.assign(createElement("pre", "", ...children), { tabIndex: 0 });
}

function drawFrame(frame, previousFrames, depth) {
  const previousLocals = new Map(previousFrames.find((each) => each.name === frame.name)?.locals);
  const drawn = createElement(
    "div",
    "frame",
    createElement(
      "header",
      "",
      createElement("b", "", frame.name === "<module>" ? "driver" : frame.name),
      frame.state && createElement("span", `badge ${frame.state}`, frame.state),
      frame.line && createElement("small", "", `line ${frame.line}`),
    ),
    frame.delegate && createElement("div", "delegate", `→ ${[...(frame.via ?? []), frame.delegate].join(" → ")}`),
    ...(frame.locals ?? []).map(([name, value]) =>
      createElement("div", previousLocals.get(name) === value ? "" : "changed", `${name} = ${value}`),
    ),
    drawOmitted(frame.omitted_locals, "variable"),
  );
  drawn.title = frame.kind ?? "";
  drawn.style.setProperty("--depth", depth);
  return drawn;
}

// Each generator that nothing delegates to, followed by its chain of delegates.
function drawChains(frames, previousFrames) {
  const delegates = new Set(frames.map((frame) => frame.delegate));
  const heads = frames.filter((frame) => !delegates.has(frame.name));
  const remaining = new Map(frames.map((frame) => [frame.name, frame]));
  const drawn = [];
  for (let frame of [...heads, ...frames]) {
    for (let depth = 0; remaining.delete(frame?.name); depth++) {
      drawn.push(drawFrame(frame, previousFrames, depth));
      frame = remaining.get(frame.delegate);
    }
  }
  return drawn;
}

function drawFrames(recording, index, captionSuffix = "") {
  const getFrames = (stepIndex, key) => (recording.steps[stepIndex]?.[key] ?? []).map((n) => recording.frames[n]);
  const previousFrames = [...getFrames(index - 1, "stack"), ...getFrames(index - 1, "lifted")];
  const stack = getFrames(index, "stack").map((frame) => drawFrame(frame, previousFrames, 0));
  const lifted = drawChains(getFrames(index, "lifted"), previousFrames);
  const step = recording.steps[index];
  return createElement(
    "div",
    "",
    createElement("p", "caption", "On the stack", captionSuffix),
    createElement("div", "stack", ...stack, drawOmitted(step.omitted_stack, "frame")),
    lifted.length && createElement("p", "caption", "Off the stack", captionSuffix),
    createElement("div", "lifted", ...lifted, drawOmitted(step.omitted_lifted, "generator")),
  );
}

function describePosition(recording, step) {
  if (step.line) return `About to run line ${step.line}`;
  if (recording.ending === "stopped") return "The recording stops here, at its limit";
  return recording.ending ? `Ended: ${recording.ending}` : "Ended";
}

function drawOutput(recording, index) {
  const printed = recording.steps.slice(0, index + 1).map((step) => step.output);
  const latest = printed.pop();
  if (!latest && !printed.some(Boolean)) return [];
  const output = drawText(printed.join(""), latest && createElement("mark", "", latest));
  return [createElement("p", "caption", "Printed"), output];
}

// A side that shows no frames of its own gets the oracle's, until the two differ.
function drawPane(data, position, side) {
  const row = data.rows[position];
  const hasDiverged = position >= (data.difference ?? Infinity);
  const recording = data[ROLES[side]];
  const step = recording?.steps[row[side]];
  const drawNote = (text) => createElement("p", "muted", text);
  const parts = [step ? createElement("p", "position", describePosition(recording, step)) : drawNote("This side's steps were not recorded.")];
  const oracleStep = data.oracle?.steps[row[0]];
  if (recording?.disturbed) parts.push(drawNote("Recording changed what this side does."));
  if (step?.stack) {
    parts.push(drawFrames(recording, row[side]));
  } else if (oracleStep?.stack && !hasDiverged && (!step || step.line === oracleStep.line) && !recording?.frames.length) {
    const borrowed = drawFrames(data.oracle, row[0], " (the oracle's)");
    borrowed.className = "borrowed";
    parts.push(borrowed);
  } else if (step?.line) {
    parts.push(drawNote("This side does not show its frames."));
  }
  if (step) {
    parts.push(...drawOutput(recording, row[side]));
  } else if (side && data.targetOutput) {
    parts.push(createElement("p", "caption", "Printed by the end"), drawText(data.targetOutput));
  }
  return parts;
}

// Without the target's steps, it is where the oracle first prints what the target did not.
function findFirstDifference(data) {
  if (data.targetOutput === null || !data.oracle) return data.difference;
  let printed = "";
  const row = data.oracle.steps.findIndex((step) => !data.targetOutput.startsWith((printed += step.output)));
  return row < 0 ? null : row;
}

function buildStepper(view, data, listing) {
  const last = data.rows.length - 1;
  const difference = findFirstDifference(data);
  const getStep = (position, side) => data[ROLES[side]]?.steps[data.rows[position][side]];
  const driverLines = new Set(data.driver_lines);
  const driverRows = [...data.rows.keys()].filter((position) =>
    ROLES.some((_, side) => driverLines.has(getStep(position, side)?.line)),
  );
  const moves = [
    ["⇤", "Previous driver step", "ArrowUp", (current) => driverRows.findLast((row) => row < current) ?? 0],
    ["←", "Previous statement", "ArrowLeft", (current) => Math.max(current - 1, 0)],
    ["→", "Next statement", "ArrowRight", (current) => Math.min(current + 1, last)],
    ["⇥", "Next driver step", "ArrowDown", (current) => driverRows.find((row) => row > current) ?? last],
    [difference !== null && "First difference", "First difference", "d", (current) => difference ?? current],
    [null, "Start", "Home", () => 0],
    [null, "End", "End", () => last],
  ].map(([text, name, key, move]) => ({ name, key, move, button: text && createElement("button", "", text) }));

  const slider = Object.assign(createElement("input", ""), { type: "range", max: last, value: 0, ariaLabel: "Step" });
  const counter = createElement("output", "");
  const code = listing.cloneNode(true);
  const panes = ROLES.map((role) => createElement("div", `pane ${role}`));
  const stage = Object.assign(createElement("div", "stage", code, ...panes), { tabIndex: 0, role: "group", ariaLabel: "Step view" });
  view.append(
    createElement("div", "controls", ...moves.map((move) => move.button), slider, counter),
    stage,
    createElement("p", "keys", "Keys: ← → one statement, ↑ ↓ one step of the driver, Home, End, D for the first difference."),
  );

  function showStep(position) {
    slider.value = position;
    counter.value = `Step ${position + 1} of ${last + 1}`;
    for (const { button, key, move } of moves.filter((each) => each.button)) {
      if (key === "d") button.classList.toggle("at-difference", position === difference);
      else button.ariaDisabled = move(position) === position;
    }
    ROLES.forEach((role, side) => {
      const heading = createElement("p", "role", role === "oracle" ? "Oracle " : "Target ", createElement("small", "", view.dataset[role]));
      panes[side].replaceChildren(heading, ...drawPane(data, position, side));
      panes[side].querySelector("pre")?.scrollTo(0, 1e6);
      code.querySelector(`.at-${role}`)?.classList.remove(`at-${role}`);
      const line = code.children[getStep(position, side)?.line - code.start];
      line?.classList.add(`at-${role}`);
      if (line) code.scrollTop = line.offsetTop - code.clientHeight / 2;
    });
  }

  for (const { button, name, move } of moves.filter((each) => each.button)) {
    button.title = button.ariaLabel = name;
    button.addEventListener("click", () => showStep(move(slider.valueAsNumber)));
  }
  slider.addEventListener("input", () => showStep(slider.valueAsNumber));
  view.addEventListener("keydown", (event) => {
    const chosen = moves.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    if (!chosen || !view.open || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    showStep(chosen.move(slider.valueAsNumber));
  });
  showStep(0);
}
