// Search and filters. The URL's query holds their state, so links, reloads and Back all work.

const CASES_PER_PAGE = 200;
const findingForm = document.getElementById("filters:findings");
const caseForm = document.getElementById("filters:cases");
const forms = [findingForm, caseForm].filter(Boolean);
const findings = [...document.querySelectorAll(".finding")];
const cases = (caseForm ? readData(caseForm) : []).map(([name, topic, verdict, detail, ids, causes]) => {
  const searchText = [name, topic, verdict, detail, ...ids].join("\n").toLowerCase();
  return { name, topic, verdict, detail, ids, causes, searchText };
});
let matchingCases = [];
let editedSearchBox = null; // further keystrokes in it replace the history entry

function splitWords(text) {
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}

// A filter with nothing selected allows every value.
function makeFilter(form, name) {
  const selected = new FormData(form).getAll(name).filter(Boolean);
  return (...values) => !selected.length || values.some((value) => selected.includes(value));
}

function getSearchText(finding) {
  buildDeferredBody(finding);
  const parts = [...finding.querySelectorAll("summary .title, .code li, td, th[scope=row], dd")];
  const texts = [finding.id, ...Object.values(finding.dataset), ...parts.map((part) => part.textContent)];
  return texts.join("\n").toLowerCase();
}

function showMatchCount(form, count, total) {
  form.querySelector("output").value = count < total ? `${count.toLocaleString("en")} of ${total.toLocaleString("en")} match` : "";
}

function filterFindings() {
  const words = splitWords(findingForm.elements.q.value);
  const [allowsStatus, allowsKind] = ["status", "kind"].map((name) => makeFilter(findingForm, name));
  for (const finding of findings) {
    const isAllowed = allowsStatus(finding.dataset.status) && allowsKind(finding.dataset.kind);
    finding.hidden = !(isAllowed && words.every((word) => (finding.searchText ??= getSearchText(finding)).includes(word)));
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".finding:not([hidden])");
  }
  showMatchCount(findingForm, findings.filter((finding) => !finding.hidden).length, findings.length);
}

function renderCase({ name, verdict, detail, ids }) {
  const links = ids.map((id) => Object.assign(createElement("a", "", `#${id}`), { href: `#${id}` }));
  return createElement(
    "li",
    "",
    createElement("span", `badge ${verdict}`, verdict),
    createElement("span", "name", name),
    (detail || ids.length) && createElement("small", "", detail, ...links),
  );
}

function showMoreCases() {
  const list = document.querySelector(".cases");
  const start = list.children.length;
  list.append(...matchingCases.slice(start, start + CASES_PER_PAGE).map(renderCase));
  document.querySelector(".more").hidden = list.children.length === matchingCases.length;
}

function filterCases() {
  const words = splitWords(caseForm.elements.case.value);
  const [allowsVerdict, allowsTopic, allowsCause, allowsReason] = ["verdict", "topic", "cause", "reason"].map((name) =>
    makeFilter(caseForm, name),
  );
  matchingCases = cases.filter(
    ({ verdict, topic, detail, causes, searchText }) =>
      allowsVerdict(verdict) &&
      allowsTopic(topic) &&
      allowsCause(...causes) &&
      allowsReason(detail || verdict) &&
      words.every((word) => searchText.includes(word)),
  );
  document.querySelector(".cases").replaceChildren();
  showMoreCases();
  showMatchCount(caseForm, matchingCases.length, cases.length);
}

function applyFilters(form) {
  if (form === findingForm) filterFindings();
  else filterCases();
}

function encodeForm(form) {
  return String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
}

function encodeUrl() {
  const query = forms.map(encodeForm).filter(Boolean).join("&");
  return location.pathname + (query && `?${query}`);
}

function restoreFilters() {
  const query = new URLSearchParams(location.search);
  editedSearchBox = null;
  for (const form of forms) {
    const previousState = encodeForm(form);
    for (const control of form.querySelectorAll("[name]")) {
      if (control.type === "checkbox") control.checked = query.has(control.name, control.value);
      else control.value = query.get(control.name) ?? "";
    }
    if (encodeForm(form) !== previousState) applyFilters(form); // or Back would undo "Show more"
  }
}

function clearFindingFilters() {
  findingForm.reset();
  filterFindings();
  history.replaceState(null, "", encodeUrl() + location.hash);
}

function saveFilters({ target }) {
  // The fragment is dropped: on a reload, a link to a finding would clear the filters that hide it.
  history[target === editedSearchBox ? "replaceState" : "pushState"](null, "", encodeUrl());
  editedSearchBox = target.type === "search" ? target : null;
  applyFilters(target.form);
}

for (const form of forms) {
  form.addEventListener("input", saveFilters);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("focusout", () => (editedSearchBox = null));
}
document.querySelector(".more")?.addEventListener("click", showMoreCases);
addEventListener("popstate", restoreFilters);
if (caseForm) filterCases();
restoreFilters();
