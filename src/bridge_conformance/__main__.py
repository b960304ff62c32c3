from bridge_conformance.cli import main

main(prog_name="bridge-conformance")
