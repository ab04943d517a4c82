"""Errors, seeding, atomic files, documents, phrase tables and the chat client."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.support.documents import MAX_BYTES, Fault, Model, explain, read_document, read_text, read_tree
    from kopa_env.support.phrases import phrases_in
    from kopa_env.support.seeding import stream
    from kopa_env.support.storage import atomic, atomic_folder, home, user_path, write_text
    from kopa_env.support.text import printable
    from kopa_env.support.user_code import PACKAGES, is_installed, load_function, load_with_module, source_files
    from kopa_env.support.workers import forked
else:
    __getattr__ = on_first_use(__name__)
