// Copy buttons, links to findings, and the entries that are built when they are opened.

function startStepper(view) {
  if (view.querySelector(".stage")) return;
  const { steps, targetOutput = null } = readData(view);
  buildStepper(view, { ...steps, targetOutput }, view.closest(".entry").querySelector(".code"));
}

function buildOpenEntries() {
  document.querySelectorAll(".entry[open]").forEach(buildDeferredBody);
  document.querySelectorAll(".entry[open] .stepper[open]").forEach(startStepper);
}

async function copyToClipboard(button) {
  const outcome = await navigator.clipboard?.writeText(readData(button)[button.dataset.copy]).then(
    () => "Copied",
    () => null,
  );
  const status = document.querySelector("[role=status]");
  status.textContent = outcome ?? "The browser refused to copy";
  button.dataset.label ??= button.textContent;
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = status.textContent;
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

function openLinkedEntry() {
  const entry = document.getElementById(location.hash.slice(1));
  if (!entry?.matches("details")) return;
  if (entry.hidden) clearFindingFilters();
  entry.open = true;
  buildOpenEntries();
  entry.querySelector("summary").focus({ preventScroll: true });
  entry.scrollIntoView();
}

document.addEventListener("click", ({ target }) => target.matches("[data-copy]") && copyToClipboard(target));
document.addEventListener("toggle", buildOpenEntries, true);
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || !forms.length || event.target.matches("[type=search], select")) return;
  event.preventDefault();
  forms[0].querySelector("[type=search]").focus();
});
addEventListener("hashchange", openLinkedEntry);
buildOpenEntries();
openLinkedEntry();
