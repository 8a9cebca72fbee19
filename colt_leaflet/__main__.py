from colt_leaflet.cli import main

main()
