"""Tables for any spec: a data model that is inferred from it, and rows that are generated from the model."""
