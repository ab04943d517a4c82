from kopa_launch.cli import main

main(prog_name="kopa")
