"""From scenarios to tasks, with the checks that reject an unfair one."""
