"""Tables from a data model: the manual's example, real rows in place of generated ones, and faulty models."""

import pickle
import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from faker.providers.address import it_IT

from kopa_env import Arena, KopaError, load_tasks
from kopa_env.env.backends import open_registry
from kopa_env.sandbox.generated.model import Kind
from kopa_env.sandbox.generated.values import Values
from kopa_policies import play_scripted

PAGE = (Path(__file__).parents[2] / "docs/reference/generated-tables.md").read_text("utf-8")
MODEL = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1].replace("rows: 6000", "rows: 2000")
SPEC = """
format: 1
platform: {name: books, title: Books, base_url: "https://books.example", dialect: rest}
sandbox: sandbox.yaml
tools:
  - name: books_find_authors
    operation: findAuthors
    description: Finds authors.
    attested: documented
    wire: {path: /authors}
    params: {authorName: {label: Name, match: contains}, sort: {label: Order}}
    fields: {authorId: Author id, authorName: Name, born: Year of birth}
  - name: books_list_books
    operation: listBooks
    description: Lists books.
    attested: documented
    wire: {path: /books}
    params: {authorId: {label: Author id}}
    fields: {isbn: ISBN, title: Title, authorId: Author id, authorName: Author, price: Price, published: Published}
"""
SCENARIO = """
format: 1
scenarios:
  - name: prices
    question: "What do the books of {who.authorName} cost in all?"
    slots: {who: {from: books_find_authors}}
    steps:
      - {id: author, call: books_find_authors, args: {authorName: "{who.authorName}"}}
      - {id: books, call: books_list_books, args: {authorId: "{author.authorId}"}}
      - {id: total, query: books, aggregate: sum(price)}
    answer: {number: "{total.sum_price}", decimals: 2}
"""


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_HOME", str(tmp_path / "home"))


def shop(folder, *changes, seed=0, spec=SPEC):
    model = MODEL
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in model
        model = model.replace(old, new)
    (folder / "spec.yaml").write_text(spec, "utf-8")
    (folder / "sandbox.yaml").write_text(model, "utf-8")
    return open_registry("sandbox", seed, [folder / "spec.yaml"])


def rows(registry, name, **args):
    return registry.backend.call(registry.tool(f"books_{name}"), args).records()


def test_two_tools_agree_and_groups_are_skewed(tmp_path):
    registry = shop(tmp_path)
    authors, books = rows(registry, "find_authors"), rows(registry, "list_books")
    names = {author["authorId"]: author["authorName"] for author in authors}
    assert (len(names), len({book["isbn"] for book in books})) == (300, 2000)
    assert all(names[book["authorId"]] == book["authorName"] for book in books)
    sizes = sorted(Counter(book["authorId"] for book in books).values())
    assert len(sizes) == 300
    assert sizes[-1] > 20 * sizes[150]
    assert all(re.fullmatch(r"\d+\.\d\d", book["price"]) and 4 <= float(book["price"]) <= 80 for book in books)
    assert all("1990-01-01" <= book["published"] <= "2025-12-31" for book in books)
    first = books[0]["authorId"]
    assert rows(registry, "list_books", authorId=first) == [book for book in books if book["authorId"] == first]
    assert list(registry.tool("books_find_authors").params) == ["authorName"]
    assert rows(pickle.loads(pickle.dumps(registry)), "list_books") == books


def test_rows_follow_from_the_seed_and_an_edit_changes_only_its_column(tmp_path):
    books = rows(shop(tmp_path), "list_books")
    edited = rows(shop(tmp_path, "4.00..80.00", "90.00..99.00"), "list_books")
    assert [book | {"price": ""} for book in edited] == [book | {"price": ""} for book in books]
    assert min(float(book["price"]) for book in edited) >= 90
    assert rows(shop(tmp_path, seed=1), "list_books")[:5] != books[:5]


