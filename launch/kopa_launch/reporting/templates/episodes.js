"use strict";
// What the two viewers share. Every string from a run reaches the page through append(), which makes a text node of it.
const data = JSON.parse(document.getElementById("data").textContent);
const { texts, causes } = data;
const [filters, list, detail, count] = ["filters", "list", "detail", "count"].map((id) => document.getElementById(id));
const ROWS_AT_A_TIME = 200;
const NOTE = "※";

function node(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

const plain = (text) => text.normalize("NFC").toLowerCase();
const figure = (value) => (value === null ? "n/a" : value.toFixed(2));
const verdict = (episode) => node("span", `strong ${episode.outcome}`, causes[episode.cause] ?? episode.outcome);
const part = (title, text) => (text === null ? [] : [node("h3", "", title), node("pre", "", text)]);

// Gives a test of whether a task, or one of some episodes of it, holds the text.
function searching(text) {
  const wanted = plain(text.trim());
  if (!wanted) return () => true;
  const hits = texts.map((each) => plain(each).includes(wanted));
  const holds = (turn) => hits[turn.action] || turn.replies.some((reply) => hits[reply]);
  return (task, episodes) =>
    plain(`${task.id} ${task.question} ${task.translation}`).includes(wanted) || episodes.some(({ turns }) => turns.some(holds));
}

// A table of "rows" has its headings on top, and one of "values" has them on the left.
function grid(kind, rows) {
  const isHeading = (y, x) => (kind === "rows" ? y : x) === 0;
  const cell = (text, y, x) => (isHeading(y, x) ? node("th", "", text) : node("td", "", node("span", "", text)));
  const lines = rows.map((cells, y) => node("tr", "", ...cells.map((text, x) => cell(text, y, x))));
  return node("div", "scrolls", node("table", kind, ...lines));
}

// A result is a head; then the values that all rows share, and a table; then notes, of which one may list examples.
// A cell's own bars and line breaks are escaped, so splitting is safe.
function result(text) {
  const [head, ...rest] = text.split("\n");
  const end = rest.findIndex((line) => line.startsWith(NOTE));
  const [body, notes] = end < 0 ? [rest, []] : [rest.slice(0, end), rest.slice(end)];
  const shown = [node("pre", "", head)];
  const pairs = body[0]?.split("|").map((pair) => pair.match(/^([^=[]*(?:\[.*?\])?)=(.*)$/)?.slice(1));
  if (pairs?.every(Boolean)) {
    const shared = body.shift();
    shown.push(body.length ? node("pre", "", shared) : grid("values", pairs));
  }
  if (body.length) shown.push(grid("rows", body.map((line) => line.split("|"))));
  for (const block of notes.join("\n").split(NOTE).slice(1)) {
    const [note, ...lines] = block.trimEnd().split("\n");
    shown.push(node("pre", "quiet", NOTE + note));
    const examples = lines.map((line) => line.match(/^([^:[]*(?:\[.*?\])?): (.*)$/)?.slice(1) ?? ["", line]);
    if (examples.length) shown.push(grid("values", examples));
  }
  return node("div", "reply", ...shown);
}

function played(turns) {
  const reply = (text, error) =>
    !error && /^r\d+: /.test(text) ? result(text) : node("pre", error ? "reply failed" : "reply", text);
  return turns.flatMap((turn) => [
    node("pre", "action", texts[turn.action].replace(/(?<=<tool_call>)\n|\n(?=<\/tool_call>)/g, "") || "(nothing)"),
    ...turn.replies.map((at, call) => reply(texts[at], turn.errors[call])),
  ]);
}

function heading(task) {
  const about = [task.id, ...task.groups.platform, ...task.groups.pattern, task.rung].filter(Boolean);
  return [node("p", "question", task.question), ...translation(task), node("p", "quiet", about.join(" · "))];
}

function outcome(episode) {
  const why = [episode.evidence, episode.fault].filter(Boolean).join("; ");
  return node("p", "", verdict(episode), why && `: ${why}`, node("span", "quiet", ` · ${episode.tokens} tokens`));
}

function scores(episode, task) {
  const { response, environment, action, action_ungated, reasons } = episode.score;
  const axes =
    `RESPONSE ${figure(response)} · ENVIRONMENT ${figure(environment)} · ` +
    `ACTION ${figure(action)}, ungated ${figure(action_ungated)}`;
  return [
    ...part("Final workspace", task.state && (episode.state.join("\n") || "(empty)")),
    node("h3", "", "Scores"),
    ...[axes, ...reasons].map((reason, at) => node("p", at ? "reason" : "reason strong", reason)),
  ];
}

const expected = (task) => [
  ...part("Expected answer", task.answer),
  ...part("Expected workspace", task.state && task.state.join("\n")),
];

const sides = (...columns) => node("div", "sides", ...columns.map((children) => node("div", "", ...children)));

// Lists the `items` that `matching` keeps, each as `label` gives it, and puts what `show` gives beside the list.
function browse(items, matching, label, show) {
  function row(item) {
    const button = node("button", "", ...label(item));
    button.addEventListener("click", () => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      detail.replaceChildren(...show(item));
      detail.scrollTop = 0;
    });
    return button;
  }

  function extend(found) {
    list.append(...found.slice(0, ROWS_AT_A_TIME).map(row));
    if (found.length > ROWS_AT_A_TIME) {
      const more = node("button", "quiet", `${found.length - ROWS_AT_A_TIME} more…`);
      more.addEventListener("click", () => {
        more.remove();
        extend(found.slice(ROWS_AT_A_TIME));
      });
      list.append(more);
    }
  }

  function refresh() {
    const found = items.filter(matching(Object.fromEntries(new FormData(filters))));
    count.value = `${found.length} of ${items.length}`;
    list.replaceChildren();
    detail.replaceChildren(node("p", "quiet", "Nothing matches."));
    extend(found);
    list.scrollTop = 0;
    list.firstChild?.click();
  }

  function choose(chosen) {
    filters.reset();
    for (const [name, value] of chosen) {
      const field = filters.elements.namedItem(name);
      if (field) field.value = value;
    }
    refresh();
  }

  filters.addEventListener("input", refresh);
  filters.addEventListener("submit", (event) => event.preventDefault());
  for (const link of document.querySelectorAll("[data-filter]")) {
    link.addEventListener("click", () => choose([[link.dataset.filter, link.dataset.value]]));
  }
  // A link can open the viewer filtered: report.html?cause=loop&domain=law
  choose(new URLSearchParams(location.search));
}

function translation(task) {
  return task.translation ? [node("p", "translation", task.translation)] : [];
}
