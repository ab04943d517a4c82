"""The episode core behind other protocols and frameworks."""
