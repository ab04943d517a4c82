"""The Gymnasium environment, and the arena behind it."""

from typing import TYPE_CHECKING

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.env.backends import call_tool, open_backend, open_registry
    from kopa_env.env.fingerprints import prompt_fingerprint, rendering_fingerprint
    from kopa_env.env.own_tasks import TASKS, NoChains, OwnPlatform
    from kopa_env.env.spec_folder import SPEC, Source, spec_digest, spec_files, write_spec_folder
    from kopa_env.episode.config import names_text_file, option_type
    from kopa_env.episode.episode import PROMPT_END, play_completion
    from kopa_env.episode.prompt import build_prompt
    from kopa_env.episode.reward import UserReward, earned, episode_score, load_reward
    from kopa_env.episode.transcript import transcript, verdict
    from kopa_env.sandbox.server import WorldServer
    from kopa_env.sandbox.worlds import build as build_world
    from kopa_env.sandbox.worlds import generate as generate_tables
else:
    __getattr__ = on_first_use(__name__)
