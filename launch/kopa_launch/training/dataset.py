"""veRL's dataset, with the training rows dealt by a curriculum whose state goes into every checkpoint."""

from typing import Any

from verl.utils.dataset.rl_dataset import RLHFDataset

from kopa_curricula import Curriculum


class TaskDataset(RLHFDataset):
    """Without a curriculum, and for validation, it is veRL's own."""

    def __init__(self, data_files: Any, *, config: Any, **kwargs: Any) -> None:
        super().__init__(data_files, config=config, **kwargs)
        dealt = config.curriculum_file and data_files == config.train_files
        self.curriculum = Curriculum.load(config.curriculum_file) if dealt else None
        self._rows = {info["task_id"]: row for row, info in enumerate(self.dataframe["extra_info"])}

    def __getitem__(self, row: int) -> Any:
        return super().__getitem__(self._rows[self.curriculum.draw()] if self.curriculum else row)

    def state_dict(self) -> dict[str, Any]:
        return {"curriculum": self.curriculum.state_dict() if self.curriculum else None}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        if self.curriculum:
            self.curriculum.load_state_dict(state["curriculum"])
