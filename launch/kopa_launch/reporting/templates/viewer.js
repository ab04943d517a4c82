// A run's episodes, each beside the oracle's.
function matching({ outcome, cause, text, ...groups }) {
  const holds = searching(text);
  return (episode) => {
    const task = data.tasks[episode.task];
    return (
      (!outcome || episode.outcome === outcome) &&
      (!cause || episode.cause === cause) &&
      Object.entries(groups).every(([name, group]) => !group || task.groups[name].includes(group)) &&
      holds(task, [episode])
    );
  };
}

function label(episode) {
  const task = data.tasks[episode.task];
  const place = node("span", "quiet", `seed ${episode.seed}, rollout ${episode.rollout}`);
  const rung = task.rung && node("span", "quiet", `${task.rung} · `);
  return [node("p", "tags", verdict(episode), place), node("p", "", rung, task.question), ...translation(task)];
}

function route({ turns, steps, why }) {
  if (turns.length) return [node("h3", "", "The oracle"), ...played(turns)];
  return [
    node("h3", "", steps.length ? "The plan" : "The oracle"),
    node("p", "reason invalid", `The oracle's episode is not shown: ${why}`),
    ...steps.map((step) => node("pre", "action", step)),
  ];
}

function golden(episode, task) {
  const calls = task.golden.map(({ tool, args }, at) => {
    const mark = episode.made[at] ? node("span", "passed", "made") : node("span", "strong failed", "missed");
    const given = Object.entries(args).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    return node("div", "golden", mark, node("code", "", `${tool}(${given.join(", ")})`));
  });
  return calls.length ? [node("h3", "", "Golden calls, and whether the agent made them"), ...calls] : [];
}

browse(data.episodes, matching, label, (episode) => {
  const task = data.tasks[episode.task];
  return [
    ...heading(task),
    outcome(episode),
    sides(
      [node("h3", "", "The agent"), ...played(episode.turns), ...scores(episode, task)],
      [...route(task.route), ...expected(task), ...golden(episode, task)],
    ),
  ];
});
