const form = document.querySelector(".filters");
const claims = [...document.querySelectorAll("[data-claim]")];
const texts = new Map();

const fold = (text) => text.toLowerCase().replaceAll("\u2019", "'");

// Read on the first search, so that a large report opens at once.
function textOf(claim) {
  if (!texts.has(claim)) {
    const parts = [...claim.querySelectorAll("[data-search]")].map((part) => part.textContent);
    texts.set(claim, fold(parts.join(" ")));
  }
  return texts.get(claim);
}

function filter() {
  const { words, outcome, authority } = form.elements;
  // A number stays with the word before it: "FAQ 7" is one source.
  const wanted = fold(words.value).trim().replace(/\s+/g, " ").split(/ (?!\d+\b)/).filter(Boolean);
  for (const claim of claims) {
    claim.hidden = !(
      (!outcome.value || claim.dataset.outcome.split(" ").includes(outcome.value)) &&
      (!authority.value || claim.dataset.authority === authority.value) &&
      wanted.every((word) => textOf(claim).includes(word))
    );
  }
  for (const group of document.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-claim]:not([hidden])");
  }
  const shown = claims.filter((claim) => !claim.hidden).length;
  form.querySelector("output").textContent = `${shown} of ${claims.length} claims`;
  document.querySelector(".nothing").hidden = shown > 0;
}

function revealLinked() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) {
    form.reset();
    filter();
  }
  if (target.matches("[data-claim]")) (target.closest("details") ?? target.querySelector("details")).open = true;
  target.scrollIntoView();
}

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("[data-print]:not([open])")];
  for (const claim of openedForPrint) claim.open = true;
});
addEventListener("afterprint", () => {
  for (const claim of openedForPrint) claim.open = false;
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    form.elements.words.focus();
  }
});
addEventListener("hashchange", revealLinked);
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields are cleared only after the event.
form.addEventListener("reset", () => setTimeout(filter));

form.hidden = false;
filter();
revealLinked();
