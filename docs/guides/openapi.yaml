# An invented bookshop, for add-an-api.md. No server is behind it.
openapi: 3.1.0
info: {title: Bookshop, version: "1"}
servers: [{url: "https://books.invalid/v1"}]
security: [{key: []}]
paths:
  /authors:
    get:
      operationId: findAuthors
      summary: Find authors by name.
      parameters:
        - {name: authorName, in: query, description: author's name, schema: {type: string}}
      responses:
        "200":
          description: The authors.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Author"}}
  /authors/{authorId}/books:
    get:
      operationId: listBooks
      summary: List an author's books.
      parameters:
        - {name: authorId, in: path, required: true, description: author code, schema: {type: string}}
        - {name: offset, in: query, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, default: 20, maximum: 50}}
      responses:
        "200":
          description: A page of books.
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  books: {type: array, items: {$ref: "#/components/schemas/Book"}}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Api-Key}
  schemas:
    Author:
      type: object
      properties:
        authorId: {type: string, description: author code}
        authorName: {type: string, description: author's name}
        city: {type: string, description: city}
    Book:
      type: object
      properties:
        authorId: {type: string, description: author code}
        isbn: {type: string, description: ISBN}
        title: {type: string, description: title}
        price: {type: integer, description: price (won)}
