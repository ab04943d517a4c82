"use strict";
// Every string from the run reaches the page through append(), which makes a text node of it.
const { tasks, episodes, texts, causes } = JSON.parse(document.getElementById("data").textContent);
const [filters, list, detail, count] = ["filters", "list", "detail", "count"].map((id) => document.getElementById(id));
const ROWS_AT_A_TIME = 200;

function node(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

const plain = (text) => text.normalize("NFC").toLowerCase();
const verdict = (episode) => causes[episode.cause] ?? episode.outcome;
const figure = (value) => (value === null ? "n/a" : value.toFixed(2));

function matching() {
  const { outcome, cause, text, ...groups } = Object.fromEntries(new FormData(filters));
  const wanted = plain(text.trim());
  const hits = wanted && texts.map((each) => plain(each).includes(wanted));
  return episodes.filter((episode) => {
    const task = tasks[episode.task];
    return (
      (!outcome || episode.outcome === outcome) &&
      (!cause || episode.cause === cause) &&
      Object.entries(groups).every(([name, group]) => !group || task.groups[name].includes(group)) &&
      (!wanted ||
        plain(`${task.id} ${task.question}`).includes(wanted) ||
        episode.turns.some((turn) => hits[turn.action] || turn.replies.some((reply) => hits[reply])))
    );
  });
}

function row(episode) {
  const place = node("span", "quiet", `seed ${episode.seed}, rollout ${episode.rollout}`);
  const tags = node("p", "tags", node("span", `strong ${episode.outcome}`, verdict(episode)), place);
  const button = node("button", "", tags, node("p", "", tasks[episode.task].question));
  button.addEventListener("click", () => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    show(episode);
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

function played(episode) {
  return episode.turns.flatMap((turn) => [
    node("pre", "action", texts[turn.action].replace(/(?<=<tool_call>)\n|\n(?=<\/tool_call>)/g, "") || "(nothing)"),
    ...turn.replies.map((reply, at) => node("pre", turn.errors[at] ? "reply failed" : "reply", texts[reply])),
  ]);
}

function expected(episode, task) {
  const golden = task.golden.map(({ tool, args }, at) => {
    const mark = episode.made[at] ? node("span", "passed", "made") : node("span", "strong failed", "missed");
    const given = Object.entries(args).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    return node("div", "golden", mark, node("code", "", `${tool}(${given.join(", ")})`));
  });
  const part = (title, text) => (text === null ? [] : [node("h3", "", title), node("pre", "", text)]);
  return [
    node("h3", "", "Golden calls"),
    ...golden,
    ...part("Expected answer", task.answer),
    ...part("Expected workspace", task.state && task.state.join("\n")),
    ...part("Final workspace", task.state && (episode.state.join("\n") || "(empty)")),
  ];
}

function show(episode) {
  const task = tasks[episode.task];
  const { response, environment, action, action_ungated, reasons } = episode.score;
  const axes =
    `RESPONSE ${figure(response)} · ENVIRONMENT ${figure(environment)}\n` +
    `ACTION ${figure(action)}, ungated ${figure(action_ungated)}`;
  const why = [episode.evidence, episode.fault].filter(Boolean).join("; ");
  const about = [task.id, ...task.groups.platform, ...task.groups.pattern, `${episode.tokens} tokens`].join(" · ");
  const scores = [axes, ...reasons].map((reason, at) => node("p", at ? "reason" : "reason strong", reason));
  detail.replaceChildren(
    node("p", "question", task.question),
    node("p", "quiet", about),
    node("p", "", node("span", `strong ${episode.outcome}`, verdict(episode)), why && `: ${why}`),
    node(
      "div",
      "sides",
      node("div", "", node("h3", "", "The episode"), ...played(episode)),
      node("div", "", ...expected(episode, task), node("h3", "", "Scores"), ...scores),
    ),
  );
  detail.scrollTop = 0;
}

function refresh() {
  const found = matching();
  count.value = `${found.length} of ${episodes.length}`;
  list.replaceChildren();
  detail.replaceChildren(node("p", "quiet", "No episode matches."));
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
