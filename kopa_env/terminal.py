"""Keeping foreign text harmless on a terminal."""


def printable(text: str) -> str:
    """Text from a model or an API, without the characters that a terminal would obey."""
    return "".join(character if character.isprintable() or character in "\n\t" else " " for character in text)
