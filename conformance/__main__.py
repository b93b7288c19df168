from conformance.commands import main

main()
