"""What an agent can call: API operations described by specs, and the local tools."""