def test_a_task_is_refused_once_its_rows_have_changed(kopa, tmp_path):
    shop(tmp_path)
    (tmp_path / "prices.yaml").write_text(SCENARIO, "utf-8")
    specs, tasks = ["--specs", tmp_path / "spec.yaml"], tmp_path / "tasks.jsonl"
    built = kopa("tasks", "build", "--scenarios", tmp_path / "prices.yaml", *specs, "--out", tasks)
    assert built.exit_code == 0, built.output

    def play(path):
        return play_scripted("oracle", Arena(path, specs=specs[1:]).start(load_tasks(path)[0].id)).reward

    assert play(tasks) == 1
    shop(tmp_path, "4.00..80.00", "90.00..99.00")
    with pytest.raises(KopaError, match="generated rows of books_list_books have changed"):
        play(tasks)
    assert kopa("tasks", "build", "--tasks", tasks, *specs, "--out", tmp_path / "again.jsonl").exit_code == 0
    assert play(tmp_path / "again.jsonl") == 1


def digest(registry):
    return registry.backend.digest(registry.tool("books_list_books"))


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("{label: Author id}", "{label: Writer, hint: e.g. A1234}", False),
        ("{label: Author id}", "{label: Author id, default: A1234}", True),
        ("{label: Author id}", "{label: Author id, type: integer}", True),
        ("wire: {path: /books}", "wire: {path: /books}\n    order: title", True),
        ("wire: {path: /books}", "wire: {path: /books}\n    limit: 3", True),
    ],
)
def test_the_digest_follows_what_a_call_returns_and_not_its_wording(tmp_path, old, new, changes):
    assert (digest(shop(tmp_path)) != digest(shop(tmp_path, spec=SPEC.replace(old, new)))) == changes


@pytest.mark.parametrize("reader", ["spec", "model"])
def test_the_digest_follows_another_table_that_a_condition_reads(tmp_path, reader):
    old = "authorId IN (SELECT authorId FROM books_find_authors WHERE born < '1950')"
    in_spec = SPEC.replace("{label: Author id}", f'{{label: Author id, sql: "{old}"}}') if reader == "spec" else SPEC
    in_model = ("{entity: book,", f'{{entity: book, where: "{old}",') if reader == "model" else ()

    def seen(year):
        registry = shop(tmp_path, *in_model, "1920", year, spec=in_spec)
        return len(rows(registry, "list_books", **({"authorId": "any"} if reader == "spec" else {}))), digest(registry)

    (many, before), (few, after) = seen("1920"), seen("1945")
    assert many > few
    assert before != after


def test_places_do_not_follow_the_order_of_a_set(monkeypatch):
    def cities():
        return Values(0, "it_IT").column(Kind("city", ()), 5, ("city",))

    first = cities()
    monkeypatch.setattr(it_IT.Provider, "cities", it_IT.Provider.cities[::-1])  # As in another process.
    assert cities() == first


def test_people_share_names_where_a_locale_has_too_few(monkeypatch):
    monkeypatch.setattr("kopa_env.sandbox.invented.common.people.person", lambda rng: rng.choice(["가온", "나래"]))
    people = Values(0, "ko_KR").column(Kind("person", ()), 50, ("name",))
    assert (len(people), set(people)) == (50, {"가온", "나래"})


def mirrored(kopa, folder, tool, text):
    shop(folder)
    (folder / "rows.csv").write_text(text, "utf-8")
    flags = ["--tool", tool, "--specs", folder / "spec.yaml", "--mirror", folder / "real.sqlite"]
    assert kopa("mirror", "load", folder / "rows.csv", *flags).exit_code == 0
    return f"from: {tool}\n    mirror: real.sqlite"


def test_generated_books_belong_to_real_authors(kopa, tmp_path):
    source = mirrored(kopa, tmp_path, "books_find_authors", "authorId,authorName\n007,Ann Test\n008,Bo Test\n")
    registry = shop(tmp_path, "rows: 300", source)
    authors = rows(registry, "find_authors")
    assert [(each["authorId"], each["authorName"], len(each["born"])) for each in authors] == [
        ("007", "Ann Test", 4),
        ("008", "Bo Test", 4),
    ]
    assert {book["authorName"] for book in rows(registry, "list_books", authorId="007")} == {"Ann Test"}


