from tablejudge.cli import main

main(prog_name="tablejudge")
