from released import FINGERPRINTS, SURFACE, broken, fingerprints, recorded, surface

for path, facts in ((SURFACE, surface.facts()), (FINGERPRINTS, fingerprints.facts())):
    breaks = broken(recorded(path), facts) if path.exists() else []
    path.write_text("".join(f"{fact}\n" for fact in sorted(facts)), "utf-8")
    print(*breaks, f"{path.name}: {len(facts)} facts, with {len(breaks)} breaking changes", sep="\n")
