"""The National Assembly: real terms and standing committees; invented members, parties, bills and votes."""
