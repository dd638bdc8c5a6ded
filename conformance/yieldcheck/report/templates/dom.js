// Helpers that the other scripts share. The page has all of them in one module.

// Strings become text nodes, so users' text is never parsed as markup.
function createElement(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// An entry's JSON is parsed only when it is used.
function readData(element) {
  const container = element.closest(".entry, .repeat, section");
  return JSON.parse(container.querySelector("script").textContent);
}

function buildDeferredBody(entry) {
  const deferred = entry.querySelector("noscript");
  if (deferred) deferred.outerHTML = deferred.textContent; // the template's own, escaped markup
}
