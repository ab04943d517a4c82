"""The experiment of docs/guides/curriculum-experiment.md: `python -m launch.benchmarks.learning` in the repository."""
