import click

from kopa_env import backends
from kopa_env.support import home
from kopa_launch.commands._options import echo_json, echo_table, json_option, specs_option


@click.command()
@click.option("--platform", "platforms", multiple=True, help="Check only this platform, and insist on its key.")
@specs_option
@json_option
def command(platforms: tuple[str, ...], specs: tuple[str, ...], as_json: bool) -> None:
    """Check each configured key with one cheap call. Exits with 1 if one fails; the sandbox needs none."""
    checks = backends.check_keys(backends.Catalog(specs), platforms)
    if as_json:
        echo_json({"home": str(home()), "platforms": checks})
    else:
        echo_table([(check["platform"], check["status"], check["detail"]) for check in checks], ["platform", "key", ""])
        click.echo(f"Data folder: {home()}. The sandbox needs no key.")
    if any(check["status"] == "failed" or (platforms and check["status"] == "no key") for check in checks):
        raise SystemExit(1)
