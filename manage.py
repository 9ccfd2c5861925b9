#!/usr/bin/env python
from omi_site.command import main

if __name__ == "__main__":
    main()
