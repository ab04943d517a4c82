"""A token count that needs no tokenizer, so that budgets mean the same for every model."""

# Tenths of a token per character. Tokenizers of the Qwen kind spend about one token on each digit, Hangul syllable
# and punctuation mark, nearly as much on the capitals of an identifier, and far less on lower-case words.
_CHEAPER = {**dict.fromkeys(b" abcdefghijklmnopqrstuvwxyz", 3), **dict.fromkeys(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", 7)}
_COST = bytes(_CHEAPER.get(byte, 10) for byte in range(256))


def estimate_tokens(text: str) -> int:
    """About how many tokens `text` takes."""
    costs = text.encode("ascii", "ignore").translate(_COST)
    return (10 * len(text) - 7 * costs.count(3) - 3 * costs.count(7) + 9) // 10


def printable(text: str) -> str:
    """Text from a model or an API, without the characters that a terminal would obey."""
    return "".join(character if character.isprintable() or character in "\n\t" else " " for character in text)
