format: 1
scenarios:
  - name: dearest-book
    domain: education
    question: 작가 {author.authorName}의 책 중 가장 비싼 책의 제목과 가격을 알려 주세요.
    slots:
      author: {from: books_find_authors}
    steps:
      - {id: found, call: books_find_authors, args: {authorName: "{author.authorName}"}}
      - {id: books, call: books_list_books, args: {authorId: "{found.authorId}"}}
      - {id: top, query: books, sort: -price, limit: 1}
    answer:
      record:
        제목: {name: "{top.title}"}
        가격: {number: "{top.price}", unit: 원}

  - name: watch-cheapest-books
    domain: education
    question: 작가 {author.authorName}의 책 중 가장 싼 두 권의 도서번호를 ‘살 책’ 관심 목록에 담아 주세요.
    slots:
      author: {from: books_find_authors}
    steps:
      - {id: found, call: books_find_authors, args: {authorName: "{author.authorName}"}}
      - {id: books, call: books_list_books, args: {authorId: "{found.authorId}"}}
      - {id: cheap, query: books, sort: price, limit: 2}
      - {id: save, write: add_to_watchlist, args: {name: 살 책, items: "{cheap.isbn}"}}
