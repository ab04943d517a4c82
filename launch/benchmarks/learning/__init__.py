"""The experiment of docs/experiment.md. Run it from the repository with `python -m launch.benchmarks.learning`."""
