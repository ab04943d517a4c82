"""The tables behind the sandbox and the mirrors."""
