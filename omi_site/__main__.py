from omi_site.command import main

main()
