format: 1
platform: books
terms: [제목, 가격(원) = 정가(원)]
tools:
  books_find_authors: {noun: 작가/명, name: authorName, one: "작가 {authorName}"}
  books_list_books: {noun: 책/권, name: title, rows: "<authorId>[이/가] 쓴 책"}
