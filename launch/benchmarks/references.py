"""How well the references inferred from the shipped specs match the links that were written for their tables."""

from collections import Counter

import click

from kopa_env.catalog import PLATFORMS, Catalog
from kopa_env.sandbox.generated.inference import infer
from kopa_env.sandbox.generated.model import load_model
from kopa_env.sandbox.links import Place, true_links
from kopa_env.support.documents import read_tree

_SEEN = ("label", "hint", "type", "required", "enum")
"""What a document would say of a parameter. How it filters is hidden, with the links."""


@click.command(help=__doc__)
@click.option("--errors", default=0, help="Also list this many of the commonest false and missed links.")
def main(errors: int) -> None:
    catalog, found, bespoke = Catalog(), set[tuple[Place, Place]](), set[str]()
    for platform in catalog.platform_names:
        spec, file = read_tree(PLATFORMS / platform / "spec.yaml"), catalog.model_file(platform)
        generated = load_model(file, catalog.spec(platform).tools).tools if file else {}
        spec["tools"] = [tool for tool in spec["tools"] if tool["name"] not in generated]
        for tool in spec["tools"]:
            params = tool.get("params", {})
            tool["params"] = {name: {key: each[key] for key in _SEEN if key in each} for name, each in params.items()}
            bespoke.add(tool["name"])
        found |= infer(spec, {}).links
    true = {link for link in true_links(catalog) if {link[0][0], link[1][0]} <= bespoke}
    within = {link for link in true if catalog.tool(link[0][0]).platform == catalog.tool(link[1][0]).platform}
    right = len(found & true)
    click.echo(f"{len(bespoke)} tools, {len(true)} true links, {len(found)} inferred")
    click.echo(f"precision {right / len(found):.3f}, recall {right / len(true):.3f}")
    click.echo(f"recall of the {len(within)} links within a platform {len(found & within) / len(within):.3f}")
    for kind, links in (("false", found - true), ("missed", within - found)):
        for (field, param), count in Counter((field[1], param[1]) for field, param in links).most_common(errors):
            click.echo(f"{kind} {count:4} {field} -> {param}")


if __name__ == "__main__":
    main()
