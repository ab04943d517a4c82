// The tasks on which two runs differ, with an episode of each.
function matching({ ahead, text }) {
  const holds = searching(text);
  return (pair) => (!ahead || pair.ahead === Number(ahead)) && holds(pair.task, pair.sides);
}

function label({ task, sides: episodes }) {
  const rung = task.rung && node("span", "quiet", `${task.rung} · `);
  return [node("p", "tags", ...episodes.map(verdict)), node("p", "", rung, task.question), ...translation(task)];
}

browse(data.pairs, matching, label, ({ task, sides: episodes }) => [
  ...heading(task),
  ...expected(task),
  sides(
    ...episodes.map((episode, at) => [
      node("h4", "", data.names[at], node("span", "quiet", ` passed ${episode.passed} of ${episode.trials}`)),
      outcome(episode),
      ...played(episode.turns),
      ...scores(episode, task),
    ]),
  ),
]);
