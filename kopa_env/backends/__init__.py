"""Interchangeable sources of rows."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.backends.live.cache import FORMAT as CACHE_FORMAT
    from kopa_env.backends.live.cache import Cache
    from kopa_env.backends.live.cache import default_path as default_cache_path
    from kopa_env.backends.live.diagnosis import check_keys, decode_reply
    from kopa_env.backends.live.settings import today_in_korea
    from kopa_env.catalog import Catalog
    from kopa_env.specs.backend import Backend, Reading, Result, Window
    from kopa_env.specs.spec import Tool
else:
    __getattr__ = on_first_use(__name__)
