"""A question for a plan shape: from plain rules, or from a language model."""
