format: 1
platform:
  name: books
  title: 책방
  base_url: https://books.example/v1
  dialect: rest
  key:
    param: X-Api-Key
    place: header
tools:
- name: books_find_authors
  operation: findAuthors
  description: 작가를 찾습니다.
  attested: imported
  wire:
    path: /authors
  params:
    authorName:
      label: 작가명
  fields:
    authorId: 작가코드
    authorName: 작가명
    home.city: 도시
- name: books_list_books
  operation: listBooks
  description: 한 작가의 책을 조회합니다.
  attested: imported
  wire:
    path: /authors/{authorId}/books
  paging:
    style: offset
    params:
    - offset
    - limit
    default_size: 20
    max_size: 50
    first: 0
  params:
    authorId:
      label: 작가코드
      required: true
  fields:
    authorId: 작가코드
    isbn: 도서번호
    title: 제목
    price: 가격(원)
