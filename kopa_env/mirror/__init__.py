"""Real tables behind the tools, in one SQLite file. `backend` serves it, and `draft` changes it.

`load` fills it from files, by flags or a `manifest`. A file passes through these modules in turn:
`files` (bytes to cells), `sheets` (the header), `rows` (remarks and totals), `headers` with `header_words` (which
column is which field), `cell_formats` and `units` (the API's spelling), `stage` (joins and derived columns), `append`.

`pull` fills it from a service. `pull_plan` lists the calls, and `pull_journal` keeps the pages of an unfinished pull.
"""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.mirror.backend import connect, open_mirror
    from kopa_env.mirror.draft import WriteResult
    from kopa_env.mirror.load import file_job, folder_jobs
    from kopa_env.mirror.load import load as load_tables
    from kopa_env.mirror.manifest import TableSource
    from kopa_env.mirror.pull import PullProgress
    from kopa_env.mirror.pull import pull as pull_tables
else:
    __getattr__ = on_first_use(__name__)
