"""Errors for the researcher. What goes wrong for the agent is an observation, not an exception."""


class KopaError(Exception):
    """Bad input or a missing prerequisite. The message names the cause and reads well without a traceback."""
