"""Real tables behind the tools: loaded from files, or pulled from a service."""
