"""The importer of OpenAPI documents."""