def test_real_books_bring_their_authors(kopa, tmp_path):
    source = mirrored(kopa, tmp_path, "books_list_books", "title,authorId,price\nOne,7,1\nTwo,8,2\nThree,7,3\n")
    registry = shop(tmp_path, "rows: 2000", source)
    authors = {each["authorId"]: each["authorName"] for each in rows(registry, "find_authors")}
    assert list(authors) == ["7", "8"]
    found = [(book["title"], book["price"], book["authorName"]) for book in rows(registry, "list_books", authorId="7")]
    assert found == [("One", "1", authors["7"]), ("Three", "3", authors["7"])]


def test_computed_columns_conditions_and_unique_rows(tmp_path):
    registry = shop(
        tmp_path,
        *("title: title", "first: date YYYY.MM.DD 2020..2020\n      title: sql `author.id` || '/' || first"),
        *("date YYYY-MM-DD 1990..2025", "after first"),
        *("rows: 2000", "rows: 2000\n    unique: [author]"),
        *("{entity: book,", "{entity: book, where: CAST(price AS REAL) > 40,"),
    )
    books = rows(registry, "list_books")
    assert 100 < len(books) == len({book["authorId"] for book in books}) < 200
    for book in books:
        author, first = book["title"].split("/")
        assert (author, float(book["price"]) > 40) == (book["authorId"], True)
        assert first < book["published"] <= "2021.03.31"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("name: person", "name: human", r"line 6: entities.author.columns.name: 'human' is no kind of column"),
        ("integer 1920..1999", "integer 1920", r"write it as in `integer 1..500`"),
        ("integer 1920..1999", "integer 9..1", "ends before it begins"),
        ("1990..2025", "1990-13-01..2025", "month must be"),
        ("-> author", "-> writer", "there is no entity writer"),
        ("key A####", "key A##", "only 100 values, for 300 rows"),
        ("rows: 300", "rows: 99999999", "less than or equal to 200000"),
        ("rows: 300", "mirror: real.sqlite", "it needs `from`"),
        ("rows: 300", "from: books_find_authors\n    mirror: gone.sqlite", r"there is no mirror .*gone.sqlite"),
        ("rows: 300", "from: books_find_authors\n    mirror: spec.yaml", "author.from: file is not a database"),
        ("rows: 300", "from: books_find_authors", "name a `mirror`"),
        ("rows: 300", "rows: 300\n    unique: [age]", "there is no column age"),
        ("author.name", "author.nmae", "the entity book has no column author.nmae"),
        ("title: title", "title: after title", "depends on itself"),
        ("title: title", "title: sql nonsense(", "entities.book.columns.title: .*syntax error"),
        ("title: title", "title: sql count(*)", "title: it must give a value for each row"),
        ("title: title", "title: after binding", "title: `after` needs dates .* not 'paperback'"),
        ("{entity: book,", "{entity: book, where: weight > 1,", "tools.books_list_books: no such column: weight"),
        ("{entity: book,", "{entity: tome,", "there is no entity tome"),
        ("books_list_books:", "books_list:", "the spec has no such tool"),
        ("en_US", "xx", "Faker has no xx"),
    ],
)
def test_a_faulty_model_is_refused_with_the_cause(tmp_path, old, new, cause):
    with pytest.raises(KopaError, match=f"sandbox.yaml.*{cause}"):
        rows(shop(tmp_path, old, new), "list_books")
    assert not list(tmp_path.glob("home/worlds/*/*.sqlite"))


def test_a_models_sql_cannot_reach_another_file(tmp_path):
    other = tmp_path / "other.sqlite"
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE kept (a)")
    where = f"\"1), 0); ATTACH '{other}' AS o; DROP TABLE o.kept; SELECT ((1\""
    with pytest.raises(KopaError, match="one statement"):
        rows(shop(tmp_path, "{entity: book,", f"{{entity: book, where: {where},"), "list_books")
