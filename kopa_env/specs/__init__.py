"""What an API tool is, and what every backend takes and returns."""
