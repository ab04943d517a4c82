format: 1
credit: Invented.
date: 2026-03-18
tools:
  books_find_authors:
    files: authors.csv
    rename: {성명: authorName}
